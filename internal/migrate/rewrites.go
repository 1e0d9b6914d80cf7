package migrate

import (
	"cmp"
	"slices"
	"strings"
)

// rewrites are the rules for keys whose value cannot move as it is. Those of Ingresses are in convertIngresses.
var rewrites = map[string]func(m *migration, key string){
	"apiVersionOverrides.autoscaling":       dropAlways,
	"apiVersionOverrides.certmanager":       dropAlways,
	"apiVersionOverrides.cloudgoogle":       dropAlways,
	"apiVersionOverrides.ingress":           dropAlways,
	"controller.enableStatefulSet":          dropAlways,
	"dex.containerPortGrpc":                 dropAlways,
	"dex.containerPortHttp":                 dropAlways,
	"dex.containerPortMetrics":              dropAlways,
	"server.ingress.https":                  dropAlways,
	"server.ingressGrpc.https":              dropAlways,
	"server.service.namedTargetPort":        dropAlways,
	"server.staticAssets":                   dropUnless("enabled", "false"),
	"notifications.bots":                    dropUnless("slack.enabled", "true"),
	"controller.args":                       (*migration).controllerArgs,
	"applicationSet.args":                   (*migration).applicationSetArgs,
	"controller.clusterAdminAccess":         (*migration).clusterRoles,
	"server.clusterAdminAccess":             (*migration).clusterRoles,
	"repoServer.clusterAdminAccess":         (*migration).repoServersClusterRole,
	"configs.secret.argocdServerTlsConfig":  (*migration).serverCertificate,
	"server.certificate.secretName":         dropSecretName("argocd-server-tls"),
	"applicationSet.certificate.secretName": dropSecretName("argocd-applicationset-controller-tls", "argocd-application-controller-tls"),
}

func dropAlways(m *migration, key string) {
	m.drop(key, strings.TrimSuffix(strings.TrimPrefix(removedKeys()[key].Advice, "Remove it. "), "."))
}

func dropUnless(part, value string) func(*migration, string) {
	return func(m *migration, key string) {
		if text(m.get(key+"."+part)) != value {
			m.drop(key, "it changes nothing")
		}
	}
}

// dropSecretName leaves a name that something of the user's may refer to.
func dropSecretName(usual ...string) func(*migration, string) {
	return func(m *migration, key string) {
		if slices.Contains(usual, text(m.get(key))) || !m.isOn(strings.Replace(key, "secretName", "enabled", 1)) {
			dropAlways(m, key)
		}
	}
}

// controllerArgs gives the periods their unit. The flags took seconds, and the settings take a duration.
func (m *migration) controllerArgs(key string) {
	for _, period := range []string{key + ".appResyncPeriod", key + ".appHardResyncPeriod"} {
		if seconds := text(m.get(period)); seconds != "" && !strings.HasSuffix(seconds, "s") {
			m.set(period, seconds+"s")
		}
	}
}

func (m *migration) applicationSetArgs(key string) {
	for _, name := range m.names(key) {
		isOff := m.get(key+"."+name) == false
		if isOff || slices.Contains([]string{"enableLeaderElection", "metricsAddr", "probeBindAddr"}, name) {
			m.drop(key+"."+name, "the chart does not need it")
		}
	}
}

// clusterRoles needs the controller and the server to agree, since one switch now serves both.
func (m *migration) clusterRoles(key string) {
	const all = "createClusterRoles"
	of := func(component string) string {
		return cmp.Or(text(m.get(component+".clusterAdminAccess.enabled")), text(m.effective(all)))
	}
	switch {
	case text(m.get(key+".enabled")) == text(m.effective(all)):
		m.drop(key, all+" says the same")
	case m.reads(key) && of("controller") == of("server"):
		m.move(key+".enabled", all)
		m.account.move(key, all)
	}
}

func (m *migration) repoServersClusterRole(key string) {
	if m.get(key+".enabled") == false && !m.isOn("repoServer.clusterRoleRules.enabled") {
		m.drop(key, "the repo-server has no ClusterRole unless repoServer.clusterRoleRules gives it one")
	}
}

// serverCertificate leaves a certificate that another certificate hid.
func (m *migration) serverCertificate(key string) {
	const to = "server.certificateSecret"
	if !m.isOn(to+".enabled") && !m.isOn("server.certificate.enabled") {
		m.layOver(key, to)
		m.set(to+".enabled", true)
		m.account.move(key, to)
	}
}
