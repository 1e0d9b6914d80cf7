package harness

import (
	"fmt"
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/render"
)

// garbleMarkers are what Go prints for a value that a template failed to turn into text.
var garbleMarkers = []string{"<no value>", "<nil>", "%!", "map["}

// garbleMarkersAbsentFrom leaves out the markers that the user wrote, since those are just text.
func garbleMarkersAbsentFrom(request render.Request) []string {
	values, _ := request.MergedValues() // the render has parsed them already
	return slices.DeleteFunc(slices.Clone(garbleMarkers), func(marker string) bool {
		_, found := findText(values, marker)
		return found
	})
}

func (i *inspection) checkText(markers []string) {
	for _, marker := range markers {
		path, found := findText(i.Object, marker)
		if found {
			i.failf("%s holds %q", strings.TrimPrefix(path, "."), marker)
		} else if i.GetKind() == "Secret" { // base64 hides it from findText
			for key, value := range i.entries() {
				if strings.Contains(value, marker) {
					i.failf("data.%s holds %q", key, marker)
				}
			}
		}
	}
}

// findText returns the path of a key or string that holds the marker.
func findText(value any, marker string) (path string, found bool) {
	switch value := value.(type) {
	case string:
		return "", strings.Contains(value, marker)
	case []any:
		for index, item := range value {
			if rest, found := findText(item, marker); found {
				return fmt.Sprintf("[%d]%s", index, rest), true
			}
		}
	case map[string]any:
		for key, item := range value {
			if rest, found := findText(item, marker); found || strings.Contains(key, marker) {
				return "." + key + rest, true
			}
		}
	}
	return "", false
}
