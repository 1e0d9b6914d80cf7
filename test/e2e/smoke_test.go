//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

func TestSmoke(t *testing.T) {
	for _, kind := range []struct {
		name, helm string
		dynamic    bool
	}{{"StatefulSet", "helm3", false}, {"Deployment", "helm4", true}} {
		t.Run(kind.name, func(t *testing.T) {
			env := live.New(t)
			env.HelmBinary = kind.helm
			env.StartGit()
			env.Install(fmt.Sprintf(`
controller: {replicas: 2, dynamicClusterDistribution: %t}
commitServer: {enabled: true}`, kind.dynamic))

			assert.ElementsMatch(t, strings.Fields(`application-controller application-controller server repo-server
				applicationset-controller notifications-controller dex-server redis commit-server`), readyComponents(env))
			assert.Equal(t, kind.name, controllerKinds(env))

			commit := pushConfigMaps(env, "hello")
			env.CreateApp(live.App{Name: "hello"})
			env.WaitSynced("hello", commit)
			assert.Equal(t, "from git", env.Kubectl("get", "configmap", "hello", "--output=jsonpath={.data.value}"))

			session := env.Login(env.AdminPassword())
			var app live.Application
			require.NoError(t, session.Get("/api/v1/applications/hello", &app))
			assert.Equal(t, commit, app.Status.Sync.Revision)
			assert.ErrorContains(t, live.Session{URL: session.URL}.Get("/api/v1/applications/hello", &app), "401 Unauthorized", "without the login")

			if kind.dynamic {
				waitForHeartbeats(env, 2)
			}
		})
	}
}
