//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/live"
)

func TestRotatingTheRedisPassword(t *testing.T) {
	for name, values := range map[string]string{"single": "", "HA": withRedisHA} {
		t.Run(name, func(t *testing.T) {
			env := live.New(t)
			env.Install(values + withoutOptionalComponents)
			before := liveSecret(t, env, "argocd-redis")["auth"]
			runAsInManual(t, env, fromManual(t, "passwords.md", "The Redis password", "sh"))
			env.WaitReady("app.kubernetes.io/instance=" + env.Release)
			assert.NotEqual(t, before, liveSecret(t, env, "argocd-redis")["auth"])

			env.StartGit()
			env.CreateApp(live.App{Name: "hello"})
			env.WaitSynced("hello", env.Push(map[string]string{"hello/cm.yaml": live.ConfigMap("hello", "world")}))
			env.Eventually("the server reads what the controller has cached", func() error {
				return env.Login(env.AdminPassword()).Get("/api/v1/applications/hello/resource-tree", &struct{}{})
			})
		})
	}
}
