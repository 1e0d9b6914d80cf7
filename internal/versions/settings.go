package versions

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Setting is a key of the chart's values.
type Setting struct {
	Path   []string
	Value  any  // a text or a switch
	IsLine bool // Value is a line to add to the text at Path
}

// addThis is the remedy of a hit that has settings.
const addThis = "To keep today's behaviour, add to your values:"

func inConfigs(section, name string, value any) Setting {
	return Setting{Path: []string{"configs", section, name}, Value: value}
}

// asYAML writes each key as one line. The lines for one text go together, since a key can be set only once.
func asYAML(settings []Setting) (lines []string) {
	for i := 0; i < len(settings); i++ {
		path, value := settings[i].Path, settings[i].Value
		for settings[i].IsLine && i+1 < len(settings) && slices.Equal(settings[i+1].Path, path) {
			i++
			value = fmt.Sprint(value, "\n", settings[i].Value)
		}
		if text, isText := value.(string); isText {
			value = strconv.Quote(text) // YAML has all of Go's escapes.
		}
		lines = append(lines, fmt.Sprintf("%s: %v%s", strings.Join(path, ": {"), value, strings.Repeat("}", len(path)-1)))
	}
	return lines
}
