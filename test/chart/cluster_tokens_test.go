package chart_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	clientauthentication "k8s.io/client-go/pkg/apis/clientauthentication/v1"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

// europeWith has one cluster, with these further fields.
func europeWith(fields string) string {
	return `configs: {clusterCredentials: {europe: {server: "https://europe.example.com", ` + fields + `}}}`
}

const projectedToken = "serviceAccountToken: {enabled: true}"

func TestEachClusterGetsItsOwnTokenInThePodsThatCallClusters(t *testing.T) {
	t.Parallel()
	release := render(t, `
strict: true
configs:
  clusterCredentials:
    europe: {server: "https://europe.example.com", serviceAccountToken: {enabled: "true"}}
    asia: {server: "https://asia.example.com", serviceAccountToken: {enabled: true, audience: far, expirationSeconds: 600}}
    lab: {server: "https://lab.example.com", config: {bearerToken: a}, serviceAccountToken: null}`)
	for _, component := range release.Components() {
		pod := release.Pod(component)
		if component != harness.Controller && component != harness.Server {
			assert.False(t, slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == "cluster-tokens" }), component)
			continue
		}
		assertYAML(t, `
- serviceAccountToken: {path: asia, audience: far, expirationSeconds: 600}
- serviceAccountToken: {path: europe, audience: argocd-europe, expirationSeconds: 3600}`, pod.Volume("cluster-tokens").Projected.Sources)
		assert.Contains(t, release.Secret("argocd-cluster-asia")["config"], `"`+pod.Mount("/var/run/secrets/argocd/clusters").MountPath+`/asia"`)
	}
}

func TestTheCommandGivesTheTokenForLessThanTheKubeletLeaves(t *testing.T) {
	t.Parallel()
	for _, given := range []string{`{proxyUrl: "http://proxy:3128"}`, `'{"proxyUrl": "http://proxy:3128"}'`} {
		var config struct {
			ProxyURL           string
			ExecProviderConfig struct {
				Command, APIVersion string
				Args                []string
			}
		}
		text := render(t, europeWith(projectedToken+", config: "+given)).Secret("argocd-cluster-europe")["config"]
		require.NoError(t, json.Unmarshal([]byte(text), &config))
		assert.Equal(t, "http://proxy:3128", config.ProxyURL)
		assert.NotRegexp(t, `\$[A-Za-z_{]`, text, "envsubst would fill that in")

		command, file := config.ExecProviderConfig, filepath.Join(t.TempDir(), "a token")
		require.NoError(t, os.WriteFile(file, []byte("a.b.c"), 0o600))
		command.Args[len(command.Args)-1] = file
		began := time.Now()
		output, err := exec.Command(command.Command, command.Args...).Output()
		require.NoError(t, err)
		var credential clientauthentication.ExecCredential
		require.NoError(t, json.Unmarshal(output, &credential))
		assert.Equal(t, command.APIVersion, credential.APIVersion)
		assert.Equal(t, "a.b.c", credential.Status.Token)
		assert.WithinRange(t, credential.Status.ExpirationTimestamp.Time, began.Add(19*time.Second), time.Now().Add(20*time.Second))
	}
}

func TestAnExternalSecretMayGiveTheAuthorityBesideAProjectedToken(t *testing.T) {
	t.Parallel()
	release := render(t, "strict: true", harness.Values(europeWith(projectedToken+
		`, externalSecret: {secretStoreRef: {name: vault}, data: {config.tlsClientConfig.caData: ca}}`)))
	assert.Regexp(t, `execProviderConfig.*caData`, fieldOf(release.Object("ExternalSecret", "argocd-cluster-europe"), "spec.target.template.data.config"))
}

func TestATokenOrASpokeThatCannotWorkIsRefused(t *testing.T) {
	t.Parallel()
	const external = projectedToken + `, externalSecret: {secretStoreRef: {name: vault}, data: {%s: a}}`
	for fields, words := range map[string]string{
		"serviceAccountToken: true":                                       "serviceAccountToken must be a map",
		"serviceAccountToken: {enabled: maybe}":                           "Set true or false",
		"serviceAccountToken: {enabled: true, expirationSeconds: 60}":     "from 600",
		projectedToken + ", config: {BearerToken: a}":                     "second login beside config.bearerToken",
		projectedToken + ", config: {awsAuthConfig: {clusterName: a}}":    "second login beside config.awsAuthConfig",
		projectedToken + ", config: {tlsClientConfig: {keyData: YQ==}}":   "second login beside config.tlsClientConfig.keyData",
		projectedToken + `, config: "${CONFIG}"`:                          "filled in as a whole",
		strings.Replace(external, "%s", "config", 1):                      "filled in as a whole",
		strings.Replace(external, "%s", "config.bearerToken", 1):          "second login",
		"spoke: {namespaced: true}, clusterResources: true, config: {}":   "no right for clusterResources",
		"spoke: {subjects: [{name: a}]}, config: {}":                      "kind",
		"serviceAccountToken: {enabled: true, audience: '" + local + "'}": "that of the local cluster",
	} {
		assertRefuses(t, europeWith(fields), "configs.clusterCredentials.europe.", words)
	}
	assertRefuses(t, `configs: {clusterCredentials: {hub: {server: "https://kubernetes.default:443", `+projectedToken+`}}}`, "hub.server", "another cluster's address")
	assertRefuses(t, `configs: {clusterCredentials: {a: {server: "https://a", `+projectedToken+`}, b: {server: "https://b", serviceAccountToken: {enabled: true, audience: argocd-a}}}}`,
		"b.serviceAccountToken.audience is that of a too")
}

const local = "https://kubernetes.default.svc.cluster.local"

func TestWhatATokenOrASpokeIgnoresIsNamed(t *testing.T) {
	t.Parallel()
	for fields, words := range map[string]string{
		"serviceAccountToken: {audience: a}, config: {}":        "audience has no effect while serviceAccountToken.enabled is false",
		"serviceAccountToken: {enabled: true, audiance: a}":     "audience",
		"serviceAcountToken: {enabled: true}, config: {}":       "serviceAccountToken",
		"spoke: {enabled: false, namespaced: true}, config: {}": "namespaced has no effect while spoke.enabled is false",
		"spoke: {namespaced: true}, config: {}":                 "no team has a namespace on that cluster",
	} {
		said.Mentions(t, render(t, europeWith(fields)).Warnings(), "configs.clusterCredentials.europe.", words)
	}
}
