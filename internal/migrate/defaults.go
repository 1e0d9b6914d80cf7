package migrate

import (
	"fmt"
	"slices"
	"strings"
)

// An oldDefault is what the community chart, or its Argo CD, took for a key that the values left out.
type oldDefault struct {
	key   string
	value any
	until string // the first version with this chart's default
	then  string // what the value did
	now   string // what happens without it
	needs string // a switch without which the key does nothing
}

var oldDefaults = []oldDefault{
	{key: "global.domain", value: "", until: "6.1.0",
		then: "had no default host", now: "argocd.example.com is the address and the host wherever no other is set"},
	{key: "global.networkPolicy.create", value: false, until: "10.0.0",
		then: "made no NetworkPolicies", now: "each component lets in only the calls that Argo CD needs"},
	{key: `configs.cm."timeout.reconciliation"`, value: "180s", until: "9.4.7",
		then: "compared each Application with its source every 180 s", now: "the period is 120 s"},
	{key: `configs.cm."timeout.reconciliation.jitter"`, value: "0s", until: "8.0.0",
		then: "added no random delay to the period of reconciliation", now: "the delay is up to 60 s"},
	{key: `configs.params."controller.self.heal.timeout.seconds"`, value: 5, until: "9.0.0",
		then: "waited 5 s between two attempts to self-heal", now: "the wait grows from 2 s to 5 minutes"},
	{key: `configs.params."applicationsetcontroller.policy"`, value: "sync", until: "9.0.0", needs: "applicationSet.enabled",
		then: "gave every ApplicationSet the policy sync", now: "each ApplicationSet may choose its own policy"},
}

var oldALBProtocol = oldDefault{key: "server.ingress.aws.backendProtocolVersion", value: "HTTP2", until: "6.5.0", needs: "server.ingress.enabled",
	then: "had the ALB speak HTTP2 to the Service for gRPC", now: "it speaks GRPC"}

// keepOldDefaults also brings back a value that trim took for the default of an earlier chart than the running one.
func (m *migration) keepOldDefaults() {
	all := oldDefaults
	if m.get("server.ingress.controller") == "aws" {
		all = append(slices.Clone(all), oldALBProtocol)
	}
	for _, old := range all {
		before, wasSet := lookUp(m.original, old.key)
		wasInEffect := m.Old.isBefore(old.until) || wasSet && text(before) == text(old.value)
		if wasInEffect && !m.has(old.key) && !m.isInAnotherFile(old.key) && m.makesObjectOf(old.key) && (old.needs == "" || m.isOn(old.needs)) {
			m.keep(old.key, old.value, fmt.Sprintf("The earlier chart %s. Without this line, %s.", old.then, old.now))
		}
	}
}

// keepAddress is for a server below a path, which this chart adds to the address and the community chart did not.
func (m *migration) keepAddress(rendered *rendering) {
	const key = "configs.cm.url"
	domain := text(m.get("global.domain"))
	if m.Old.Version == nil || domain == "" || strings.Contains(domain, "/") || m.has(key) || m.isInAnotherFile(key) {
		return
	}
	if url := rendered.Settings["url"]; strings.Contains(strings.TrimPrefix(url, "https://"), "/") {
		m.keep(key, "https://"+domain, "The earlier chart left the server's path out of the address. Without this line, the address has the path.")
	}
}

// keep adds a key under its reason.
func (m *migration) keep(key string, value any, why string) {
	m.change(key, func() {
		m.add(key, value, why)
		m.account.Added = append(m.account.Added, key)
	})
}

// isInAnotherFile tells whether the release has a key from elsewhere, which a line in this file might override.
func (m *migration) isInAnotherFile(key string) bool {
	_, isInThis := lookUp(m.original, key)
	_, isInRelease := lookUp(m.Running.Values, keyOf(m.inFile(key)...))
	return isInRelease && !isInThis
}

// makesObjectOf is false for an entry of a ConfigMap that the user keeps.
func (m *migration) makesObjectOf(key string) bool {
	return !strings.HasPrefix(key, "configs.") || text(m.get(keyOf(pathOf(key)[:2]...)+".create")) != "false"
}
