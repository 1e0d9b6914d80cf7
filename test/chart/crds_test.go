package chart_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/foreign"
	"example.com/argo-cd-chart/test/internal/manifest"
)

const applicationSetsCRD = "applicationsets.argoproj.io"

func TestKubectlAndKustomizeReadTheCRDsBackAsArgoCDsOwn(t *testing.T) {
	t.Parallel()
	release := render(t, "", harness.WithCRDs())
	manifest.AssertArgoCDsOwnCRDs(t, manifest.Decode(t, strings.NewReader(release.Manifest())))
	manifest.AssertArgoCDsOwnCRDs(t, manifest.Decode(t, bytes.NewReader(kustomize(t, release, "labels: [{pairs: {team: platform}}]"))))
}

func TestNoLineOfACRDIsTooLongForADiff(t *testing.T) {
	t.Parallel()
	texts := map[string]string{}
	templates, err := filepath.Glob(filepath.Join(harness.ChartDir(), "templates", "crds", "*.yaml"))
	require.NoError(t, err)
	for _, path := range templates {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		texts[path] = string(text)
	}
	for _, values := range []string{`crds: {compact: false}`, `crds: {compact: true}`} {
		for document := range strings.SplitSeq(render(t, values, harness.WithCRDs()).Manifest(), "\n---\n") {
			if strings.Contains(document, "\nkind: CustomResourceDefinition\n") {
				texts[fmt.Sprintf("CRD %d, with %s", len(texts), values)] = document
			}
		}
	}
	require.Len(t, texts, 9, "three templates, each rendered in two ways")
	for name, text := range texts {
		for number, line := range strings.Split(text, "\n") {
			assert.LessOrEqual(t, len(line), 200, "%s, line %d: %.80s", name, number+1, line)
		}
	}
}

func TestUninstallingKeepsTheCRDs(t *testing.T) {
	t.Parallel()
	crds := harness.All[apiextensionsv1.CustomResourceDefinition](render(t, "", harness.WithCRDs()))
	require.Len(t, crds, 3)
	for _, crd := range crds {
		assert.Equal(t, map[string]string{"helm.sh/resource-policy": "keep", "argocd.argoproj.io/sync-options": "ServerSideApply=true"}, crd.Annotations)
		assert.Equal(t, map[string]string{"app.kubernetes.io/name": crd.Name, "app.kubernetes.io/part-of": "argocd"}, crd.Labels)
	}
}

func TestCRDsTakeTheirOptions(t *testing.T) {
	t.Parallel()
	assert.Empty(t, render(t, `crds: {install: false}`, harness.WithCRDs()).Names("CustomResourceDefinition"))

	release := render(t, `crds: {keep: false, annotations: {owner: platform}, additionalLabels: {tier: 1}}`, harness.WithCRDs())
	for _, name := range []string{"applications.argoproj.io", applicationSetsCRD, "appprojects.argoproj.io"} {
		assertHolds(t, `{annotations: {owner: platform, helm.sh/resource-policy: null}, labels: {tier: "1"}}`, fieldOf(release.Object("CustomResourceDefinition", name), "metadata"))
	}
}

func TestCompactCRDsFitInTheAnnotationOfAClientSideApply(t *testing.T) {
	t.Parallel()
	for _, crd := range harness.All[apiextensionsv1.CustomResourceDefinition](render(t, `crds: {compact: true}`, harness.WithCRDs())) {
		text, err := json.Marshal(crd)
		require.NoError(t, err)
		assert.Less(t, len(text), 262144, crd.Name)
	}
}

func TestCompactCRDsLoseOnlyTheChecksOfAGeneratorsTemplate(t *testing.T) {
	t.Parallel()
	full, compact := render(t, "", harness.WithCRDs()), render(t, `crds: {compact: true}`, harness.WithCRDs())
	for _, change := range compact.Changes(full) {
		assert.True(t, strings.HasPrefix(change, "CustomResourceDefinition/"+applicationSetsCRD), "%.100s", change)
	}
	check := func(release *harness.Release) error {
		validator, err := foreign.NewValidator(harness.Get[apiextensionsv1.CustomResourceDefinition](release, applicationSetsCRD), "v1alpha1")
		require.NoError(t, err)
		return validator.Validate(&unstructured.Unstructured{Object: parseYAML(t, `
metadata: {name: apps}
spec:
  template: {metadata: {}, spec: {project: default, destination: {}, inTemplate: 1}}
  generators:
    - list: {elements: [], inGenerator: 1, template: {inGeneratorTemplate: 1}}
    - matrix: {generators: [{clusters: {template: {inGeneratorTemplate: 1}}}]}`).(map[string]any)})
	}
	assert.ErrorContains(t, check(full), "inGeneratorTemplate")
	assert.EqualError(t, check(compact), "/apps: unknown field spec.generators[0].list.inGenerator\nunknown field spec.template.spec.inTemplate")
}
