package harness

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"example.com/argo-cd-chart/internal/render"
)

// An Option changes how the chart is rendered.
type Option func(*config)

type config struct {
	request  render.Request
	existing []string
	foreign  bool // the chart is not the one that comes with the harness
	err      error
}

func configure(values string, options []Option) (config, error) {
	c := config{request: render.Request{
		ChartDir: ChartDir(), Release: "argocd", Namespace: "argocd", KubeVersion: render.DefaultKubeVersion, Omit: []string{"crds"},
	}}
	for _, option := range options {
		option(&c)
	}
	c.request.Values = append(c.request.Values, values)
	if _, err := os.Stat(c.request.ChartDir); err != nil {
		return c, fmt.Errorf("no chart to render; name one with harness.Chart: %w", err)
	}
	return c, c.err
}

// ChartDir is the directory of the chart that comes with this version of the harness.
func ChartDir() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "charts", "argo-cd")
}

// EngineDir is the directory of its library chart, which holds the tables, the scripts and the shared templates.
func EngineDir() string { return filepath.Join(ChartDir(), "charts", "engine") }

// Chart renders another directory or archive, such as a parent chart with this one in its charts/ folder.
// Its templates and defaults are its owner's choice, so its pods are not held to the restricted Pod Security Standard.
func Chart(path string) Option {
	return func(c *config) { c.request.ChartDir, c.foreign = path, path != ChartDir() }
}

// Helm3 renders with Helm 3's SDK, which is the default.
func Helm3() Option { return func(c *config) { c.request.Helm4 = false } }

// Helm4 renders with Helm 4's SDK. Argo CD renders with Helm 4, which treats null differently.
func Helm4() Option { return func(c *config) { c.request.Helm4 = true } }

// ChartVersion renders the chart as if it had this version.
func ChartVersion(version string) Option { return func(c *config) { c.request.ChartVersion = version } }

// ReleaseName replaces the default, argocd.
func ReleaseName(name string) Option { return func(c *config) { c.request.Release = name } }

// Namespace replaces the default, argocd.
func Namespace(name string) Option { return func(c *config) { c.request.Namespace = name } }

// KubeVersion replaces the default, 1.34.0.
func KubeVersion(version string) Option { return func(c *config) { c.request.KubeVersion = version } }

// APIVersions adds to the APIs that the cluster serves, like Helm's --api-versions.
func APIVersions(versions ...string) Option {
	return func(c *config) { c.request.APIVersions = append(c.request.APIVersions, versions...) }
}

// Upgrade renders an upgrade instead of an install.
func Upgrade() Option { return func(c *config) { c.request.Upgrade = true } }

// Revision renders an upgrade that makes this revision of the release.
func Revision(number int) Option {
	return func(c *config) { c.request.Upgrade, c.request.Revision = true, number }
}

// Live renders as Helm does against a cluster, where `lookup` finds these objects and no others. Each text holds YAML
// documents, as `kubectl get --show-managed-fields` or a release's Manifest prints them. With none, the cluster is empty.
func Live(manifests ...string) Option {
	return func(c *config) { c.request.HasCluster, c.request.Live = true, append(c.request.Live, manifests...) }
}

// WithCRDs renders the CRD templates too. They are slow, and so left out by default.
func WithCRDs() Option { return func(c *config) { c.request.Omit = nil } }

// Values adds layers of YAML text. Layers apply in the order given, and the text passed to Render last.
func Values(texts ...string) Option {
	return func(c *config) { c.request.Values = append(c.request.Values, texts...) }
}

// ValuesFiles adds files as layers, like Helm's --values.
func ValuesFiles(paths ...string) Option {
	return func(c *config) {
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				c.err = err
			}
			c.request.Values = append(c.request.Values, string(text))
		}
	}
}

// Existing declares objects that the release may refer to without making them, as "Secret/git-login".
// The patterns are those of path.Match, so "Secret/*" is any Secret and "*/*" anything.
func Existing(patterns ...string) Option {
	return func(c *config) { c.existing = append(c.existing, patterns...) }
}
