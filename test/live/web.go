package live

import (
	"fmt"
	"os/exec"
	"path/filepath"

	"example.com/argo-cd-chart/dev/tools"
)

// StartWeb adds a web server to StartGit's pod, and returns its address within the cluster. Below that, /repo is the
// repository, for this user alone, /hook takes webhooks, and /issuer is an OIDC provider that gives no token.
// /owners/NAME/repo is the same repository under another address, for the user NAME with the password NAME-PASSWORD.
func (e *Env) StartWeb(user, password string) string {
	e.t.Helper()
	program := filepath.Join(e.t.TempDir(), "webserver")
	e.must(tools.Output(exec.Command("env", "CGO_ENABLED=0", "GOOS=linux", "go", "build", "-o", program, "example.com/argo-cd-chart/test/live/webserver")))
	e.Kubectl("cp", program, "git:/srv/webserver")
	e.Exec("git", "sh", "-c", `setsid /srv/webserver "$@" >/dev/null 2>&1 </dev/null &`, "sh", user, password)
	e.Kubectl("expose", "pod", "git", "--name=web", "--port=8080")
	return fmt.Sprintf("http://web.%s.svc:8080", e.Namespace)
}

// Webhooks returns the bodies that StartWeb's /hook has been sent.
func (e *Env) Webhooks() (string, error) { return e.Fetch("git", 8080, "/hook") }
