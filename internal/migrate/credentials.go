package migrate

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	helmyaml "sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/yamledit"
)

// convertClusters keys the list of charts 5 and 6 by name, which keeps the names of the Secrets.
func (m *migration) convertClusters() {
	const key = "configs.clusterCredentials"
	byName := &yaml.Node{Kind: yaml.MappingNode}
	for _, cluster := range yamledit.Items(m.node(key)) {
		name, fields := yamledit.Child(cluster, "name"), &yaml.Node{Kind: yaml.MappingNode, Anchor: cluster.Anchor}
		if name == nil || name.Kind != yaml.ScalarNode || yamledit.Child(byName, name.Value) != nil {
			m.account.leave(key, "it is a list in which not every cluster has a name of its own. Key each cluster by its name")
			return
		}
		for pair := range slices.Chunk(yamledit.Pairs(cluster), 2) {
			if pair[0].Value != "name" {
				fields.Content = append(fields.Content, pair...)
			}
		}
		heading := *name
		heading.HeadComment = cluster.HeadComment
		byName.Content = append(byName.Content, &heading, fields)
	}
	if byName.Content != nil {
		m.change(key, func() {
			m.set(key, byName)
			m.account.move(key, "a map by name")
		})
	}
}

// convertRepositories gives a Secret to each repository in argocd-cm, where Argo CD 3 no longer looks.
func (m *migration) convertRepositories() {
	if version := m.oldArgoCD(); version != nil && version.Major() >= 3 {
		return
	}
	for _, list := range []struct{ from, to, kind string }{
		{"configs.cm.repositories", "configs.repositories", ""},
		{`configs.cm."helm.repositories"`, "configs.repositories", "helm"},
		{`configs.cm."repository.credentials"`, "configs.credentialTemplates", ""},
	} {
		written, _ := m.get(list.from).(string)
		var entries []map[string]any
		if helmyaml.Unmarshal([]byte(written), &entries) != nil || entries == nil || m.list(list.to) != nil {
			continue
		}
		if slices.ContainsFunc(entries, refersToASecret) {
			m.account.leave(list.from, "Argo CD 3 does not read it, and its entries refer to Secrets. Add each entry to %s with its "+
				"credentials, or make a Secret with the label %s for it", list.to, argocd.SecretTypeLabel)
			continue
		}
		m.change(list.from, func() {
			for _, entry := range entries {
				m.addRepository(list.to, list.kind, entry)
			}
			m.remove(list.from)
			m.account.move(list.from, list.to)
		})
	}
}

func refersToASecret(entry map[string]any) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(entry)), func(value any) bool {
		_, isReference := value.(map[string]any)
		return isReference
	})
}

var notInAName = regexp.MustCompile(`[^a-z\d]+`)

func (m *migration) addRepository(section, kind string, entry map[string]any) {
	url := text(entry["url"])
	for _, name := range m.names(section) {
		if argocd.SameRepository(text(m.get(section+"."+keyOf(name)+".url")), url) {
			return // Argo CD took the Secret before, too.
		}
	}
	fields := map[string]any{}
	if kind != "" {
		fields["type"] = kind
	}
	for field, value := range entry {
		fields[strings.Replace(field, "enableOci", "enableOCI", 1)] = text(value)
	}
	// The last part of the address, since the first may hold a password.
	base := strings.TrimSuffix(strings.TrimRight(url, "/"), ".git")
	base = strings.Trim(notInAName.ReplaceAllString(strings.ToLower(base[strings.LastIndexAny(base, "/@")+1:]), "-"), "-")
	name := base
	for n := 2; name == "" || m.has(section+"."+name); n++ {
		name = strings.TrimPrefix(fmt.Sprint(base, "-", n), "-")
	}
	m.set(section+"."+name, fields)
}
