package harness_test

import (
	"os"
	"os/exec"
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestTheHarnessLeavesTheGarbageCollectorAlone(t *testing.T) {
	t.Parallel()
	if os.Getenv("GOGC") != "" { // as under make, so ask a process without it
		cmd := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), "GOGC=")
		output, err := cmd.CombinedOutput()
		assert.NoError(t, err)
		assert.Contains(t, string(output), "--- PASS: "+t.Name())
		return
	}
	harness.Render(t, "", tiny)
	harness.Render(t, "", tiny, harness.Helm4())
	const goDefault = 100
	assert.Equal(t, goDefault, debug.SetGCPercent(goDefault))
}
