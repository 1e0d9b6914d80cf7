package fleet

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

const withEveryContainer = `
redis-ha: {enabled: true, exporter: {enabled: true}, haproxy: {replicas: 1}}
commitServer: {enabled: true}`

// A point is one container at one size, in MiB.
type point struct {
	size
	container           string
	measured, predicted float64
	isHeldOut           bool
}

// points pairs each peak in results.txt with what the chart now requests for one such pod.
func points(t *testing.T) (all []point) {
	text, err := os.ReadFile("results.txt")
	require.NoError(t, err)
	for line := range strings.Lines(string(text)) {
		// A benchmark's name and its count of runs, and then pairs of a figure and its unit.
		fields := strings.Fields(line)
		if len(fields) == 0 || !strings.HasPrefix(fields[0], "BenchmarkSiz") {
			continue
		}
		name, sizeText, _ := strings.Cut(fields[0], "/")
		p := point{isHeldOut: name == "BenchmarkSizing"}
		_, err := fmt.Sscanf(sizeText, "%dx%dx%d", &p.clusters, &p.applications, &p.objects)
		require.NoError(t, err)
		requests := memoryRequests(t, p.size)
		for i := 2; i+1 < len(fields); i += 2 {
			container, isMemory := strings.CutSuffix(fields[i+1], "-MiB")
			if isMemory && !strings.HasSuffix(container, "-limit") {
				require.Contains(t, requests, container)
				p.container, p.predicted = container, requests[container]
				p.measured, err = strconv.ParseFloat(fields[i], 64)
				require.NoError(t, err)
				all = append(all, p)
			}
		}
	}
	require.NotEmpty(t, all)
	return all
}

func memoryRequests(t *testing.T, s size) map[string]float64 {
	release := harness.Render(t, s.sizing()+withEveryContainer+"\ncontroller: {replicas: 1}")
	requests := map[string]float64{}
	for _, component := range release.Components() {
		for _, container := range release.Pod(component).Spec.Containers {
			requests[container.Name] = float64(container.Resources.Requests.Memory().Value() >> 20)
		}
	}
	return requests
}

func TestTheModelFitsTheMeasurements(t *testing.T) {
	for _, p := range points(t) {
		if !p.isHeldOut {
			assert.LessOrEqual(t, p.measured, p.predicted, "%s at %s", p.container, p.size)
		}
		if p.container == controller {
			assert.InDelta(t, 1, p.measured/p.predicted, 0.35, "%s at %s", p.container, p.size)
		}
	}
}
