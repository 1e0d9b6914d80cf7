//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/live"
)

// A badChange keeps a new controller from running. Its values have a place for a word that marks the attempt.
type badChange struct{ name, values string }

var (
	unpullableImage = badChange{"an image that cannot be pulled", ", image: {repository: registry.invalid/%s}"}
	// The chart refuses such a flag where it can see it.
	unknownFlag = badChange{"a flag that makes it exit", `, extraArgs: ["$(FLAG)"], env: {FLAG: --%s}`}
)

// A bad change never becomes Ready, so this decides only how long the test takes.
const giveUpSoon = "--timeout=15s"

// withoutTheCheck lets a bad image reach the pods, as one does that only some nodes cannot pull.
const withoutTheCheck = "--set=upgradeCheck.enabled=false"

func TestShardsSurviveABadImage(t *testing.T) {
	newFleetUnderHelm4(t).survivesBadChanges(t, unpullableImage)
}

// Helm 4 applies on the server only to a release that Helm 3 has not touched, so it installs, and has the first turn.
func newFleetUnderHelm4(t *testing.T) fleet {
	env := live.New(t)
	env.HelmBinary = "helm4"
	return installFleet(env, fleetValues(dynamicShards(3)))
}

func (f fleet) survivesBadChanges(t *testing.T, changes ...badChange) {
	for _, helm := range []struct{ binary, rollBack string }{{"helm4", "--rollback-on-failure"}, {"helm3", "--atomic"}} {
		for i, change := range changes {
			f.survives(t, change.name+" under "+helm.binary, 3, seamlessly, func(f fleet) []string {
				f.HelmBinary = helm.binary
				before := f.controllers()
				mark := fmt.Sprintf("bad-%s-%d", helm.binary, i)
				values := fmt.Sprintf("%s, standby: %d", dynamicShards(3), f.spares) + fmt.Sprintf(change.values, mark)

				err := f.TryInstall(fleetValues(values), helm.rollBack, giveUpSoon, withoutTheCheck)

				assert.ErrorContains(t, err, "has been rolled back")
				templates := func(kind string) string {
					return f.Kubectl("get", kind, "--selector", live.Controller, "--output=jsonpath={.items[*].spec.template}")
				}
				assert.True(t, strings.Contains(templates("replicasets"), mark), "the change reached the cluster")
				assert.False(t, strings.Contains(templates("deployments"), mark), "the change is still there")
				f.waitForRollout()
				assert.Equal(t, before, f.controllers(), "the pods that served all along")
				return nil
			})
		}
	}
}
