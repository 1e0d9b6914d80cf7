package plan_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/plan"
	"example.com/argo-cd-chart/internal/report"
)

// between plans the upgrade from one manifest to another.
func between(t *testing.T, before, after string) *plan.Plan {
	t.Helper()
	return betweenWith(t, plan.Options{}, before, after)
}

func revealing() plan.Options { return plan.Options{Filter: &hide.Filter{Reveal: true}} }

func betweenWith(t *testing.T, options plan.Options, before, after string) *plan.Plan {
	t.Helper()
	options.Filter = cmp.Or(options.Filter, &hide.Filter{})
	read := func(text string) *plan.Manifest {
		manifest, err := plan.Read([]byte(text), "argocd")
		require.NoError(t, err)
		return manifest
	}
	return plan.New(read(before), read(after), options)
}

// object writes a document. Its head is "Kind/name", which further metadata may follow.
func object(head, fields string) string {
	kind, metadata, _ := strings.Cut(head, "/")
	version := "v1"
	switch {
	case kind == "Deployment" || kind == "StatefulSet":
		version = "apps/v1"
	case strings.Contains(kind, "Role"):
		version = "rbac.authorization.k8s.io/v1"
	case kind == "CustomResourceDefinition":
		version = "apiextensions.k8s.io/v1"
	case strings.HasPrefix(kind, "Application") || kind == "AppProject":
		version = "argoproj.io/v1alpha1"
	}
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {name: %s}\n%s\n", version, kind, metadata, fields)
}

// web is a Deployment with these fields in its spec, its pod and its container.
func web(spec, pod, container string) string {
	return object("Deployment/web", fmt.Sprintf(
		"spec: {template: {spec: {containers: [{name: main, image: 'web:1', %s}], %s}}, %s}", container, pod, spec))
}

var bystander = object("ConfigMap/bystander", "")

func problems(findings []report.Finding) (texts []string) {
	for _, finding := range findings {
		texts = append(texts, finding.Problem)
	}
	return texts
}
