package hide

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"
)

// A Concealed value can be compared, but prints as the Mark.
type Concealed struct{ text string }

// MarshalJSON gives the Mark.
func (Concealed) MarshalJSON() ([]byte, error) { return []byte(`"` + Mark + `"`), nil }

// publicEntries say what the Secret of a cluster or a repository is for.
var publicEntries = []string{"clusterResources", "enableOCI", "insecure", "name", "namespaces", "project", "server", "shard", "type", "url"}

// Conceal replaces the values of every Secret in an object, which may be one or hold some.
func Conceal(node any) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			Conceal(item)
		}
	case map[string]any:
		if node["kind"] == "Secret" {
			concealSecret(node)
		}
		for _, child := range node {
			Conceal(child)
		}
	}
}

// All but a few fields go, since one may be a misspelt stringData. Tools copy a Secret's data into its annotations.
func concealSecret(secret map[string]any) {
	metadata, _ := secret["metadata"].(map[string]any)
	labels, _ := metadata["labels"].(map[string]any)
	for name, value := range secret {
		switch {
		case slices.Contains([]string{"apiVersion", "kind", "type", "immutable", "name", "namespace", "group"}, name): // the last three are a reference's
		case name == "metadata":
			if metadata["annotations"] != nil {
				metadata["annotations"] = concealEntries(metadata["annotations"], nil)
			}
		case name == "data" && labels["argocd.argoproj.io/secret-type"] != nil:
			secret[name] = concealEntries(value, publicEntries)
		default:
			secret[name] = concealEntries(value, nil)
		}
	}
}

func concealEntries(value any, except []string) any {
	entries, isMap := value.(map[string]any)
	if !isMap {
		return Concealed{fmt.Sprint(value)}
	}
	for key, entry := range entries {
		if !slices.Contains(except, key) {
			entries[key] = Concealed{fmt.Sprint(entry)}
		}
	}
	return entries
}

// publicFields are those of single sign-on, extensions and notification services that hold no credential.
var publicFields = regexp.MustCompile(`(?i)^(name|id|type|issuer|(cli)?clientID|(requested)?scopes|(allowed)?groups|teams|org|` +
	`hostedDomains|allowedAudiences|tenant|host(Name)?|port|baseURL|redirectURIs?|logoutURL|from|icon|server)$`)

// Setting takes an entry of a ConfigMap. If that is YAML with credentials among its fields, it gives those fields, and
// conceals all that are not known to be public.
func Setting(key string, value any) (fields any, isSuch bool) {
	text, isText := value.(string)
	if !isText || !privateSetting.MatchString(key) {
		return value, false
	}
	var document map[string]any
	if yaml.Unmarshal([]byte(text), &document) != nil {
		return Concealed{text}, true
	}
	return concealFields("", document), true
}

func concealFields(name string, node any) any {
	switch node := node.(type) {
	case nil, bool:
		return node
	case []any:
		for i, item := range node {
			node[i] = concealFields(name, item)
		}
		return node
	case map[string]any:
		for key, child := range node {
			if strings.ContainsAny(key, ": =") { // A lost space or line break has joined a value to its name.
				return Concealed{fmt.Sprint(node)}
			}
			node[key] = concealFields(key, child)
		}
		return node
	}
	if text := fmt.Sprint(node); !publicFields.MatchString(name) && !reference.MatchString(text) {
		return Concealed{text}
	}
	return node
}
