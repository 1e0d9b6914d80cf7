package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"example.com/argo-cd-chart/dev/tools"
)

type render struct{ chart, values string }

// A cost holds medians, for Helm 3 and Helm 4.
type cost struct{ milliseconds, mebibytes [2]float64 }

// measure takes the renders in turn, so that a change in the machine's load reaches them all alike.
func measure(rounds int, renders ...render) ([]cost, error) {
	costs := make([]cost, len(renders))
	for h, name := range []string{"helm3", "helm4"} {
		helm, err := tools.Path(name)
		if err != nil {
			return nil, err
		}
		times, peaks := make([][]float64, len(renders)), make([][]float64, len(renders))
		for range rounds {
			for r, render := range renders {
				cmd := exec.Command(helm, "template", "argocd", render.chart, "--namespace", "argocd", "--values", "-")
				cmd.Stdin, cmd.Stderr = strings.NewReader(render.values), os.Stderr
				cmd.Env = append(os.Environ(), "KUBECONFIG="+os.DevNull)
				if err := cmd.Run(); err != nil {
					return nil, fmt.Errorf("%s: %w", cmd, err)
				}
				state := cmd.ProcessState
				times[r] = append(times[r], (state.UserTime()+state.SystemTime()).Seconds()*1000)
				peaks[r] = append(peaks[r], peakMebibytes(state))
			}
		}
		for r := range renders {
			costs[r].milliseconds[h], costs[r].mebibytes[h] = median(times[r]), median(peaks[r])
		}
	}
	return costs, nil
}

func peakMebibytes(state *os.ProcessState) float64 {
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // which counts bytes
		peak /= 1024
	}
	return peak
}

func median(samples []float64) float64 {
	return slices.Sorted(slices.Values(samples))[len(samples)/2]
}
