//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/live"
)

// fencedTeams takes the git server's URL, the namespace of shop, and the label of the tests' namespaces.
// Nothing listens at the addresses of blog.
const fencedTeams = `
strict: true
notifications: {enabled: false}
configs:
  accounts: {shop-viewer: {}, shop-deployer: {}, shop-admin: {}}
  repositories:
    shop: {url: %[1]q}
    blog: {url: "https://127.0.0.1:1/blog/web", username: blog, password: secret-of-blog}
  clusterCredentials:
    blog: {server: "https://127.0.0.1:1", config: {bearerToken: secret-of-blog}}
teams:
  shop:
    viewers: [shop-viewer]
    deployers: [shop-deployer]
    admins: [shop-admin]
    repositories: [%[1]q]
    namespaces: [%[2]s]
    namespaceLabels: {%[3]s: true}
  blog:
    repositories: ["https://127.0.0.1:1/blog/*"]
    namespaces: [blog]
    clusters: [blog]
`

func TestATeamStaysInsideItsFences(t *testing.T) {
	env := live.New(t)
	env.HelmBinary = "helm4"
	site := newTeamSite(t, env)
	namespace := site.namespace("shop")
	// The local cluster refuses `privileged: true` in every namespace, so the pod asks for the node's processes.
	env.Push(map[string]string{
		"quota/quota.yaml": `{apiVersion: v1, kind: ResourceQuota, metadata: {name: platform}, spec: {hard: {pods: "100"}}}`,
		"root/pod.yaml":    `{apiVersion: v1, kind: Pod, metadata: {name: root}, spec: {hostPID: true, containers: [{name: a, image: a}]}}`,
	})
	env.Install(quickStart + fmt.Sprintf(fencedTeams, env.GitURL(), namespace, live.TestLabel))
	env.Kubectl("create", "quota", "platform", "--hard=pods=5", "--namespace", namespace)
	site.logInAs("shop")
	site.deploy("shop")

	admin := site.as("shop-admin")
	for path, refusal := range map[string]string{
		"quota": "ResourceQuota is not permitted in project shop",
		"root":  `violates PodSecurity "baseline:latest"`,
	} {
		require.NoError(t, site.create(admin, "shop", teamApp{name: path, path: path}))
		assert.ErrorContains(t, site.operate(admin, path, "sync", "{}"), refusal)
	}
	assert.Equal(t, "5", strings.TrimSpace(env.Kubectl("get", "quota", "platform", "--namespace", namespace, "--output=jsonpath={.spec.hard.pods}")))

	listed := func(user live.Session, kind string) (addresses []string) {
		var list struct {
			Items []struct{ Repo, Server string }
		}
		require.NoError(t, user.Get("/api/v1/"+kind, &list))
		for _, item := range list.Items {
			addresses = append(addresses, item.Repo+item.Server)
		}
		return addresses
	}
	for kind, own := range map[string]string{"repositories": env.GitURL(), "clusters": live.InCluster} {
		assert.Equal(t, []string{own}, listed(site.as("shop-viewer"), kind))
		assert.Len(t, listed(site.admin, kind), 2, "Argo CD has the %s of both teams", kind)
	}
}
