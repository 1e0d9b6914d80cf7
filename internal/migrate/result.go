package migrate

import (
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/render"
)

// A rendering is what this chart makes of some values.
type rendering struct {
	objects []*unstructured.Unstructured
	notes   string
}

func renderWith(request render.Request, values map[string]any) (*rendering, error) {
	request.Given = loader.MergeMaps(values, map[string]any{"strict": false})
	request.Omit = []string{"crds"}
	output, err := render.Chart(request)
	result := &rendering{notes: output.Notes}
	for _, document := range output.Documents {
		objects, _ := ReadObjects([]byte(document.Text)) // What is no object, the plan refuses.
		result.objects = append(result.objects, objects...)
	}
	return result, err
}

// ReadObjects reads a manifest, or what `kubectl get` prints.
func ReadObjects(manifest []byte) (objects []*unstructured.Unstructured, err error) {
	decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(string(manifest)))
	for {
		object := &unstructured.Unstructured{}
		if err := decoder.Decode(&object.Object); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return objects, errors.New("a document is not a YAML map")
		}
		if list, err := object.ToList(); err == nil && object.IsList() {
			for i := range list.Items {
				objects = append(objects, &list.Items[i])
			}
		} else if object.GetKind() != "" {
			objects = append(objects, object)
		}
	}
}

// render gives this chart the file's values, with the `global` of a parent chart as Helm would.
func (m *migration) render() (*rendering, error) {
	values := m.values()
	if global, isSet := m.file.Values()["global"].(map[string]any); isSet && len(m.prefix) == 1 {
		shared := maps.Clone(global)
		maps.DeleteFunc(shared, func(name string, _ any) bool { return ruleOf(keyOf("global", name)).Kind == "" })
		values = loader.MergeMaps(values, map[string]any{"global": shared})
	}
	return renderWith(m.Chart, values)
}

var (
	warningLine = regexp.MustCompile(`(?m)^- (.*) \[([-\w]+):(\S+)\]$`)
	errorsPlace = regexp.MustCompile(`^execution error at \(.*?\): (the values cannot be used:)?`)
)

// judge has the chart say what is still wrong with the result, so that the account and the warnings cannot disagree.
func (m *migration) judge(rendered *rendering, refusal error) {
	filter := &hide.Filter{}
	filter.NoteValues(m.values())
	if refusal != nil {
		m.account.Left = append(m.account.Left, "The chart refuses the values. Correct them, and migrate the result again: "+
			filter.Message(errorsPlace.ReplaceAllString(refusal.Error(), "")))
		return
	}
	_, warnings, _ := strings.Cut(rendered.notes, "\nWARNINGS")
	for _, warning := range warningLine.FindAllStringSubmatch(warnings, -1) {
		message, kind, key := filter.Message(warning[1]), warning[2], warning[3]
		isNamed := slices.ContainsFunc(m.account.Left, func(line string) bool { return strings.HasPrefix(strings.ReplaceAll(line, `"`, ""), key+":") })
		switch {
		case isNamed:
		case kind == "unread" || kind == "old-version" || kind == "not-a-switch":
			m.account.Left = append(m.account.Left, strings.Replace(message, " `helm argo-cd migrate` rewrites old values.", "", 1)+m.whyItStays(key))
		default:
			m.account.Warnings = append(m.account.Warnings, message)
		}
	}
}
