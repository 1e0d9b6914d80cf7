package cli_test

import (
	"os/exec"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/internal/cli"
)

// A line of Helm's help, such as `  -l, --labels stringToString   Labels` or `      --dry-run string[="client"]   simulate`.
var helpLine = regexp.MustCompile(`(?m)^  (?:-(\w), | {4})--([-\w]+)( \w+)?(\[=)?`)

func TestThePlanTakesEveryFlagOfHelmUpgrade(t *testing.T) {
	t.Parallel()
	plan, _, err := cli.Plugin().Find([]string{"plan"})
	require.NoError(t, err)
	plan.InitDefaultHelpFlag()
	for _, helm := range []string{"helm3", "helm4"} {
		program, err := tools.Path(helm)
		require.NoError(t, err)
		help, err := exec.Command(program, "upgrade", "--help").Output()
		require.NoError(t, err)
		lines := helpLine.FindAllStringSubmatch(string(help), -1)
		require.Greater(t, len(lines), 50)
		for _, line := range lines {
			letter, name, takesTheNextWord := line[1], line[2], line[3] != "" && line[4] == ""
			if flag := plan.Flag(name); assert.NotNil(t, flag, "%s --%s", helm, name) {
				assert.Equal(t, letter, flag.Shorthand, name)
				assert.Equal(t, takesTheNextWord, flag.NoOptDefVal == "", name)
			}
		}
	}
}
