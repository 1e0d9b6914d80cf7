//go:build e2e

package e2e

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

const (
	// Kubernetes projects no token that lasts less.
	shortestToken      = 600 * time.Second
	projectedAndNarrow = "serviceAccountToken: {enabled: true, expirationSeconds: 600}, spoke: {namespaced: true}"
)

// A hub is a release whose teams deploy to the second API server, which it knows as europe.
type hub struct {
	*teamSite
	spoke     *live.Env
	authority string
}

func TestEcosystemSpoke(t *testing.T) {
	env := live.New(t)
	env.HelmBinary = "helm4"
	h := &hub{teamSite: newTeamSite(t, env), spoke: env.Spoke(),
		authority: env.Kubectl("get", "configmap", "kube-root-ca.crt", "--namespace=default", `--output=jsonpath={.data.ca\.crt}`)}
	t.Cleanup(func() {
		h.spoke.Kubectl("delete", "clusterroles,clusterrolebindings", "--selector=argo-cd-chart/hub")
		h.spoke.Kubectl("delete", "namespaces", env.Namespace, h.namespace("shop"), h.namespace("blog"), "--ignore-not-found", "--wait=false")
	})

	storedToken := h.logsInWithAStoredToken()
	projected := h.movesToAProjectedToken(storedToken)
	samePods := watchIdentities(t, env, "pod/"+env.Pod(live.Controller), "pod/"+env.Pod(live.Server))
	firstToken, hasEnded := h.tokenIn(live.Controller), time.After(shortestToken)
	refusalsAtFirst := h.refusals()

	t.Run("only the spoke takes its token, and no other", func(t *testing.T) {
		user, err := whoIs(h.spoke, firstToken)
		require.NoError(t, err)
		assert.Equal(t, "hub:system:serviceaccount:"+env.Namespace+":argocd-application-controller", user)
		_, err = whoIs(env, firstToken)
		assert.ErrorContains(t, err, "Unauthorized", "at the hub")
		for what, request := range map[string][]string{
			"for the hub":          {"argocd-application-controller"},
			"for another spoke":    {"argocd-application-controller", "--audience=argocd-lab"},
			"of another namespace": {"default", "--audience=argocd-europe", "--namespace=default"},
		} {
			_, err := whoIs(h.spoke, env.Kubectl(append([]string{"create", "token"}, request...)...))
			assert.ErrorContains(t, err, "Unauthorized", "a token %s", what)
		}
		config := env.Kubectl("get", "secret", "argocd-cluster-europe", "--output=go-template={{.data.config | base64decode}}")
		assert.NotRegexp(t, `bearerToken|eyJ`, config)
	})
	h.holdsATeamToItsNamespace()

	// Argo CD writes the Secret back, and Helm 4 refuses to go on if a byte differs.
	require.NoError(t, h.admin.Send(http.MethodPost, "/api/v1/clusters/europe/invalidate-cache?id.type=name", "{}"))
	env.Install(projected)

	<-hasEnded
	h.waitUntilRefused(firstToken)
	h.deploys("after the first token has ended")
	samePods("a token's life")
	assert.Equal(t, refusalsAtFirst, h.refusals(), "the controller's requests that got a 401")
	waitHealthy(t, env)

	h.runOnSpoke(strings.ReplaceAll(fromManual(t, "other-clusters.md", "Changing a spoke", "sh"), "hub=argocd", "hub=cd-argocd"))
	assert.False(t, h.controllerReads(h.namespace("shop")), "once its rights are taken away")
}

// values takes the fields of the cluster's entry and of its config that log in.
func (h *hub) values(entry, config, teams string) string {
	return fmt.Sprintf(`
strict: true
configs:
  clusterCredentials:
    europe: {server: %q, labels: {environment: production}, config: {tlsClientConfig: {caData: %s}, %s}, %s}
teamDefaults:
  clusterSelector: {environment: production}
  repositories: [%q]
  namespaces: [%q]
  impersonate: true
  quota: {services: 0}
teams: {%s}`, live.SpokeAddress, base64.StdEncoding.EncodeToString([]byte(h.authority)), config, entry,
		h.env.GitURL(), h.namespace("{team}"), teams) + withoutOptionalComponents
}

func (h *hub) logsInWithAStoredToken() (token string) {
	values := func(token string) string {
		return h.values("spoke: {enabled: true}", "bearerToken: "+token, "shop: {}, blog: {}")
	}
	fetch := func(secret string) string {
		output := h.runOnSpoke(strings.NewReplacer("-n argocd", "-n "+h.env.Namespace, "argocd-hub", "cd-argocd-hub", "hub-token-1", secret).
			Replace(fromManual(h.t, "other-clusters.md", "A stored token", "sh")))
		return regexp.MustCompile(`eyJ\S+`).FindString(output)
	}
	objects, _ := h.env.Half("europe", values("not-yet"))
	h.applyToSpoke(objects)

	first := fetch("hub-token-1")
	h.env.Install(values(first))
	h.logInAs()
	h.deploys("with the first stored token")

	second := fetch("hub-token-2")
	h.env.Install(values(second))
	h.spoke.Kubectl("delete", "secret", "hub-token-1")
	h.waitUntilRefused(first)
	h.deploys("with the second stored token")
	return second
}

// movesToAProjectedToken also narrows the rights, and removes the team blog.
func (h *hub) movesToAProjectedToken(storedToken string) (values string) {
	t, env := h.t, h.env
	values = h.values(projectedAndNarrow, "", "shop: {}")
	plan, _ := env.Plugin("plan", env.Release, "--values", env.File(values))
	assert.Contains(t, plan, "the upgrade does not apply that: europe")

	objects, notes := env.Half("europe", values)
	h.applyToSpoke(objects)
	env.Install(values)
	assert.Contains(t, onlyFinding(t, env, 3, "cluster-refuses").Remedy, "trust the issuer")

	runAsInManual(t, env, fromManual(t, "other-clusters.md", "Trusting the hub", "sh"))
	t.Cleanup(func() { env.Kubectl("delete", "clusterrolebinding", "issuer-discovery") })
	issuer := fmt.Sprintf("url: %s\n      discoveryURL: https://10.200.0.1:6443/.well-known/openid-configuration\n      certificateAuthority: %q", live.InCluster, h.authority)
	env.Trust(strings.NewReplacer("url: https://hub.example.com", issuer, "serviceaccount:argocd:", "serviceaccount:"+env.Namespace+":").
		Replace(fromManual(t, "other-clusters.md", "Trusting the hub", "text")))
	env.Eventually("the spoke trusts the hub", func() error {
		_, err := whoIs(h.spoke, h.tokenIn(live.Server))
		return err
	})

	h.runOnSpoke(strings.Replace(regexp.MustCompile(`kubectl delete .*`).FindString(notes), "kubectl", "kubectl --context europe", 1))
	h.waitUntilRefused(storedToken)
	assert.Empty(t, h.spoke.Kubectl("get", "rolebindings,resourcequotas", "--namespace", h.namespace("blog"), "--output=name"))
	for _, namespace := range []string{h.namespace("shop"), h.namespace("blog"), env.Namespace, "kube-system"} {
		assert.Equal(t, namespace == h.namespace("shop"), h.controllerReads(namespace), namespace)
	}

	h.logInAs()
	h.deploys("with no stored credential")
	return values
}

func (h *hub) holdsATeamToItsNamespace() {
	t := h.t
	account := fmt.Sprintf("system:serviceaccount:%s:team.shop.%s", h.env.Namespace, h.namespace("shop"))
	const binding = `{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %s},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %[1]s}, subjects: [{kind: ServiceAccount, name: default}]}`
	h.env.Push(map[string]string{
		"less/a.yaml":  fmt.Sprintf(binding, "view"),
		"more/a.yaml":  fmt.Sprintf(binding, "cluster-admin"),
		"quota/a.yaml": `{apiVersion: v1, kind: Service, metadata: {name: one}, spec: {ports: [{port: 80}]}}`,
	})
	assert.NoError(t, h.sync("less"))
	assert.ErrorContains(t, h.sync("more"), "kubectl auth reconcile") // That loses the API server's reason.
	assert.Equal(t, "rolebinding.rbac.authorization.k8s.io/view",
		h.spoke.Kubectl("get", "rolebindings", "view", "cluster-admin", "--ignore-not-found", "--namespace", h.namespace("shop"), "--output=name"))
	assert.ErrorContains(t, h.sync("quota"), "exceeded quota")
	h.env.Kubectl("delete", "applications", "less", "more", "quota")

	// Now Argo CD's own checks would let the team into the namespace blog, where Argo CD itself may do anything.
	wider := h.values(projectedAndNarrow, "", "shop: {}, blog: {}")
	objects, _ := h.env.Half("europe", wider)
	h.applyToSpoke(objects)
	h.env.Install(wider)
	h.env.Kubectl("patch", "appproject", "shop", "--type=merge", `--patch={"spec": {"destinations": [{"server": "*", "namespace": "*"}]}}`)
	h.env.Push(map[string]string{"elsewhere/a.yaml": fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: %s}}", h.namespace("blog"))})
	assert.ErrorContains(t, h.sync("elsewhere"), fmt.Sprintf(`User %q cannot`, account))
	h.env.Kubectl("delete", "application", "elsewhere")
}

// sync has the team shop sync a path to the spoke.
func (h *hub) sync(path string) error {
	h.env.Apply(strings.Replace(h.manifest("shop", teamApp{name: path, path: path}), live.InCluster, live.SpokeAddress, 1))
	return h.operate(h.admin, path, "sync", "{}")
}

// deploys has the controller write a text to the spoke, and the server read it back.
func (h *hub) deploys(text string) {
	h.env.Push(map[string]string{"hello/configmap.yaml": live.ConfigMap("hello", text)})
	h.env.Eventually("Argo CD deploys "+text, func() error {
		if err := h.sync("hello"); err != nil { // It tries a cluster that it could not load again after ten seconds.
			return err
		}
		var object struct{ Manifest string }
		err := h.admin.Get("/api/v1/applications/hello/resource?version=v1&kind=ConfigMap&resourceName=hello&namespace="+h.namespace("shop"), &object)
		return errors.Join(err, live.Expect(strings.Contains(object.Manifest, text), "the server reads %s", object.Manifest))
	})
	assert.Equal(h.t, text, h.spoke.Kubectl("get", "configmap", "hello", "--namespace", h.namespace("shop"), "--output=jsonpath={.data.value}"))
}

func (h *hub) applyToSpoke(objects string) {
	h.spoke.Kubectl("apply", "--namespace=", "--filename", h.env.File(objects))
}

// runOnSpoke takes commands that name one of the manual's clusters.
func (h *hub) runOnSpoke(commands string) string {
	output, err := userShell(h.t, h.env)(regexp.MustCompile(`--context (europe|lab)`).ReplaceAllString(commands, "--context spoke"))
	require.NoError(h.t, err, output)
	return output
}

func (h *hub) tokenIn(component string) string {
	return h.env.Exec(h.env.Pod(component), "cat", "/var/run/secrets/argocd/clusters/europe")
}

func (h *hub) controllerReads(namespace string) bool {
	_, err := h.spoke.TryKubectl("get", "secrets", "--namespace", namespace, "--token", h.tokenIn(live.Controller))
	if err != nil {
		require.ErrorContains(h.t, err, "Forbidden")
	}
	return err == nil
}

// The API server remembers a good token for ten seconds.
func (h *hub) waitUntilRefused(token string) {
	h.env.Eventually("the spoke refuses the token", func() error {
		_, err := whoIs(h.spoke, token)
		return live.Expect(err != nil && strings.Contains(err.Error(), "Unauthorized"), "it says %v", err)
	})
}

// refusals are the controller's counts of requests that got a 401. It has some from before the spoke trusted the hub.
func (h *hub) refusals() []string {
	metrics, err := h.env.Fetch(h.env.Pod(live.Controller), controllerMetricsPort, "/metrics")
	require.NoError(h.t, err)
	counts := regexp.MustCompile(`(?m)^argocd_kubectl_requests_total\{code="401".*`).FindAllString(metrics, -1)
	require.NotEmpty(h.t, counts)
	return counts
}

func whoIs(cluster *live.Env, token string) (string, error) {
	return cluster.TryKubectl("auth", "whoami", "--token", token, "--output=jsonpath={.status.userInfo.username}")
}
