package harness_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestEachInvariantCanFail(t *testing.T) {
	t.Parallel()
	const (
		account  = "metadata: {name: account}"
		greeting = "quote .Values.greeting"
		mount    = "{name: config, mountPath: /config}"
		volume   = "- {name: config, configMap: {name: settings}}"
		pods     = "template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: i}]}}"
	)
	also := func(object string) string { return account + "\n---\n" + object }
	for name, c := range map[string]struct{ old, replacement, want string }{
		"unknown field":            {"replicas: {{", "replica: {{", `unknown field "spec.replica"`},
		"field in the wrong case":  {"replicas: {{", "Replicas: {{", `unknown field "spec.Replicas"`},
		"wrong type":               {"args: [serve]", "args: [1]", "cannot unmarshal number"},
		"key given twice":          {"args: [serve]", "image: other", `"image" already set`},
		"removed API version":      {"policy/v1", "policy/v0", "Kubernetes has no kind"},
		"invalid name":             {"{name: door}", "{name: Front_Door}", `name "Front_Door" is not valid`},
		"Service name with a dot":  {"metadata: {name: front}", "metadata: {name: a.b}", `name "a.b" is not valid`},
		"invalid label":            {"{name: door}", "{name: door, labels: {a: b c}}", "metadata.labels: Invalid value"},
		"invalid pod label":        {"{labels: {app: web}}", "{labels: {app: web, a: b c}}", "spec.template.metadata.labels: Invalid value"},
		"number as foreign label":  {account, also("{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, labels: {a: 1}}}"), "Widget/w: .metadata.labels"},
		"invalid data key":         {"data: {greeting:", "data: {a/b: c, greeting:", `key "a/b" is not valid`},
		"invalid container name":   {"name: main", "name: Main", `container "Main" is not valid`},
		"name used twice":          {account, also("{apiVersion: v1, kind: ServiceAccount, metadata: {name: account, namespace: argocd}}"), "is rendered twice"},
		"workload misses its pods": {"{matchLabels: {app: web}}", "{matchLabels: {app: db}}", `Deployment/web: selector "app=db" matches no pod`},
		"workloads overlap":        {account, also("{apiVersion: apps/v1, kind: Deployment, metadata: {name: twin}, spec: {selector: {matchLabels: {app: web}}, " + pods + "}}"), "matches the pods of Deployment/web"},
		"Service misses":           {"selector: {app: web}", "selector: {app: db}", "Service/front: selector"},
		"budget misses":            {"key: app,", "key: tier,", "PodDisruptionBudget/budget: selector"},
		"policy misses":            {account, also("{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: p}, spec: {podSelector: {matchLabels: {a: b}}}}"), "NetworkPolicy/p: selector"},
		"duplicate env":            {"name: UNSET", "name: GREETING", `duplicate main env "GREETING"`},
		"env with two sources":     {"name: UNSET,", "name: UNSET, value: a,", "both value and valueFrom"},
		"duplicate volume":         {volume, volume + "\n        " + volume, `duplicate volume "config"`},
		"duplicate mount":          {mount, mount + ", " + mount, `duplicate main mount "/config"`},
		"duplicate container":      {"      containers:", "      initContainers: [{name: main, image: i}]\n      containers:", `duplicate container "main"`},
		"duplicate Service port":   {"targetPort: http}", "targetPort: http}, {name: b, port: 80, targetPort: http}", `duplicate port "80"`},
		"no image":                 {"image: example.com/web", "image: ''", "has no image"},
		"mount without volume":     {mount, "{name: data, mountPath: /data}", `mounts "data", which is no volume`},
		"probe without port":       {"{port: http}", "{port: health}", `probes port "health"`},
		"Service port by name":     {"targetPort: http", "targetPort: grpc", "port 80 leads to grpc"},
		"Service port by number":   {"targetPort: http", "targetPort: 9090", "port 80 leads to 9090"},
		"missing key":              {"key: absent, optional: true", "key: absent", `needs key "absent"`},
		"missing Secret":           {"key: token, optional: true", "key: token", "needs Secret/outside"},
		"Redis Secret never made":  {"name: login, key: password", "name: argocd-redis, key: auth", "needs Secret/argocd-redis"},
		"missing envFrom":          {"configMapRef: {name: settings}", "secretRef: {name: gone}", "needs Secret/gone"},
		"missing volume source":    {"configMap: {name: settings}", "projected: {sources: [{secret: {name: gone}}]}", "needs Secret/gone"},
		"missing account":          {"serviceAccountName: account", "serviceAccountName: gone", "needs ServiceAccount/gone"},
		"account in other place":   {account, "metadata: {name: account, namespace: other}", "RoleBinding/binding: needs ServiceAccount/account"},
		"missing role":             {"kind: Role, name: reader", "kind: ClusterRole, name: reader", "needs ClusterRole/reader"},
		"missing Ingress backend":  {"service: {name: front", "service: {name: gone", "needs Service/gone"},
		"missing Ingress port":     {"number: 80", "number: 443", "needs port 443"},
		"missing scale target":     {account, also("{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: h}, spec: {scaleTargetRef: {kind: Deployment, name: gone}}}"), "needs Deployment/gone"},
		"printed map":              {greeting, `dict "a" "b" | quote`, `data.greeting holds "map["`},
		"bad format":               {greeting, `printf "%d" "a" | quote`, `holds "%!"`},
		"printed nil":              {greeting, `print .Values.absent | quote`, `holds "<nil>"`},
		"no value":                 {greeting, `toJson "<no value>"`, `holds "<no value>"`},
		"garbled under base64":     {`b64enc "sesame"`, `dict "a" "b" | print | b64enc`, `data.password holds "map["`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			chart := tinyWith(t, c.old, c.replacement)
			assert.Contains(t, failureOf(func(t harness.T) { harness.Render(t, "", chart) }), c.want)
		})
	}
}

func TestExistingForgivesOnlyTheObjectsItNames(t *testing.T) {
	t.Parallel()
	chart := tinyWith(t, "key: token, optional: true", "key: token")
	harness.Render(t, "", chart, harness.Existing("Secret/outside"))
	harness.Render(t, "", chart, harness.Existing("Secret/*"))
	assert.Contains(t, failureOf(func(t harness.T) { harness.Render(t, "", chart, harness.Existing("ConfigMap/*")) }), "Secret/outside")

	broken := tinyWith(t, "name: UNSET", "name: GREETING")
	assert.Contains(t, failureOf(func(t harness.T) { harness.Render(t, "", broken, harness.Existing("*", "*/*")) }), "duplicate")
}

func TestUsersOwnTextIsNotTakenForGarbling(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "map[a] 5%!", harness.Render(t, `greeting: "map[a] 5%!"`, tiny).ConfigMap("settings")["greeting"])
}
