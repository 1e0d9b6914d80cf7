package yamledit

import "maps"

// Get finds a value in maps within maps. A key with the value null is found.
func Get(values map[string]any, path Path) (value any, isFound bool) {
	value = values
	for _, name := range path {
		parent, _ := value.(map[string]any)
		if value, isFound = parent[name]; !isFound {
			return nil, false
		}
	}
	return value, true
}

// with gives a copy of the values that has the value at the path.
func with(values map[string]any, path Path, value any) map[string]any {
	if len(path) > 1 {
		child, _ := values[path[0]].(map[string]any)
		value = with(child, path[1:], value)
	}
	copied := map[string]any{}
	maps.Copy(copied, values)
	copied[path[0]] = value
	return copied
}

// without gives a copy that lacks the path, and each map above it that is then empty. Helm would take the bare key of
// such a map for null, and delete its defaults.
func without(values map[string]any, path Path) map[string]any {
	if _, isFound := Get(values, path); !isFound {
		return values
	}
	if len(path) > 1 {
		if child := without(values[path[0]].(map[string]any), path[1:]); len(child) > 0 {
			return with(values, path[:1], child)
		}
	}
	copied := maps.Clone(values)
	delete(copied, path[0])
	return copied
}
