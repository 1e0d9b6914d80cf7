package plan_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFieldsThatCannotChangeAreRefused(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ object, before, after, want string }{
		{"Deployment/a", "spec: {selector: {matchLabels: {app: a}}}", "spec: {selector: {matchLabels: {app: b}}}", `spec.selector.matchLabels.app: "a" -> "b"`},
		{"StatefulSet/a", "spec: {serviceName: a}", "spec: {serviceName: b}", `spec.serviceName: "a" -> "b"`},
		{"StatefulSet/a", "spec: {}", "spec: {podManagementPolicy: Parallel}", `spec.podManagementPolicy: <none> -> "Parallel"`},
		{"StatefulSet/a", "spec: {volumeClaimTemplates: [{metadata: {name: data}}]}", "spec: {}", `spec.volumeClaimTemplates: [{"metadata":{"name":"data"},"spec":{}}] -> <none>`},
		{"RoleBinding/a", "roleRef: {kind: Role, name: a}", "roleRef: {kind: Role, name: b}", `roleRef.name: "a" -> "b"`},
		{"ClusterRoleBinding/a", "roleRef: {kind: ClusterRole, name: a}", "roleRef: {kind: ClusterRole, name: b}", `roleRef.name: "a" -> "b"`},
		{"Service/a", "spec: {clusterIP: ''}", "spec: {clusterIP: None}", `spec.clusterIP: <none> -> "None"`},
		{"Service/a", "spec: {clusterIP: 192.0.2.1}", "spec: {clusterIP: 192.0.2.2}", `spec.clusterIP: "192.0.2.1" -> "192.0.2.2"`},
		{"Service/a", "spec: {clusterIP: None}", "spec: {type: NodePort}", `spec.clusterIP: "None" -> <none> (it stays headless, which a NodePort cannot be)`},
		{"PersistentVolumeClaim/a", "spec: {storageClassName: a}", "spec: {storageClassName: b}", `spec.storageClassName: "a" -> "b"`},
		{"Secret/a", "", "type: kubernetes.io/tls", `type: <none> -> "kubernetes.io/tls"`},
		{"ConfigMap/a", "immutable: true\ndata: {a: 1m}", "immutable: true\ndata: {a: 2m}", `data.a: "1m" -> "2m"`},
	} {
		p := between(t, object(c.object, c.before), object(c.object, c.after))
		assert.Equal(t, []string{c.object + " " + c.want}, problems(p.Refused))
		assert.True(t, p.Harmful())
	}
}

func TestOnlyWhatHoldsNoDataIsOfferedForDeletion(t *testing.T) {
	t.Parallel()
	for id, want := range map[string]string{
		"Deployment/a":            "Keep the value that it has, or first run: kubectl delete deployment a -n argocd",
		"StatefulSet/a":           "Keep the value that it has, or first run: kubectl delete statefulset a -n argocd --cascade=orphan",
		"PersistentVolumeClaim/a": "Keep the value that it has.",
	} {
		p := between(t, object(id, "spec: {selector: {matchLabels: {a: b}}}"), object(id, "spec: {selector: {matchLabels: {c: d}}}"))
		if assert.Len(t, p.Refused, 1) {
			assert.Equal(t, want, p.Refused[0].Remedy)
		}
	}
}

func TestAServiceKeepsAnAddressThatIsNoLongerNamed(t *testing.T) {
	t.Parallel()
	p := between(t, object("Service/a", "spec: {clusterIP: None}"), object("Service/a", "spec: {}"))
	assert.False(t, p.Harmful())
	assert.Equal(t, []string{`Service/a spec.clusterIP: "None" -> <none> (no effect until the Service is deleted and made again)`}, p.Changes)
}

func TestDeletions(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		before, after, want string
		harmful             bool
	}{
		{"StatefulSet/a", "Deployment/a", "StatefulSet/a, with its pods", true},
		{"Deployment/a, namespace: old", "Deployment/a", "Deployment/a in old, with its pods", true},
		{"CustomResourceDefinition/a", "ConfigMap/a", "CustomResourceDefinition/a, with every object in it", true},
		{"PersistentVolumeClaim/a", "ConfigMap/a", "PersistentVolumeClaim/a, with the data on its volume", true},
		{"Application/a, finalizers: [resources-finalizer.argocd.argoproj.io]", "ConfigMap/a", "Application/a, with all that it has deployed", true},
		{"Secret/argocd-secret", "ConfigMap/a", "Secret/argocd-secret, with the passwords, the tokens and the key that signs every session", true},
		{"Role/a, annotations: {argo-cd-chart/token-of: ci}", "ConfigMap/a", "Role/a, with the token of the account ci and its Secret", true},
		{"Application/a", "ConfigMap/a", "Application/a", false},
		{"Service/a", "Service/b", "Service/a", false},
		{"Service/a", "Service/a, annotations: {helm.sh/hook: test}", "Service/a", false},
	} {
		p := between(t, bystander+object(c.before, ""), bystander+object(c.after, ""))
		assert.Equal(t, []string{c.want}, append(problems(p.Lost), p.Deleted...))
		assert.Equal(t, c.harmful, p.Harmful(), c.want)
	}
}

func TestWhatHelmKeepsIsNotDeleted(t *testing.T) {
	t.Parallel()
	p := between(t, bystander+object("Deployment/a, annotations: {helm.sh/resource-policy: keep}", "")+
		object("Pod/hook, annotations: {helm.sh/hook: pre-upgrade}", ""), bystander)
	assert.Empty(t, p.Deleted)
	assert.Equal(t, []string{"Deployment/a leaves the release, but stays in the cluster (helm.sh/resource-policy: keep)"}, p.Changes)
}

func TestOnlyAChangedTemplateOfRunningPodsRestartsThem(t *testing.T) {
	t.Parallel()
	p := between(t, web("", "", "args: [a]"), web("replicas: 2", "", "args: [b]"))
	assert.Equal(t, []string{`Deployment/web spec.template.spec.containers[main].args: ["a"] -> ["b"]`}, p.Restarts)
	assert.Equal(t, []string{"Deployment/web spec.replicas: <none> -> 2"}, p.Changes)

	for _, spec := range []string{"replicas: 0", "paused: true", "selector: {matchLabels: {refused: x}}"} {
		p := between(t, web("", "", "args: [a]"), web(spec, "", "args: [b]"))
		assert.Empty(t, p.Restarts, spec)
		assert.Contains(t, p.FullReport().Text(), `args: ["a"] -> ["b"]`, spec)
	}
}

func TestAnotherSpellingIsNoChange(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]string{
		{web("", "", ""), web("replicas: 1, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%}}", "", "")},
		{web("", "", ""), web("", "dnsPolicy: ClusterFirst, hostNetwork: false, securityContext: {}, tolerations: [], nodeSelector: null", "")},
		{web("", "", ""), web("", "", "imagePullPolicy: IfNotPresent, resources: {}, terminationMessagePolicy: File")},
		{web("", "", "ports: [{containerPort: 80}]"), web("", "", "ports: [{containerPort: 80, protocol: TCP}]")},
		{web("", "", "resources: {limits: {cpu: 0.5, memory: 1024Mi}}"), web("", "", "resources: {limits: {cpu: 500m, memory: 1Gi}}")},
		{web("", "", "readinessProbe: {httpGet: {port: 80}}"), web("", "", "readinessProbe: {httpGet: {port: 80, scheme: HTTP}, periodSeconds: 10, initialDelaySeconds: 0}")},
		{object("Service/a", "spec: {ports: [{port: 80}]}"), object("Service/a, namespace: argocd", "spec: {type: ClusterIP, ports: [{port: 80, targetPort: 80}]}")},
		{object("Secret/a", "data: {a: Yg==, c: b2xk}\nstringData: {c: d}"), object("Secret/a", "type: Opaque\nstringData: {a: b, c: d}")},
		{object("ClusterRole/a, namespace: ignored", ""), object("ClusterRole/a, labels: {}", "rules: []")},
		{object("StatefulSet/a", "spec: {volumeClaimTemplates: [{metadata: {name: a}}]}"),
			object("StatefulSet/a", "spec: {volumeClaimTemplates: [{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a}, spec: {volumeMode: Filesystem}}]}")},
	} {
		assert.Equal(t, "No changes.\n", between(t, c[0], c[1]).Report().Text(), c[1])
	}
}

func TestWhatOnlyLooksLikeADefaultRestartsPods(t *testing.T) {
	t.Parallel()
	for _, after := range []string{
		web("", "automountServiceAccountToken: false", ""),
		web("", "terminationGracePeriodSeconds: 0", ""),
		web("", "", "imagePullPolicy: Always"),
		web("", "", "securityContext: {runAsUser: 0}"),
		web("", "", "unknownField: 1"),
	} {
		assert.Len(t, between(t, web("", "", ""), after).Restarts, 1, after)
	}
}

func TestAChecksumNamesTheSettingsThatThePodReads(t *testing.T) {
	t.Parallel()
	release := func(checksum, settings string) string {
		return object("ConfigMap/settings", "data: "+settings) + object("Deployment/web", `spec: {template: {
  metadata: {annotations: {checksum/settings: `+checksum+`}},
  spec: {containers: [{name: main, env: [{name: A, valueFrom: {configMapKeyRef: {name: settings, key: read}}}]}]}}}`)
	}
	const line = `Deployment/web spec.template.metadata.annotations.checksum/settings: "(hidden)" -> "(hidden)" `
	assert.Equal(t, []string{line + "(the pod reads ConfigMap/settings read)"},
		between(t, release("a", "{}"), release("b", "{read: x, unread: x}")).Restarts)
	assert.Equal(t, []string{line + "(probably for Secret/argocd-secret hook)"},
		between(t, release("a", "{}"), release("b", "{}")+object("Secret/argocd-secret", "stringData: {hook: x}")).Restarts)
	assert.Equal(t, []string{line + "(it stands for settings that are read only at start: see the other changes)"},
		between(t, release("a", "{}"), release("b", "{unread: x}")).Restarts)
}

func TestLongAndRepeatedChangesAreShortened(t *testing.T) {
	t.Parallel()
	release := func(mark, args string) string {
		return strings.ReplaceAll(object("ConfigMap/a, labels: {helm.sh/chart: MARK}", `data: {text: "1\n2\nMARK\n3\n4\n"}`)+
			object("CustomResourceDefinition/a, labels: {helm.sh/chart: MARK}",
				"spec: {versions: [{name: v1, schema: {openAPIV3Schema: {title: MARK, description: MARK}}}]}"), "MARK", mark) + web("", "", args)
	}
	const wired = "{name: %, valueFrom: {configMapKeyRef: {name: a, key: a, optional: true}}}"
	p := betweenWith(t, revealing(), release("old", "args: [a, b], env: [{name: A}]"),
		release("new", "args: [b, a], env: [{name: A}, "+strings.Replace(wired, "%", "B", 1)+", "+strings.Replace(wired, "%", "C", 1)+"]"))
	assert.Equal(t, []string{
		"Deployment/web spec.template.spec.containers[main].args: the order changes",
		"Deployment/web spec.template.spec.containers[main].env gains, from optional ConfigMap keys: B, C",
	}, p.Restarts)
	assert.Equal(t, []string{
		`ConfigMap/a data.text: "…\nold\n…\n" -> "…\nnew\n…\n"`,
		`ConfigMap/a metadata.labels.helm.sh/chart: "old" -> "new"`,
		`CustomResourceDefinition/a metadata.labels.helm.sh/chart: "old" -> "new"`,
		"CustomResourceDefinition/a spec.versions[v1].schema changes",
	}, p.Changes)
}

func TestMarkdownKeepsUsersTextInsideItsBlock(t *testing.T) {
	t.Parallel()
	assert.Contains(t,
		betweenWith(t, revealing(), object("ConfigMap/a", "data: {a: b}"), object("ConfigMap/a", "data: {a: '``` <b>'}")).Report().Markdown(),
		"\n### Other changes\n\n````text\nConfigMap/a data.a: \"b\" -> \"``` <b>\"\n````\n")
}
