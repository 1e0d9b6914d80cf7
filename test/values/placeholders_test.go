package values_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/render"
	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/keytable"
	"example.com/argo-cd-chart/test/internal/said"
)

// printed is what a tool that fills in placeholders is given. The harness would refuse `replicas: ${N}`, as Kubernetes does.
func printed(t *testing.T, layers ...string) []string {
	t.Helper()
	output, err := render.Chart(render.Request{
		ChartDir: harness.ChartDir(), Release: "argocd", Namespace: "argocd", KubeVersion: render.DefaultKubeVersion,
		Omit: []string{"crds"}, Values: layers,
	})
	require.NoError(t, err)
	var texts []string
	for _, document := range output.Documents {
		texts = append(texts, document.Text)
	}
	return texts
}

var digest = regexp.MustCompile(`(?m)(checksum/\w+|app.kubernetes.io/version): .*$`)

// assertFillsInTheSame wants the same objects, whether the placeholders are filled in before Helm or after it.
func assertFillsInTheSame(t *testing.T, fill *strings.Replacer, layers ...string) {
	t.Helper()
	var filled []string
	for _, layer := range layers {
		filled = append(filled, fill.Replace(layer))
	}
	before, after := printed(t, filled...), printed(t, layers...)
	require.Len(t, after, len(before), strings.Join(after[:1], ""))
	for i := range before {
		assert.Equal(t, asStored(t, before[i]), asStored(t, fill.Replace(after[i])))
	}
}

// asStored parses an object, less its digests of the values, and folds a Secret's stringData in as the API server does.
func asStored(t *testing.T, text string) any {
	t.Helper()
	var object tree
	require.NoError(t, yaml.Unmarshal([]byte(digest.ReplaceAllString(text, "$1: x")), &object), text)
	if object["kind"] != "Secret" {
		return object
	}
	var secret corev1.Secret
	require.NoError(t, yaml.Unmarshal([]byte(text), &secret), text)
	for key, value := range secret.StringData {
		secret.Data[key] = []byte(value)
	}
	return secret.Data
}

func TestPlaceholdersInCredentialsAndMapsArePassedOnAsTyped(t *testing.T) {
	t.Parallel()
	const values = `
strict: true
global:
  additionalLabels: {env: "@A", "@A.example.com/x": y}
  podAnnotations: {count: "@N"}
  nodeSelector: {pool: "@N"}
configs:
  clusterCredentials: {prod: {server: "https://@A", shard: "@Z", config: {bearerToken: "@A"}}}
  repositories: {git: {url: "https://git", password: "@A", githubAppID: "@N"}}
  credentialTemplates: {git: {url: "https://git", password: "a b @A"}}
  secret: {githubSecret: "@N", extra: {token: "@A"}}
  tls: {certificates: {"@A": pem}}
  params: {controller.status.processors: "@N", controller.sharding.algorithm: "@S"}
  cm: {timeout.reconciliation: "@T"}
notifications: {secret: {items: {slack-token: "@A"}}}
server:
  certificateSecret: {enabled: true, crt: c, key: "@A"}
  env: [{name: A, value: "@N"}]
  extraArgs: [--repo-server-timeout-seconds, "@N"]
  resources: {limits: {memory: "@M"}}
redis: {enabled: false}
externalRedis: {password: "@A", sentinel: {hosts: ["@H"]}}
`
	for _, form := range []string{"${%s}", "${%s:=default}", "$%s_", "<%s>", "<path:secret/data/cd#%s>"} {
		var typed, filled []string
		for name, text := range map[string]string{"A": "abc", "N": "50", "Z": "0", "S": "round-robin", "H": "cache:26379",
			"T": "50s", "M": "50Mi"} {
			typed = append(typed, "@"+name, fmt.Sprintf(form, name))
			filled = append(filled, fmt.Sprintf(form, name), text)
		}
		assertFillsInTheSame(t, strings.NewReplacer(filled...), strings.NewReplacer(typed...).Replace(values))
	}
}

func TestEveryNumberAndChoiceTakesAPlaceholderOrSaysThatItCannot(t *testing.T) {
	t.Parallel()
	values, decisive, wanted := tree{}, tree{}, map[string]string{}
	var fill []string
	for i, k := range keytable.All(t) {
		placeholder := fmt.Sprintf("${K%d}", i)
		switch {
		case k.Unused || k.Kind == "section":
		case k.Decides || k.Kind == "boolean" && !k.PassedOn:
			put(decisive, k.Path, placeholder)
			wanted[k.String()] = "Fill it in before Helm runs"
		case sampleFor(k, i) != "":
			put(values, k.Path, placeholder)
			fill = append(fill, placeholder, sampleFor(k, i))
		}
	}
	require.Greater(t, len(fill)/2, 300)
	// Left to the chart, maxUnavailable follows the number of replicas.
	const common = `
commitServer: {enabled: true}
global: {deploymentStrategy: {rollingUpdate: {maxUnavailable: 1}}}`
	for _, mode := range []string{
		`{redis: {exporter: {enabled: true}}, server: {ingress: {enabled: true}, httproute: {enabled: true, parentRefs: [{name: a}]}}}`,
		`{redis-ha: {enabled: true, haproxy: {deploymentStrategy: {rollingUpdate: {maxUnavailable: 1}}}},
		  controller: {dynamicClusterDistribution: true}, server: {autoscaling: {enabled: true}}}`,
	} {
		everyObject := onEveryComponent(`{pdb: {enabled: true}, vpa: {enabled: true}, metrics: {enabled: true}, startupProbe: {enabled: true}}`)
		assertFillsInTheSame(t, strings.NewReplacer(fill...), common, everyObject, mode, asValues(t, values))
	}
	said.OncePerKey(t, refusals(t, asValues(t, decisive)), wanted)
}

// sampleFor is a valid value of a key that is checked, or "" for one that the test leaves alone.
func sampleFor(k keytable.Key, place int) string {
	name := k.Path[len(k.Path)-1]
	switch {
	case name == "minAvailable", name == "replicaCount", name == "servicePortHttp2", name == "externalTrafficPolicy":
		return "" // each would draw a warning beside its neighbours
	case strings.HasSuffix(k.String(), "metrics.service.type"):
		return "" // only a type that is known to be ClusterIP gets its clusterIP
	case name == "dnsPolicy":
		return "Default" // with hostNetwork, Redis HA replaces a known ClusterFirst
	case k.Choices != nil && k.Default != "" && k.Default != nil:
		return fmt.Sprint(k.Default)
	case k.Choices != nil:
		return k.Choices[len(k.Choices)-1]
	case k.Kind == "boolean":
		return "true"
	case name == "successThreshold":
		return "1"
	case name == "heartbeatTime":
		return "20"
	case k.Kind == "integer" && k.Default != nil && k.Path[0] == "dex":
		return fmt.Sprint(k.Default)
	case k.Kind == "integer" && k.Max == 65535:
		return fmt.Sprint(30000 + place)
	case k.Kind == "integer", k.Kind == "countOrText":
		return "3"
	}
	return map[string]string{"quantity": "1Gi", "interval": "7s"}[k.Format+strings.TrimPrefix(k.Kind, "text")]
}

func TestAnEntryWithAPlaceholderLeavesTheLiveSecretWhenItIsRemoved(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `notifications: {secret: {items: {slack-token: "${TOKEN}", plain: text}}}`)
	secret := harness.Get[corev1.Secret](release, "argocd-notifications-secret")
	assert.Equal(t, map[string]string{"slack-token": "${TOKEN}"}, secret.StringData)
	// Helm removes from the live object only what the last manifest had in `data`.
	assert.Contains(t, secret.Data, "slack-token")
	assert.Empty(t, secret.Data["slack-token"])
	assert.Equal(t, "text", string(secret.Data["plain"]))
}

func TestAnUnknownNumberOfReplicasRollsInAWayThatSparesASingleOne(t *testing.T) {
	t.Parallel()
	output := strings.Join(printed(t, `repoServer: {replicas: "${N}", podAntiAffinity: hard}`), "")
	assert.Contains(t, output, "maxUnavailable: 50%")
}

func TestALabelThatIsReallyBadNamesTheKeyThatSetIt(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, refusals(t, `
global: {additionalLabels: {env: "${ENV} !"}, podAnnotations: {"a b": c}}
dex: {podLabels: {"a/b/c": d}}
`), map[string]string{
		"global.additionalLabels": `a value for the label "env"`,
		"global.podAnnotations":   `the annotation "a b"`,
		"dex.podLabels":           `the label "a/b/c"`,
	})
}

func TestAPlaceholderInAnotherProjectsObjectMayBecomeANumber(t *testing.T) {
	t.Parallel()
	object := `rawObjects: [{apiVersion: example.com/v1, kind: Thing, metadata: {name: a, labels: {count: %q}}, spec: {values: {replicas: %s}}}]`
	before, after := printed(t, fmt.Sprintf(object, "3", "3")), printed(t, fmt.Sprintf(object, "${N}", `"${N}"`))
	for i := range before {
		assert.Equal(t, asStored(t, before[i]), asStored(t, strings.ReplaceAll(after[i], "${N}", "3")))
	}
}
