// Package chartimages reads the names of the default images from the chart.
package chartimages

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"

	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/tools"
)

// Names are the images that the chart uses by default.
type Names struct {
	ArgoCD, Dex, Redis, RedisHA, HAProxy, Exporter string
}

type component struct {
	Image struct{ Repository, Tag string }
}

// or is the component's image, with what it leaves empty taken from another.
func (c component) or(other component) string {
	return cmp.Or(c.Image.Repository, other.Image.Repository) + ":" + cmp.Or(c.Image.Tag, other.Image.Tag)
}

// Defaults reads values.yaml and Chart.yaml.
func Defaults() (Names, error) {
	var chart struct{ AppVersion string }
	var values struct {
		Global, Dex component
		Redis       struct {
			component
			Exporter component
		}
		RedisHA struct {
			component
			HAProxy component
		} `json:"redis-ha"`
	}
	if err := errors.Join(readChartFile("Chart.yaml", &chart), readChartFile("values.yaml", &values)); err != nil {
		return Names{}, err
	}
	var release, none component
	release.Image.Tag = chart.AppVersion
	return Names{
		ArgoCD:   values.Global.or(release),
		Dex:      values.Dex.or(none),
		Redis:    values.Redis.or(none),
		RedisHA:  values.RedisHA.or(values.Redis.component),
		HAProxy:  values.RedisHA.HAProxy.or(none),
		Exporter: values.Redis.Exporter.or(none),
	}, nil
}

func readChartFile(name string, into any) error {
	root, err := tools.Root()
	if err != nil {
		return err
	}
	text, err := os.ReadFile(filepath.Join(root, "charts", "argo-cd", name))
	if err != nil {
		return err
	}
	return yaml.Unmarshal(text, into)
}
