package main

// openGeneratorTemplates lets each ApplicationSet generator's `template` hold anything, and tells whether
// there was one. Those copies of the Application schema are nine tenths of that CRD.
func openGeneratorTemplates(node any, inGenerators bool) (found bool) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			found = openGeneratorTemplates(item, inGenerators) || found
		}
	case map[string]any:
		for key, child := range node {
			if inGenerators && key == "template" {
				node[key] = map[string]any{"type": "object", "x-kubernetes-preserve-unknown-fields": true}
				found = true
			} else {
				found = openGeneratorTemplates(child, inGenerators || key == "generators") || found
			}
		}
	}
	return found
}
