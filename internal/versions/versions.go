// Package versions finds what another version of Argo CD takes away from an installation, and the values that keep it.
package versions

import (
	"fmt"
	"slices"

	"github.com/Masterminds/semver/v3"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// A Hit is one change of Argo CD, with all that it touches. Its Values are the settings of Keep, as YAML.
type Hit struct {
	report.Finding
	Keep    []Setting // keeps today's behaviour, where values can
	IsGuess bool      // the installation does not show whether harm follows, so this is a warning and no loss
}

// A rule gives nil if it hits nothing.
type rule struct {
	id    string
	judge func(change) *Hit
}

// upgrades has each rule under the first version whose source has the change, which is not always that of the note.
var upgrades = []struct {
	since string
	rule
}{
	{"2.8.0", rule{"plugins-in-settings", pluginsInSettings}},
	{"2.10.0", rule{"namespace-metadata", namespaceMetadata}},
	{"2.12.0", rule{"scoped-repositories", scopedRepositories}},
	{"3.0.0", rule{"logs-right", logsRight}},
	{"3.0.0", rule{"object-rights", objectRights}},
	{"3.0.0", rule{"dex-subjects", dexSubjects}},
	{"3.0.0", rule{"repositories-in-settings", repositoriesInSettings}},
	{"3.0.0", rule{"tracking-method", trackingMethod}},
	{"3.0.0", rule{"excluded-kinds", excludedKinds}},
	{"3.0.0", rule{"local-cluster-off", localClusterOff}},
	{"3.0.0", rule{"nested-selectors", nestedSelectors}},
	{"3.0.0", rule{"resource-health", resourceHealth}},
	{"3.0.0", rule{"legacy-metrics", legacyMetrics}},
	{"3.1.0", rule{"pkce-callback", pkceCallback}},
	{"3.2.0", rule{"hydration-to-root", hydrationToRoot}},
	{"3.3.0", rule{"large-crd", largeCRD}},
	{"3.3.0", rule{"server-side-timeout", serverSideTimeout}},
	{"3.3.0", rule{"self-heal-cooldown", selfHealCooldown}},
	{"3.3.2", rule{"apply-migration-off", applyMigrationOff}},
	{"3.3.3", rule{"kubernetes-version-label", kubernetesVersionLabel}},
	{"3.5.0", rule{"plain-http-registry", plainHTTPRegistry}},
	{"3.5.0", rule{"unknown-ssh-host", unknownSSHHost}},
	{"3.5.0", rule{"otlp-headers", otlpHeaders}},
	{"3.5.0", rule{"helm-4", helm4}},
	{"3.5.0", rule{"impersonating-server", impersonatingServer}},
	{"3.5.0", rule{"ui-extensions", uiExtensions}},
	{"3.6.0", rule{"server-side-diff", serverSideDiff}},
	{"3.6.6", rule{"schema-references", schemaReferences}},
}

// anyChange has the rules that compare the versions themselves, or need no change of version.
var anyChange = []rule{
	{"applicationset-policy", applicationSetPolicy},
	{"back-a-major", backAMajor},
	{"back-open-repo-server", backOpenRepoServer},
	{"back-unknown-settings", backUnknownSettings},
	{"back-unknown-fields", backUnknownFields},
}

// Between judges the step from what runs now to what an upgrade makes. It finds nothing if either version is unknown.
func Between(before, after *argocd.Installation) (hits []Hit) {
	if before.Version == nil || after.Version == nil {
		return nil
	}
	c := change{before, after}
	apply := func(r rule, opening string) {
		if hit := r.judge(c); hit != nil {
			hit.ID, hit.Problem, hit.Values = r.id, opening+hit.Problem, asYAML(hit.Keep)
			hits = append(hits, *hit)
		}
	}
	for _, upgrade := range upgrades {
		if c.passes(upgrade.since) {
			apply(upgrade.rule, fmt.Sprintf("Since Argo CD %s, ", short(upgrade.since)))
		}
	}
	for _, r := range anyChange {
		apply(r, "")
	}
	return hits
}

// short leaves out a patch number of 0.
func short(version string) string {
	if v := semver.MustParse(version); v.Patch() == 0 {
		return fmt.Sprintf("%d.%d", v.Major(), v.Minor())
	}
	return version
}

func newHit(problem, remedy string, objects ...string) *Hit {
	return &Hit{Finding: report.Finding{Problem: problem, Remedy: remedy, Objects: objects}}
}

// forApplications gives nil for no Application.
func forApplications(titles []string, problem, remedy string, objects ...string) *Hit {
	if len(titles) == 0 {
		return nil
	}
	return newHit(problem, remedy, objects...).affecting(titles)
}

func (h *Hit) affecting(titles []string) *Hit {
	h.Applications = titles
	return h
}

// keptBy and asGuess pass nil on.
func (h *Hit) keptBy(settings ...Setting) *Hit {
	if h != nil {
		h.Keep = append(h.Keep, settings...)
	}
	return h
}

func (h *Hit) asGuess() *Hit {
	if h != nil {
		h.IsGuess = true
	}
	return h
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func ofKind(kind string, names []string) (objects []string) {
	for _, name := range distinct(names) {
		objects = append(objects, kind+"/"+name)
	}
	return objects
}

// some names the first few, once each.
func some(names []string) string { return report.Some(distinct(names)) }
