package effects_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachCauseNamesTheApplicationsThatItStops(t *testing.T) {
	t.Parallel()
	project := func(fields string) string {
		return object("AppProject/shop", "spec: {sourceRepos: ['https://git/*'], sourceNamespaces: [apps], destinations: [{server: '*', namespace: 'shop*'}], "+fields+"}")
	}
	app := func(head, project, source, destination string) string {
		return object("Application/"+head, "spec: {project: "+project+", source: {"+source+"}, destination: {"+destination+"}}, "+
			"status: {resources: [{kind: ConfigMap, namespace: shop}]}")
	}
	cluster := func(labels, data string) string {
		return entries("Secret/far, labels: {argocd.argoproj.io/secret-type: cluster, "+labels+"}", "server: 'https://far', "+data)
	}
	repoServer := func(sidecars string) string {
		return object("Deployment/repo-server", "spec: {template: {spec: {volumes: [{name: config, configMap: {name: argocd-cmp-cm}}], "+
			"containers: [{name: main, args: [argocd-repo-server]}, "+sidecars+"]}}}")
	}
	const (
		far     = `name: far, config: '{"bearerToken": "a"}'`
		here    = "name: in-cluster, namespace: shop"
		sidecar = "{name: sops, volumeMounts: [{mountPath: /home/argocd/cmp-server/plugins}, " +
			"{name: config, mountPath: /home/argocd/cmp-server/config/plugin.yaml, subPath: sops.yaml}]}"
	)
	repository, template := secret("repository", "private", "url: 'https://git/private.git', password: a"), secret("repo-creds", "all", "url: 'https://git', password: b")
	running := []string{
		settings(""), params("application.namespaces: apps"), project(""), repository, cluster("tier: a", far), object("Namespace/shop-web", ""),
		repoServer(sidecar), entries("ConfigMap/argocd-cmp-cm", "sops.yaml: 'metadata: {name: sops}'"),
		app("cart", "shop", "repoURL: 'https://git/private'", here),
		app("till, namespace: apps", "shop", "repoURL: 'https://git/public', plugin: {name: sops}", "server: 'https://far', namespace: shop"),
		app("web", "default", "repoURL: 'https://git/public'", "name: in-cluster, namespace: shop-web"),
		app("broken", "shop", "repoURL: 'https://elsewhere'", here),
		app("foreign, namespace: another-argo-cd", "shop", "repoURL: 'https://git/private'", here),
		object("ApplicationSet/fleet", "spec: {generators: [{matrix: {generators: [{clusters: {selector: {matchLabels: {tier: a}}}}, {git: {repoURL: 'https://git/private'}}]}}]}"),
		app("agent, ownerReferences: [{kind: ApplicationSet, name: fleet}]", "shop", "repoURL: 'https://git/public'", "name: far, namespace: shop"),
		object("ApplicationSet/previews", "spec: {generators: [{pullRequest: {gitea: {api: 'https://git', tokenRef: {secretName: private}}}}]}"),
	}
	for name, c := range map[string]struct{ changes, want []string }{
		"nothing":             {nil, nil},
		"a project goes":      {[]string{"-" + project("")}, []string{"project-gone AppProject/shop: agent cart apps/till"}},
		"default is closed":   {[]string{object("AppProject/default", "spec: {}")}, []string{"project-refuses AppProject/default: web"}},
		"a kind is denied":    {[]string{project("namespaceResourceBlacklist: [{group: '', kind: 'Config*'}]")}, []string{"project-refuses AppProject/shop: agent cart apps/till"}},
		"another kind denied": {[]string{project("namespaceResourceBlacklist: [{group: '', kind: Secret}]")}, nil},
		"moved in time":       {[]string{object("AppProject/default", "spec: {}"), app("web", "shop", "repoURL: 'https://git/public'", here)}, nil},
		"a namespace unread":  {[]string{params("")}, []string{"namespace-unwatched ConfigMap/argocd-cmd-params-cm: apps/till"}},
		"no local cluster":    {[]string{settings("cluster.inClusterEnabled: 'false'")}, []string{"cluster-gone ConfigMap/argocd-cm: cart web"}},
		"impersonation":       {[]string{settings("application.sync.impersonation.enabled: 'true'")}, []string{"project-refuses AppProject/shop: agent cart apps/till", "project-refuses AppProject/default: web"}},
		"a cluster goes":      {[]string{"-" + cluster("", "")}, []string{"cluster-unselected Secret/far: agent", "cluster-gone Secret/far: apps/till"}},
		"a cluster's label":   {[]string{cluster("tier: b", far)}, []string{"cluster-unselected Secret/far: agent"}},
		"a cluster's reach":   {[]string{cluster("tier: a", far+", namespaces: other")}, []string{"cluster-narrowed Secret/far: agent apps/till"}},
		"a rotated token":     {[]string{cluster("tier: a", `name: far, config: '{"bearerToken": "b$C"}'`)}, nil},
		"an unfilled token":   {[]string{cluster("tier: a", `name: far, config: '{"bearerToken": "${TOKEN}"}'`)}, []string{"credential-unfilled Secret/far: agent apps/till"}},
		"no token":            {[]string{cluster("tier: a", `name: far`)}, []string{"credential-gone Secret/far: agent apps/till"}},
		"a credential goes":   {[]string{"-" + repository}, []string{"credential-gone Secret/private: cart", "credential-gone Secret/private ApplicationSet/fleet"}},
		"a template steps in": {[]string{"-" + repository, template}, nil},
		"a plugin goes":       {[]string{repoServer("")}, []string{"plugin-gone ConfigMap/argocd-cmp-cm: apps/till"}},
		"a plugin's version":  {[]string{entries("ConfigMap/argocd-cmp-cm", "sops.yaml: '{metadata: {name: sops}, spec: {version: v2}}'")}, []string{"plugin-gone ConfigMap/argocd-cmp-cm: apps/till"}},
		"a namespace goes":    {[]string{"-" + object("Namespace/shop-web", "")}, []string{"namespace-gone Namespace/shop-web: web"}},
		"strict token refs": {[]string{params("application.namespaces: apps, applicationsetcontroller.enable.tokenref.strict.mode: 'true'")},
			[]string{"applicationset-refused ConfigMap/argocd-cmd-params-cm ApplicationSet/previews"}},
	} {
		assert.Equal(t, c.want, losses(change(t, running, c.changes...)), name)
	}
}

func TestAServerThatIsNoLongerTrustedStopsItsApplications(t *testing.T) {
	t.Parallel()
	app := func(name, address string) string {
		return object("Application/"+name, "spec: {source: {repoURL: '"+address+"'}, destination: {name: in-cluster, namespace: a}}")
	}
	hosts := func(ofValues string) string {
		return entries("ConfigMap/argocd-ssh-known-hosts-cm", `from-values: "`+ofValues+`", from-values.applied: "a key", ssh_known_hosts: "a key\nb key"`)
	}
	running := []string{hosts("a key"), entries("ConfigMap/argocd-tls-certs-cm", "c: pem"),
		app("of-values", "git@a:shop/cart"), app("of-users", "ssh://git@b/shop"), app("private-ca", "https://c:8443/shop"), app("unchecked", "https://c/pay"),
		secret("repository", "unchecked", "url: 'https://c/pay', insecure: 'true'")}
	assert.Equal(t, []string{"trust-gone ConfigMap/argocd-ssh-known-hosts-cm: of-values", "trust-gone ConfigMap/argocd-tls-certs-cm: private-ca"},
		losses(change(t, running, hosts(""), entries("ConfigMap/argocd-tls-certs-cm", ""))))
	assert.Empty(t, losses(change(t, running, hosts("a other-key"))))
}
