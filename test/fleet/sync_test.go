//go:build e2e

package fleet

import (
	"fmt"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// BenchmarkSizes gives the figures that files/sizing.yaml is fitted to, without `sizing`. Each of the first three is
// large in one respect, so that the costs can be told apart.
func BenchmarkSizes(b *testing.B) {
	for _, run := range []struct {
		size
		values string
	}{{size{2, 150, 10}, ""}, {size{30, 30, 10}, ""}, {size{2, 15, 150}, withEveryContainer}, {size{100, 1000, 10}, ""}} {
		b.Run(run.String(), func(b *testing.B) {
			memory := watchMemory(b)
			f := newFleet(b, run.size, run.values)
			f.timeSync("defaults")
			for name, used := range f.peaksWithColdStart(memory) {
				report(b, float64(used.peak), name+"-MiB")
			}
		})
	}
}

// peaksWithColdStart restarts the controller first, since it then loads all its clusters at once.
func (f *fleet) peaksWithColdStart(memory *peaks) map[string]usage {
	before := memory.of(f.b, f.Env)[controller]
	f.ReplacePods("--selector", live.Controller)
	f.waitUntilWarm()
	all := memory.of(f.b, f.Env)
	all[controller] = usage{max(before.peak, all[controller].peak), before.limit}
	return all
}

// BenchmarkSizing holds `sizing` against the defaults, at a size that it was not fitted to.
func BenchmarkSizing(b *testing.B) {
	s := size{20, 200, 10}
	b.Run(s.String(), func(b *testing.B) { compareWithDefaults(b, s) })
}

func compareWithDefaults(b *testing.B, s size) {
	memory := watchMemory(b)
	f := newFleet(b, s, "")
	f.syncAll() // So that both timed commits change objects that exist.
	byDefault := f.timeSync("defaults")

	f.install(s.sizing())
	f.waitUntilWarm()
	sized := f.timeSync("sizing")
	assert.LessOrEqual(b, sized, byDefault, "the time to sync everything, with sizing and without")

	all := f.peaksWithColdStart(memory)
	for name, used := range all {
		reportWithinLimit(b, name, used)
	}
	assert.GreaterOrEqual(b, float64(all[controller].peak)/float64(all[controller].limit), 0.4, "the controller's peak, over its limit")
}

// timeSync also reports what held the controller back: its own rate limit, or the machine.
func (f *fleet) timeSync(name string) time.Duration {
	counters := map[string]string{
		"controller-cpu-s": "process_cpu_seconds_total",
		"throttled-s":      "argocd_kubectl_rate_limiter_duration_seconds_sum",
		"requests":         "argocd_kubectl_requests_total",
	}
	before := map[string]float64{}
	for unit, metric := range counters {
		before[unit] = f.controllerTotal(metric)
	}
	idleShare := watchIdleShare(f.b)
	allSynced, longestWait := f.syncAll()
	report(f.b, 100*idleShare(), name+"-idle-%")
	report(f.b, allSynced.Seconds(), name+"-sync-s")
	report(f.b, longestWait.Seconds(), name+"-wait-s")
	for unit, metric := range counters {
		report(f.b, f.controllerTotal(metric)-before[unit], name+"-"+unit)
	}
	return allSynced
}

// watchIdleShare returns a way to ask for how much of the time since then the machine's cores were idle.
func watchIdleShare(b *testing.B) func() float64 {
	idleSeconds := func() (up, idle float64) {
		text, err := os.ReadFile("/proc/uptime")
		require.NoError(b, err)
		_, err = fmt.Sscan(string(text), &up, &idle)
		require.NoError(b, err)
		return up, idle
	}
	began, idleBefore := idleSeconds()
	return func() float64 {
		now, idle := idleSeconds()
		return (idle - idleBefore) / (now - began) / float64(runtime.NumCPU())
	}
}
