//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/test/live"
)

// webDeployment is the manifest of a pod that logs "started".
func webDeployment(t *testing.T) string {
	images, err := chartimages.Defaults()
	require.NoError(t, err)
	return fmt.Sprintf(`
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: web
          image: %s
          args: [sh, -c, echo started; sleep 3600]
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}`, images.ArgoCD)
}

func TestTheServerActsAsTheProjectsAccount(t *testing.T) {
	env := live.New(t)
	env.StartGit()
	env.Install(quickStart + "configs: {cm: {application.sync.impersonation.enabled: true}}")
	team := env.In(env.NewNamespace("team"))
	team.Kubectl("create", "serviceaccount", "deployer")
	team.Kubectl("create", "rolebinding", "deployer", "--clusterrole=cluster-admin", "--serviceaccount="+team.Namespace+":deployer")
	env.Kubectl("patch", "appproject", "default", "--type=merge",
		`--patch={"spec": {"destinationServiceAccounts": [{"server": "*", "namespace": "*", "defaultServiceAccount": "deployer"}]}}`)
	commit := env.Push(map[string]string{"web/deployment.yaml": webDeployment(t)})
	env.CreateApp(live.App{Name: "web", Namespace: team.Namespace})
	env.WaitSynced("web", commit)

	session := env.Login(env.AdminPassword())
	const app = "/api/v1/applications/web"
	var log struct{ Result struct{ Content string } }
	require.NoError(t, session.Get(fmt.Sprintf("%s/pods/%s/logs?namespace=%s&container=web", app, team.Pod("app=web"), team.Namespace), &log))
	assert.Equal(t, "started", log.Result.Content)

	deployment := "?group=apps&version=v1&kind=Deployment&resourceName=web&namespace=" + team.Namespace
	var resource struct{ Manifest string }
	require.NoError(t, session.Get(app+"/resource"+deployment, &resource))
	assert.Contains(t, resource.Manifest, `"readyReplicas":1`)
	require.NoError(t, session.Send(http.MethodPost, app+"/resource/actions"+deployment, `"restart"`))
	assert.Contains(t, team.Kubectl("get", "deployment", "web", "--output=yaml"), "restartedAt")
	require.NoError(t, session.Send(http.MethodDelete, app+"/resource"+deployment, ""))
	env.Eventually("the Deployment is gone", func() error {
		return live.Expect(team.Kubectl("get", "deployments", "--output=name") == "", "it is there")
	})
}
