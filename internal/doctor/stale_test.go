package doctor_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	certutil "k8s.io/client-go/util/cert"
)

func TestARepoServerThatPredatesItsAuthorityIsNamed(t *testing.T) {
	t.Parallel()
	authority, _, err := certutil.GenerateSelfSignedCertKey("argocd", nil, nil) // It is valid from an hour ago.
	require.NoError(t, err)
	repoServer := strings.Replace(workload("repo", "1", "name: a, args: [argocd-repo-server]"), "containers:",
		"volumes: [{secret: {secretName: issued, items: [{key: ca, path: client-ca.crt}]}}], containers:", 1)
	for _, c := range []struct {
		started time.Duration
		message string
		want    []string
	}{
		{2 * time.Hour, "", []string{"client-certificate-stale"}},
		{time.Hour / 2, "", nil}, // The Secret is new and the authority is not, as after a renewal.
		{time.Hour / 2, "code = Unavailable desc = write: broken pipe", []string{"client-certificate-stale"}},
		{time.Hour / 2, "code = Unavailable desc = connection refused", []string{"application-error"}},
	} {
		seen := fmt.Sprintf("Secrets: [{metadata: {name: issued, creationTimestamp: %s}, data: {ca: %s}}]\nDeployments: [%s]\nPods: [%s]", ago(time.Minute),
			encoded(string(authority)), repoServer, readyPod("repo", "containerStatuses: [{name: a, state: {running: {startedAt: "+ago(c.started)+"}}}]"))
		if c.message != "" {
			seen += "\nApplications: [" + failing("a", "", "ComparisonError", c.message) + "]"
		}
		assert.Equal(t, c.want, ids(diagnose(t, seen)), c)
	}
}
