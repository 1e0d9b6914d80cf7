package doctor_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Programs act on these, so none may be renamed.
const releasedIDs = `
account-unlisted
application-error
application-unwatched
applicationset-error
applicationset-unwatched
backup-old
certificate-ended
certificate-ending
client-certificate-stale
cluster-refuses
cluster-token-ending
cluster-unreachable
cluster-unreadable
evicted
job-failed
job-stuck
killed-for-memory
no-spare
object-edited
object-missing
pods-missing
pods-not-ready
pods-refused
project-edited
project-left
project-missing
quota-refuses
restarts
revision-failed
revision-leftover
revision-pending
secret-entry-missing
secret-missing
secret-remade
secret-unlabelled
shard-unserved
sizing-too-small
sso-fails
sso-stale
standby-alone
statefulset-stuck
team-unreadable
token-not-renewed
token-not-revoked
upgrade-stopped
version-unpatched
version-unsupported
warning-lasts
`

func TestEveryIDKeepsItsNameAndIsInTheManual(t *testing.T) {
	t.Parallel()
	assert.Equal(t, strings.Fields(releasedIDs), found(t, "*.go", `(?:\bid: +|\.id, f\.[\w., ]+ = )"([-a-z]+)"`))
	assert.Equal(t, strings.Fields(releasedIDs), found(t, "../../docs/operating/doctor.md", "(?m)^\\| `([-a-z]+)` \\| [23]"))
}

func found(t *testing.T, glob, pattern string) (ids []string) {
	files, err := filepath.Glob(glob)
	require.NoError(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1) {
			ids = append(ids, match[1])
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
