//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/internal/foreign"
	"example.com/argo-cd-chart/test/internal/manifest"
	"example.com/argo-cd-chart/test/internal/scenarios"
	"example.com/argo-cd-chart/test/live"
)

// No CRD of OpenShift's or GKE's is among the pinned modules, so the API server cannot judge these.
var kindsWithoutCRD = []string{"Route", "BackendConfig", "FrontendConfig", "ManagedCertificate"}

func TestEveryScenarioPassesAStrictServerSideDryRun(t *testing.T) {
	env := live.New(t)
	installForeignCRDs(t, env)
	env.Kubectl("apply", "--server-side", "--filename", env.File(env.Helm("template", env.Release, env.Chart, "--show-only", "templates/crds/*")))
	env.Eventually("the CRDs are established", func() error { // kubectl fails on one that has no conditions yet
		_, err := env.TryKubectl("wait", "customresourcedefinitions", "--all", "--for=condition=Established")
		return err
	})

	all, err := scenarios.In(scenarios.Dirs...)
	require.NoError(t, err)
	passed := map[string]bool{}
	for _, scenario := range all {
		t.Run(scenario.Name, func(t *testing.T) {
			env := env.For(t)
			stream := env.Helm("template", env.Release, env.Chart, "--values", scenario.Path, "--api-versions", "monitoring.coreos.com/v1")
			assert.NoError(t, dryRun(t, env, stream, passed))
		})
	}

	for apiVersion, kind := range map[string]string{"v1": "Service", "gateway.networking.k8s.io/v1": "HTTPRoute"} {
		err := dryRun(t, env, "apiVersion: "+apiVersion+"\nkind: "+kind+"\nmetadata: {name: bad}\nspec: {mistyped: true}", passed)
		assert.ErrorContains(t, err, "spec.mistyped", "the dry run is not strict for a %s", kind)
	}
}

// installForeignCRDs leaves alone those that the cluster has already.
func installForeignCRDs(t *testing.T, env *live.Env) {
	files, err := foreign.Files()
	require.NoError(t, err)
	for _, file := range files {
		if env.Kubectl("get", "--filename", file, "--ignore-not-found", "--output=name") == "" {
			env.Kubectl("create", "--filename", file)
			t.Cleanup(func() { env.Kubectl("delete", "--filename", file) })
		}
	}
}

// dryRun leaves out the objects that have passed before, as the CRDs are slow and the same in most scenarios.
func dryRun(t *testing.T, env *live.Env, stream string, passed map[string]bool) error {
	var documents []string
	objects := manifest.Decode(t, strings.NewReader(stream))
	require.NotEmpty(t, objects)
	for id, object := range objects {
		if slices.Contains(kindsWithoutCRD, object["kind"].(string)) {
			t.Logf("not checked, for lack of a CRD: %s", id)
			continue
		}
		// A scenario may name namespaces that this cluster lacks.
		delete(object["metadata"].(map[string]any), "namespace")
		document, err := yaml.Marshal(object)
		require.NoError(t, err)
		if passed[string(document)] {
			continue
		}
		documents = append(documents, string(document))
		if object["kind"] == "Pod" { // which is admitted only if its ServiceAccount really exists
			env.Applyf("apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: %q}", object["spec"].(map[string]any)["serviceAccountName"])
		}
	}
	if len(documents) == 0 {
		return nil
	}
	// As a stream, since kubectl would validate a List itself.
	_, err := env.TryKubectl("apply", "--server-side", "--dry-run=server", "--validate=strict", "--filename", env.File(strings.Join(documents, "---\n")))
	for _, document := range documents {
		passed[document] = err == nil
	}
	return err
}
