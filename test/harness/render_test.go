package harness_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"

	"example.com/argo-cd-chart/test/harness"
)

var _ harness.T = (*rapid.T)(nil)

func TestOptionsReachTheTemplates(t *testing.T) {
	t.Parallel()
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		assert.Equal(t, "argocd in argocd, chart 1.0.0, Kubernetes v1.34.0, upgrade false, widgets false\n", harness.Render(t, "", tiny, helm).Notes())
		release := harness.Render(t, "", tiny, helm, harness.ReleaseName("cd"), harness.Namespace("ops"), harness.ChartVersion("2.0.0"),
			harness.KubeVersion("1.36.1"), harness.Upgrade(), harness.APIVersions("example.com/v1"))
		assert.Equal(t, "cd in ops, chart 2.0.0, Kubernetes v1.36.1, upgrade true, widgets true\n", release.Notes())
	}
}

func TestCRDsAreRenderedOnlyOnRequest(t *testing.T) {
	t.Parallel()
	for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
		assert.Equal(t, []string{"+ CustomResourceDefinition/widgets.example.com"},
			harness.Render(t, "", tiny, helm, harness.WithCRDs()).Changes(harness.Render(t, "", tiny, helm)))
	}
}

func TestLaterValuesWin(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "values.yaml")
	require.NoError(t, os.WriteFile(file, []byte("replicas: 2\ngreeting: file\nwarnings: [file]"), 0o644))
	release := harness.Render(t, "greeting: text", tiny, harness.ValuesFiles(file), harness.Values("{greeting: layer, warnings: [a, b]}"))
	assert.EqualValues(t, 2, *harness.Get[appsv1.Deployment](release, "web").Spec.Replicas)
	assert.Equal(t, []string{"a", "b"}, release.Warnings())
	assert.Equal(t, "text", release.Pod(harness.Server).Env("GREETING"))
}

func TestRefusalsComeFromTheSchemaAndFromTemplates(t *testing.T) {
	t.Parallel()
	assert.Contains(t, harness.Refusal(t, "replicas: many", tiny), "at '/replicas': got string, want integer")
	assert.Contains(t, harness.Refusal(t, "refuse: not today", tiny), "not today")
	assert.Contains(t, failureOf(func(t harness.T) { harness.Refusal(t, "", tiny) }), "accepted")
	assert.Contains(t, failureOf(func(t harness.T) { harness.Render(t, "refuse: not today", tiny) }), "not today")
}

func TestAMissingFileIsNoRefusal(t *testing.T) {
	t.Parallel()
	for _, option := range []harness.Option{harness.ValuesFiles("absent"), harness.Chart("absent")} {
		assert.Contains(t, failureOf(func(t harness.T) { harness.Refusal(t, "", tiny, option) }), "absent")
	}
}

func TestEnvironmentIsWhatTheProcessSees(t *testing.T) {
	t.Parallel()
	assert.Equal(t, map[string]string{
		"ALL_greeting": "hello",
		"GREETING":     "hello",
		"PASSWORD":     "sesame",
		"TOKEN":        "<Secret/outside token>",
		"NAMESPACE":    "argocd",
		"SENTENCE":     "hello $(GREETING) $(OTHER)",
	}, harness.Render(t, "", tiny).Pod(harness.Server).Environment("main"))
}

func TestChangesNameTheFieldAndRestartsTheComponent(t *testing.T) {
	t.Parallel()
	before := harness.Render(t, "warnings: [a]", tiny)
	scaled := harness.Render(t, "replicas: 3", tiny)
	assert.Equal(t, []string{"- ConfigMap/tiny-chart-warnings", "Deployment/web spec.replicas: 1 -> 3"}, scaled.Changes(before))
	assert.Empty(t, scaled.Restarts(before))

	edited := harness.Render(t, "warnings: [a]", tinyWith(t, "args: [serve]", "workingDir: /srv"))
	assert.Equal(t, []string{
		`Deployment/web spec.template.spec.containers[main].args: ["serve"] -> <none>`,
		`Deployment/web spec.template.spec.containers[main].workingDir: <none> -> "/srv"`,
	}, edited.Changes(before))
	assert.Equal(t, []harness.Component{harness.Server}, edited.Restarts(before))
}

func TestHooksAreIncludedButToldApart(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, "", tiny)
	assert.True(t, harness.IsHook(harness.Get[corev1.Secret](release, "login")))
	assert.False(t, harness.IsHook(release.Object("Service", "front")))
}

func TestAMissListsWhatWasRendered(t *testing.T) {
	t.Parallel()
	assert.Contains(t, failureOf(func(t harness.T) { harness.Get[corev1.Service](harness.Render(t, "", tiny), "back") }), "Service/front")
	assert.Contains(t, failureOf(func(t harness.T) { harness.Render(t, "", tiny).Pod(harness.Dex) }), "Deployment/web")
	assert.Contains(t, failureOf(func(t harness.T) { harness.Render(t, "", tiny).Pod(harness.Server).Mount("/data") }), `"/config"`)
}

func TestOneTestCannotChangeAnothersRelease(t *testing.T) {
	t.Parallel()
	first := harness.Render(t, "", tiny)
	first.Pod(harness.Server).Labels["app"] = "changed"
	first.Object("Service", "front").SetName("changed")
	first.ConfigMap("settings")["greeting"] = "changed"

	second := harness.Render(t, "", tiny)
	assert.Equal(t, "web", second.Pod(harness.Server).Labels["app"])
	assert.True(t, second.Has("Service", "front"))
	assert.Equal(t, "hello", second.ConfigMap("settings")["greeting"])
}
