package plan_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/internal/plan"
)

func TestChangesThatAreRefusedAtTimes(t *testing.T) {
	t.Parallel()
	const claim, rolling = "PersistentVolumeClaim/a", "strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}"
	size := func(storage string) string { return "resources: {requests: {storage: " + storage + "}}" }
	for _, c := range []struct {
		object, before, after string
		options               plan.Options
		isRefused             bool
	}{
		{claim, "storageClassName: a", "storageClassName: b", plan.Options{}, true},
		{claim, size("2Gi"), size("1500Mi"), plan.Options{}, true},
		{claim, size("2Gi"), size("10Gi"), plan.Options{}, false},
		{"Service/a", "type: LoadBalancer", "type: LoadBalancer, loadBalancerClass: a", plan.Options{}, true},
		{"Service/a", "", "type: LoadBalancer, loadBalancerClass: a", plan.Options{}, false},
		{"Service/a", "ipFamilies: [IPv4]", "ipFamilies: [IPv6, IPv4]", plan.Options{}, true},
		{"Service/a", "", "ipFamilies: [IPv4, IPv6]", plan.Options{}, false},
		{"StatefulSet/a", "", "revisionHistoryLimit: 3", plan.Options{KubeVersion: "v1.32.9-eks"}, true},
		{"StatefulSet/a", "", "revisionHistoryLimit: 3", plan.Options{KubeVersion: "1.33.0"}, false},
		{"Deployment/a", "", "strategy: {type: Recreate}", plan.Options{ServerSide: true}, true},
		{"Deployment/a", rolling, "strategy: {type: Recreate}", plan.Options{ServerSide: true}, false},
		{"Deployment/a", "", "strategy: {type: Recreate}", plan.Options{}, false},
	} {
		p := betweenWith(t, c.options, object(c.object, "spec: {"+c.before+"}"), object(c.object, "spec: {"+c.after+"}"))
		assert.Equal(t, c.isRefused, len(p.Refused) > 0, "%+v: %s", c, p.Refused)
	}
}

func TestWhatArgoCDHasMadeCannotBeImported(t *testing.T) {
	t.Parallel()
	reader := web("", "", "env: [{name: A, valueFrom: {secretKeyRef: {name: argocd-redis, key: auth}}}]")
	for _, added := range []string{"AppProject/default", "Secret/argocd-redis"} {
		p := between(t, reader, reader+object(added, ""))
		assert.Regexp(t, "^"+added+" .* cannot import", strings.Join(problems(p.Refused), "\n"))
	}
	assert.False(t, between(t, bystander, bystander+object("Secret/argocd-redis", "")).Harmful())
}

func TestDataThatLeavesAManifestTakesWhatUsersStored(t *testing.T) {
	t.Parallel()
	before, after := object("Secret/argocd-secret", "data: {}"), object("Secret/argocd-secret", "")
	assert.Regexp(t, "^Secret/argocd-secret is emptied", strings.Join(problems(between(t, before, after).Lost), "\n"))
	assert.True(t, betweenWith(t, plan.Options{ServerSide: true}, before, after).Empty())
	assert.True(t, between(t, after, before).Empty())
	assert.Regexp(t, "^Secret/argocd-secret is replaced", strings.Join(problems(betweenWith(t, plan.Options{Replaces: true}, after, after).Lost), "\n"))
}

func TestAClusterIsShownByItsAddressAndLostWithIt(t *testing.T) {
	t.Parallel()
	cluster := func(name, server string) string {
		return object("Secret/"+name+", labels: {argocd.argoproj.io/secret-type: cluster}", "stringData: {server: '"+server+"'}")
	}
	assert.Equal(t, []string{`Secret/a data.server: "https://a" -> "https://(hidden)@b"`},
		between(t, cluster("a", "https://a"), cluster("a", "https://me:word@b")).Changes)
	assert.Equal(t, []string{"Secret/a, with the cluster https://a. Its Applications stop syncing"}, problems(between(t, cluster("a", "https://a"), bystander).Lost))
	assert.False(t, between(t, cluster("a", "https://a"), cluster("renamed", "https://a")).Harmful())
}

func TestWhatIsTheSameOnEveryPodIsSaidOnce(t *testing.T) {
	t.Parallel()
	two := func(pod, container string) string {
		return web("", pod, container) + strings.NewReplacer("web", "api", "main", "api").Replace(web("", pod, ""))
	}
	p := between(t, two("", ""), two("priorityClassName: high", "workingDir: /a"))
	assert.Equal(t, []string{
		"Deployment/api, Deployment/web",
		`Each of them: spec.template.spec.priorityClassName: <none> -> "high"`,
		`Deployment/web spec.template.spec.containers[main].workingDir: <none> -> "/a"`,
	}, p.Restarts)
}

func TestAStreamOfJSONAndAllThatHelmGetsAreRead(t *testing.T) {
	t.Parallel()
	clean := object("ConfigMap/a", "") + object("ConfigMap/b", "")
	const one = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}`
	for _, saved := range []string{
		one + "\n" + strings.Replace(one, `"a"`, `"b"`, 1),
		"NAME: argocd\nSTATUS: deployed\nUSER-SUPPLIED VALUES:\na: b\n\nCOMPUTED VALUES:\na: b\n\nHOOKS:\n" +
			object("Pod/test, annotations: {helm.sh/hook: test}", "") + "MANIFEST:\n" + clean + "\nNOTES:\nArgo CD: is: here\n",
	} {
		assert.True(t, between(t, saved, clean).Empty(), saved)
	}
}

func TestWithoutAClusterARaisedPodSecurityLevelIsAWarning(t *testing.T) {
	t.Parallel()
	namespace := func(level string) string {
		return object("Namespace/shop, labels: {pod-security.kubernetes.io/enforce: "+level+"}", "")
	}
	assert.Regexp(t, "^Namespace/shop will enforce the Pod Security level baseline", strings.Join(between(t, object("Namespace/shop", ""), namespace("baseline")).Warnings, ""))
	assert.Empty(t, between(t, namespace("restricted"), namespace("baseline")).Warnings)
	assert.Empty(t, between(t, bystander, bystander+namespace("baseline")).Warnings)
}
