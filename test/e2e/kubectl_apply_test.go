//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/live"
)

func TestKubectlApplyWithCompactCRDs(t *testing.T) {
	env := live.New(t)
	env.StartGit()
	commit := pushConfigMaps(env, "generated")
	manifests := func(values string, flags ...string) string {
		return env.Helm(append([]string{"template", env.Release, env.Chart, "--values", env.File(values)}, flags...)...)
	}

	full := manifests("", "--show-only=templates/crds/applicationsets.argoproj.io.yaml")
	_, err := env.TryKubectl("apply", "--dry-run=server", "--filename", env.File(full))
	assert.ErrorContains(t, err, "262144", "the full CRD")

	compact := manifests("crds: {compact: true}" + bootstrapObjects + bootstrapAppSet(env, "generated"))
	env.Apply(compact)
	env.WaitSynced("generated", commit)
	password := env.AdminPassword()
	env.Login(password)

	env.Apply(compact)
	env.Login(password)
}
