//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/internal/distribution"
	"example.com/argo-cd-chart/test/live"
)

func TestInstallsFromEverySource(t *testing.T) {
	for i, source := range distribution.All(t) {
		t.Run(source.Name, func(t *testing.T) {
			env := live.New(t)
			env.Chart, env.HelmBinary = source.Chart, []string{"helm3", "helm4"}[i%2]
			env.Install("strict: true", source.Flags...)
			assert.NoError(t, env.Login(env.AdminPassword()).Get("/api/v1/applications", &struct{}{}))
		})
	}
}
