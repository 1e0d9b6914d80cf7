//go:build e2e

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// commandsInNotes returns, as a script, the release's indented lines that start with a pattern.
func commandsInNotes(t *testing.T, env *live.Env, pattern string) string {
	notes := env.Helm("get", "notes", env.Release)
	lines := regexp.MustCompile(`(?m)^  (`+pattern+`).*`).FindAllString(notes, -1)
	require.NotEmpty(t, lines, notes)
	return strings.Join(lines, "\n")
}

func TestNotesLogIn(t *testing.T) {
	env := live.New(t)
	for port, params := range map[int]string{8000: "{server.insecure: true, server.rootpath: /cd}", 443: "{}"} {
		env.Install(`
nameOverride: delivery
dex: {enabled: false}
configs: {params: ` + params + `}
server: {service: {servicePortHttp: 8000}, deploymentStrategy: {type: Recreate}}`)
		require.Contains(t, commandsInNotes(t, env, "kubectl"), fmt.Sprint("port-forward service/cd-delivery-server 8080:", port))
		login := strings.Replace(commandsInNotes(t, env, "argocd login"), "localhost:8080", env.PortForward("service/cd-delivery-server", port), 1)
		output, err := userShell(t, env)(commandsInNotes(t, env, "export"), login, "argocd account get-user-info")
		require.NoError(t, err, output)
		assert.Contains(t, output, "Username: admin")
		env.Helm("test", env.Release)
	}
}
