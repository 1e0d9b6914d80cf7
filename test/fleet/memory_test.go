//go:build e2e

package fleet

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/live"
)

var (
	containerID = regexp.MustCompile(`[0-9a-f]{64}`)
	residentSet = regexp.MustCompile(`(?s)VmHWM:\s+(\d+).*VmRSS:\s+(\d+).*RssAnon:\s+(\d+)`)
)

// peaks hold the most memory that each container on this machine has had, in KiB, by its id.
type peaks struct {
	lock sync.Mutex
	most map[string]int
}

// watchMemory looks twice a second. It needs the local cluster, whose processes it can see.
func watchMemory(b *testing.B) *peaks {
	require.NotEmpty(b, os.Getenv("E2E_LOCAL_CLUSTER"), "memory can be measured only on the local cluster")
	p := &peaks{most: map[string]int{}}
	go func() {
		for ticks := time.Tick(500 * time.Millisecond); b.Context().Err() == nil; <-ticks {
			p.look()
		}
	}()
	return p
}

// look counts a container as the private memory of all its processes, and the mapped files of the one that has most,
// since they may share those. The kernel's own record of a process's peak covers what falls between two looks.
func (p *peaks) look() {
	private, mapped, recorded := map[string]int{}, map[string]int{}, map[string]int{}
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range processes {
		// A process may end at any moment.
		cgroup, _ := os.ReadFile(process + "/cgroup")
		id := string(containerID.Find(cgroup))
		if id == "" {
			continue
		}
		status, _ := os.ReadFile(process + "/status")
		if match := residentSet.FindStringSubmatch(string(status)); match != nil {
			peak, _ := strconv.Atoi(match[1])
			all, _ := strconv.Atoi(match[2])
			own, _ := strconv.Atoi(match[3])
			private[id], mapped[id], recorded[id] = private[id]+own, max(mapped[id], all-own), max(recorded[id], peak)
		}
	}
	p.lock.Lock()
	defer p.lock.Unlock()
	for id := range private {
		p.most[id] = max(p.most[id], private[id]+mapped[id], recorded[id])
	}
}

// A usage is a container's peak and its limit, in MiB. The limit is 0 if it has none.
type usage struct{ peak, limit int }

// of gives the release's running containers by name. Of several pods, it takes the largest.
func (p *peaks) of(b *testing.B, env *live.Env) map[string]usage {
	p.look()
	p.lock.Lock()
	defer p.lock.Unlock()
	found := map[string]usage{}
	for _, pod := range env.WaitReady("app.kubernetes.io/part-of=argocd") {
		for _, status := range pod.Status.ContainerStatuses {
			peak := p.most[strings.TrimPrefix(status.ContainerID, "containerd://")] >> 10
			require.NotZero(b, peak, "the memory of %s", pod.Name)
			if before := status.LastTerminationState.Terminated; before != nil {
				peak = max(peak, p.most[strings.TrimPrefix(before.ContainerID, "containerd://")]>>10)
			}
			found[status.Name] = usage{max(peak, found[status.Name].peak), memoryLimit(pod, status.Name)}
		}
	}
	return found
}

// reportWithinLimit does the check that the kernel would, since the local cluster enforces no limit.
func reportWithinLimit(b *testing.B, container string, used usage) {
	report(b, float64(used.peak), container+"-MiB")
	report(b, float64(used.limit), container+"-limit-MiB")
	assert.Less(b, used.peak, used.limit, "the peak of %s, and its limit", container)
}

func memoryLimit(pod corev1.Pod, name string) (mebibytes int) {
	for _, container := range pod.Spec.Containers {
		if container.Name == name {
			mebibytes = int(container.Resources.Limits.Memory().Value() >> 20)
		}
	}
	return mebibytes
}
