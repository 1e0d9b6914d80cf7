package migrate

import (
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"helm.sh/helm/v4/pkg/chart/common/util"
	chart "helm.sh/helm/v4/pkg/chart/v2"

	"example.com/argo-cd-chart/internal/argocd"
)

// An OldChart is what is known of the chart that some values were written for.
type OldChart struct {
	Version *semver.Version // of the community chart. It is nil if unknown
	IsOwn   bool            // it is a version of this chart
	ArgoCD  *semver.Version // that it runs by default

	Defaults     map[string]any
	DefaultsText string // its values.yaml, which a release does not record
	Templates    string
}

// ReadChart takes the community chart or this chart, and no parent of them.
func ReadChart(c *chart.Chart) (old OldChart, isArgoCDs bool) {
	if c.Name() != "argo-cd" || c.Values["repoServer"] == nil {
		return old, false
	}
	old = ofVersion(c.Metadata.Version, c.Metadata.AppVersion)
	old.Defaults, _ = util.CoalesceValues(c, nil) // It fails only on values that are given.
	for _, file := range c.Raw {
		if file.Name == "values.yaml" {
			old.DefaultsText = string(file.Data)
		}
	}
	var templates strings.Builder
	for _, file := range c.Templates {
		templates.Write(file.Data)
	}
	old.Templates = templates.String()
	return old, true
}

var chartLabel = regexp.MustCompile(`-v?(\d+\.\d+\.\d+)`)

// ChartOf reads the labels of the repo-server, which also tell the chart below a parent or without a record in Helm.
func ChartOf(in *argocd.Installation) (old OldChart, isLabelled bool) {
	if workload, _ := in.Program(argocd.RepoServer); workload != nil {
		if version := chartLabel.FindStringSubmatch(workload.Labels["helm.sh/chart"]); version != nil {
			return ofVersion(version[1], workload.Labels["app.kubernetes.io/version"]), true
		}
	}
	return old, false
}

func ofVersion(version, appVersion string) (old OldChart) {
	old.ArgoCD, _ = semver.NewVersion(appVersion)
	old.Version, _ = semver.NewVersion(version)
	// The community chart came to Argo CD 3 with its version 8.
	if old.isBefore("5.0.0") && (old.ArgoCD == nil || old.ArgoCD.Major() >= 3) {
		old.Version, old.IsOwn = nil, true
	}
	return old
}

// isBefore is false for an unknown chart, and for no version.
func (c OldChart) isBefore(version string) bool {
	return c.Version != nil && version != "" && c.Version.LessThan(semver.MustParse(version))
}

func (c OldChart) String() string {
	if c.Version == nil {
		return "the old chart"
	}
	return "chart " + c.Version.String()
}

// keysSince6 are common keys that chart 5 did not have.
var keysSince6 = []string{"global.domain", "server.ingress.hostname", "server.ingress.extraHosts", "server.ingress.extraTls", "server.ingress.controller"}

// guessOldChart knows chart 5 by its keys. Later charts leave no such trace.
func (m *migration) guessOldChart() {
	if m.Old.isBefore("5.0.0") {
		m.account.leave("The file", "it is for %s, and only the keys of chart 5 and later are known. Read the plan with care", m.Old)
	}
	if m.Old.Version != nil || m.Old.IsOwn {
		return
	}
	hasKeyOf5 := len(m.list("server.ingress.tls")) > 0
	for key, entry := range removedKeys() {
		hasKeyOf5 = hasKeyOf5 || entry.Until == "6.0.0" && !isEmpty(m.get(key))
	}
	if hasKeyOf5 && !slices.ContainsFunc(keysSince6, m.has) {
		m.Old = ofVersion("5.55.0", "2.10.0")
		m.account.note("By their keys, the values are taken to be for chart 5.55.0. If they run with another version, pass --from-chart")
	} else {
		m.account.note("The values do not tell their chart's version. Name the release or pass --from-chart, to keep that chart's " +
			"defaults and the behaviour of its Argo CD")
	}
}
