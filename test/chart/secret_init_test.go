package chart_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

func TestAnInitContainerMakesTheRedisPassword(t *testing.T) {
	t.Parallel()
	release := render(t, "")
	redis := release.Pod(harness.Redis)
	init := redis.Spec.InitContainers[0]
	assert.Equal(t, "secret-init", init.Name)
	assert.Contains(t, strings.Join(slices.Concat(init.Command, init.Args), " "), "argocd admin redis-initial-password")
	assert.Equal(t, release.Pod(harness.Server).Main().Image, init.Image)
	for _, component := range []harness.Component{harness.Redis, harness.Controller, harness.Server, harness.RepoServer} {
		assert.Equal(t, "<Secret/argocd-redis auth>", release.Pod(component).Env("REDIS_PASSWORD"), component)
	}
	for _, object := range release.Objects() {
		assert.NotContains(t, object.GetAnnotations()["helm.sh/hook"], "install", object.GetName())
	}
}

func TestOnlySecretInitSeesAnAPIToken(t *testing.T) {
	t.Parallel()
	for _, values := range []string{
		`redis: {automountServiceAccountToken: false}`,
		`redis: {automountServiceAccountToken: true, serviceAccount: {create: true, automountServiceAccountToken: true}, exporter: {enabled: true},
		  extraContainers: [{name: sidecar, image: busybox}], initContainers: [{name: prepare, image: busybox}]}`,
	} {
		redis := render(t, values).Pod(harness.Redis)
		assert.Equal(t, new(false), redis.Spec.AutomountServiceAccountToken)
		var holders []string
		for _, container := range slices.Concat(redis.Spec.InitContainers, redis.Spec.Containers) {
			for _, mount := range container.VolumeMounts {
				if projected := redis.Volume(mount.Name).Projected; projected != nil {
					holders = append(holders, container.Name)
					assert.Equal(t, "/var/run/secrets/kubernetes.io/serviceaccount", mount.MountPath)
					assertHolds(t, `[{serviceAccountToken: {path: token}}, {configMap: {name: kube-root-ca.crt}}, {downwardAPI: {items: [{path: namespace}]}}]`, projected.Sources)
				}
			}
		}
		assert.Equal(t, []string{"secret-init"}, holders)
	}
}

func TestRedisRunsAsAnAccountThatMayMakeItsSecret(t *testing.T) {
	t.Parallel()
	needed := parseRules(t, `
- {apiGroups: [""], resources: [secrets], verbs: [create]}
- {apiGroups: [""], resources: [secrets], resourceNames: [argocd-redis], verbs: [get]}`)
	for values, account := range map[string]struct {
		name    string
		created bool
	}{
		`fullnameOverride: cd`:                               {"cd-redis", true},
		`redis: {serviceAccount: {name: own}}`:               {"own", false},
		`redis: {serviceAccount: {name: own, create: true}}`: {"own", true},
	} {
		release := render(t, values, harness.Existing("ServiceAccount/own"))
		assert.Equal(t, account.name, release.Pod(harness.Redis).Spec.ServiceAccountName)
		assert.Equal(t, account.created, release.Has("ServiceAccount", account.name), values)
		assert.Empty(t, notCovered(rulesOf(release, harness.Redis, inOwnNamespace), needed), values)
	}
}

func TestRedisSecretInitKeysReachTheInitContainer(t *testing.T) {
	t.Parallel()
	redis := render(t, `
redis: {imagePullSecrets: [{name: hub}]}
redisSecretInit:
  image: {repository: example.com/argocd, tag: v3.6.0, imagePullPolicy: Always}
  imagePullSecrets: [{name: mirror}]
  extraArgs: [--loglevel=debug]
  resources: {limits: {memory: 64Mi}}
  containerSecurityContext: {runAsUser: 1234}`).Pod(harness.Redis)
	assertHolds(t, `{image: "example.com/argocd:v3.6.0", imagePullPolicy: Always, resources: {limits: {memory: 64Mi}}, securityContext: {runAsUser: 1234}}`, redis.Container("secret-init"))
	assert.Contains(t, slices.Concat(redis.Container("secret-init").Command, redis.Container("secret-init").Args), "--loglevel=debug")
	assert.ElementsMatch(t, []corev1.LocalObjectReference{{Name: "hub"}, {Name: "mirror"}}, redis.Spec.ImagePullSecrets)
}

func TestTheKeysOfTheOldJobChangeNothing(t *testing.T) {
	t.Parallel()
	release := render(t, `redisSecretInit: {name: job, jobAnnotations: {a: b}, podLabels: {a: b}, nodeSelector: {a: b}, serviceAccount: {name: job}, priorityClassName: low,
	  hostNetwork: true, dnsPolicy: Default, dnsConfig: {searches: [a]}}`)
	assert.Subset(t, []string{"+ ConfigMap/argocd-chart-warnings"}, release.Changes(render(t, "")))
}

func TestWithoutSecretInitRedisNeedsNoPermission(t *testing.T) {
	t.Parallel()
	release := render(t, `redisSecretInit: {enabled: false}`, harness.Existing("Secret/argocd-redis"))
	assert.Empty(t, release.Pod(harness.Redis).Spec.InitContainers)
	assert.Empty(t, rulesOf(release, harness.Redis, inOwnNamespace))
}

func TestRedisInitContainersFallBackToThePodsResources(t *testing.T) {
	t.Parallel()
	cpu := func(amount string) string { return `{resources: {limits: {cpu: ` + amount + `}}}` }
	assertHolds(t, cpu("1m"), render(t, `redis: `+cpu("1m")).Pod(harness.Redis).Container("secret-init"))
	for _, c := range []struct{ values, secretInit, configInit string }{
		{`redis-ha: ` + cpu("1m"), "1m", "1m"},
		{`redis-ha: {redis: ` + cpu("1m") + `}`, "1m", "1m"},
		{`redis-ha: {redis: ` + cpu("1m") + `, init: ` + cpu("2m") + `}`, "2m", "2m"},
		{`{redis-ha: {init: ` + cpu("2m") + `}, redisSecretInit: ` + cpu("3m") + `}`, "3m", "2m"},
	} {
		pod := render(t, c.values, harness.Values(redisHA)).Pod(harness.RedisHA)
		assertHolds(t, cpu(c.secretInit), pod.Container("secret-init"), c.values)
		assertHolds(t, cpu(c.configInit), pod.Container("config-init"), c.values)
		assert.Empty(t, pod.Container("sentinel").Resources, "it runs beside Redis, so a copy would double the pod's requests")
	}
}

func TestTheDefaultsOfTheOldJobPassStrict(t *testing.T) {
	t.Parallel()
	assert.Empty(t, render(t, `{strict: true, redis: {existingSecret: ""}, redisSecretInit: {hostNetwork: false, dnsConfig: {}, dnsPolicy: ClusterFirst}}`).Warnings())
}
