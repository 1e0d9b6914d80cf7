package migrate

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// convertALB tells whether the server's Ingress also served gRPC. The Ingress for gRPC was then only a switch.
func (m *migration) convertALB() bool {
	const isALB, settings = grpcIngress + ".isAWSALB", grpcIngress + ".awsALB"
	if m.get(isALB) == true && m.isOn(grpcIngress+".enabled") && m.isOn(serverIngress+".enabled") {
		m.replace(isALB, serverIngress+".controller", "aws")
		m.remove(grpcIngress + ".enabled")
		if !isEmpty(m.get(settings)) {
			m.layOver(settings, serverIngress+".aws")
			m.account.move(settings, serverIngress+".aws")
		}
		if rest := m.names(grpcIngress); rest != nil {
			m.drop(grpcIngress, "with an ALB, nothing was made of "+strings.Join(rest, ", "))
		}
		return true
	}
	if m.get(isALB) == nil || m.get(isALB) == false || !m.isOn(grpcIngress+".enabled") {
		m.dropIfSet(isALB, settings)
	}
	return false
}

func (m *migration) dropIfSet(keys ...string) {
	for _, key := range keys {
		if !isEmpty(m.get(key)) {
			m.drop(key, "it was switched off")
		}
	}
}

// convertGKE needs the Ingress, which here makes the three objects. Chart 5 made them without it too.
func (m *migration) convertGKE() {
	const gke, backendConfig, frontendConfig, certificate = serverIngress + ".gke.", "server.GKEbackendConfig", "server.GKEfrontendConfig",
		"server.GKEmanagedCertificate"
	isUsed := false
	for _, key := range []string{backendConfig, frontendConfig, certificate} {
		if enabled := m.get(key + ".enabled"); enabled == nil || enabled == false {
			m.dropIfSet(key)
		} else {
			isUsed = true
		}
	}
	host, domains := text(m.get(serverIngress+".hostname")), m.items(certificate+".domains")
	otherDomains := slices.DeleteFunc(slices.Clone(domains), func(domain any) bool {
		node := domain.(*yaml.Node)
		return cmp.Or(node.Alias, node).Value == host
	})
	hasCertificate := m.isOn(certificate + ".enabled")
	// Here the certificate always covers the Ingress's host.
	if !isUsed || !m.isOn(serverIngress+".enabled") || hasCertificate && host != "" && len(otherDomains) == len(domains) {
		return
	}
	m.set(serverIngress+".controller", "gke")
	for _, config := range [][2]string{{backendConfig, gke + "backendConfig"}, {frontendConfig, gke + "frontendConfig"}} {
		if m.isOn(config[0] + ".enabled") {
			m.move(config[0]+".spec", config[1])
			m.remove(config[0])
			m.account.move(config[0], config[1])
		}
	}
	if !hasCertificate {
		m.set(gke+"managedCertificate.create", false)
		return
	}
	if len(otherDomains) > 0 {
		m.set(gke+"managedCertificate.extraDomains", otherDomains)
	}
	m.remove(certificate)
	m.account.move(certificate, gke+"managedCertificate")
}
