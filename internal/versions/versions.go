// Package versions finds what another version of Argo CD takes away from an installation, and the values that keep it.
package versions

import (
	"fmt"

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

// A Rule judges one change of Argo CD.
type Rule struct {
	Since string // empty if the rule compares the versions itself, or needs no change of version
	ID    string
	judge func(change) *Hit // gives nil if it hits nothing
}

// Rules has each under the first version whose source has the change, which is not always that of the upgrade note.
var Rules = []Rule{
	{"2.8.0", "plugins-in-settings", pluginsInSettings},
	{"2.10.0", "namespace-metadata", namespaceMetadata},
	{"2.12.0", "scoped-repositories", scopedRepositories},
	{"3.0.0", "logs-right", logsRight},
	{"3.0.0", "object-rights", objectRights},
	{"3.0.0", "dex-subjects", dexSubjects},
	{"3.0.0", "repositories-in-settings", repositoriesInSettings},
	{"3.0.0", "tracking-method", trackingMethod},
	{"3.0.0", "excluded-kinds", excludedKinds},
	{"3.0.0", "local-cluster-off", localClusterOff},
	{"3.0.0", "nested-selectors", nestedSelectors},
	{"3.0.0", "resource-health", resourceHealth},
	{"3.0.0", "legacy-metrics", legacyMetrics},
	{"3.1.0", "pkce-callback", pkceCallback},
	{"3.2.0", "hydration-to-root", hydrationToRoot},
	{"3.3.0", "large-crd", largeCRD},
	{"3.3.0", "server-side-timeout", serverSideTimeout},
	{"3.3.0", "self-heal-cooldown", selfHealCooldown},
	{"3.3.2", "apply-migration-off", applyMigrationOff},
	{"3.3.3", "kubernetes-version-label", kubernetesVersionLabel},
	{"3.5.0", "plain-http-registry", plainHTTPRegistry},
	{"3.5.0", "unknown-ssh-host", unknownSSHHost},
	{"3.5.0", "otlp-headers", otlpHeaders},
	{"3.5.0", "helm-4", helm4},
	{"3.5.0", "impersonating-server", impersonatingServer},
	{"3.5.0", "ui-extensions", uiExtensions},
	{"3.6.0", "server-side-diff", serverSideDiff},
	{"3.6.6", "schema-references", schemaReferences},
	{"", "applicationset-policy", applicationSetPolicy},
	{"", "back-a-major", backAMajor},
	{"", "back-open-repo-server", backOpenRepoServer},
	{"", "back-unknown-settings", backUnknownSettings},
	{"", "back-unknown-fields", backUnknownFields},
}

// Between judges the step from what runs now to what an upgrade makes. It finds nothing if either version is unknown.
func Between(before, after *argocd.Installation) (hits []Hit) {
	if before.Version == nil || after.Version == nil {
		return nil
	}
	c := change{before, after}
	for _, rule := range Rules {
		if rule.Since != "" && !c.passes(rule.Since) {
			continue
		}
		if hit := rule.judge(c); hit != nil {
			hit.ID, hit.Values = rule.ID, asYAML(hit.Keep)
			if rule.Since != "" {
				hit.Problem = fmt.Sprintf("Since Argo CD %s, %s", short(rule.Since), hit.Problem)
			}
			hits = append(hits, *hit)
		}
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

func ofKind(kind string, names []string) (objects []string) {
	for _, name := range report.Distinct(names) {
		objects = append(objects, kind+"/"+name)
	}
	return objects
}

// some names the first few, once each.
func some(names []string) string { return report.Some(report.Distinct(names)) }
