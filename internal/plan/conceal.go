package plan

import "fmt"

const hidden = "(hidden)"

// A concealed value can be compared, but prints as (hidden).
type concealed struct{ text string }

func (concealed) MarshalJSON() ([]byte, error) { return []byte(`"` + hidden + `"`), nil }

// conceal replaces the values of every Secret in an object, which may be one or hold some.
func conceal(node any) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			conceal(item)
		}
	case map[string]any:
		if node["kind"] == "Secret" {
			concealSecret(node)
		}
		for _, child := range node {
			conceal(child)
		}
	}
}

// All but a few fields go, since one may be a misspelt stringData. Tools copy a Secret's data into its annotations.
func concealSecret(secret map[string]any) {
	for name, value := range secret {
		switch name {
		case "apiVersion", "kind", "type", "immutable", "name", "namespace", "group": // the last three are a reference's
		case "metadata":
			if metadata, _ := value.(map[string]any); metadata["annotations"] != nil {
				metadata["annotations"] = concealEntries(metadata["annotations"])
			}
		default:
			secret[name] = concealEntries(value)
		}
	}
}

func concealEntries(value any) any {
	entries, isMap := value.(map[string]any)
	if !isMap {
		return concealed{fmt.Sprint(value)}
	}
	for key, entry := range entries {
		entries[key] = concealed{fmt.Sprint(entry)}
	}
	return entries
}
