package migrate

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/plan"
	"example.com/argo-cd-chart/internal/render"
)

// A rendering is what this chart makes of some values, as the plan sees it.
type rendering struct {
	*argocd.Installation
	notes string
}

func renderWith(request render.Request, values map[string]any) (*rendering, error) {
	request.Given = loader.MergeMaps(values, map[string]any{"strict": false})
	request.Omit = []string{"crds"}
	output, err := render.Chart(request)
	if err != nil {
		return nil, err
	}
	manifest, err := plan.Rendered(output.Documents, request.Namespace)
	if err != nil {
		return nil, err
	}
	return &rendering{manifest.Installation(), output.Notes}, nil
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
		namesKey := func(line string) bool { return strings.HasPrefix(strings.ReplaceAll(line, `"`, ""), key+":") }
		switch {
		case kind != "unread" && kind != "old-version" && kind != "not-a-switch":
			m.account.Warnings = append(m.account.Warnings, message)
		case !slices.ContainsFunc(m.account.Left, namesKey):
			m.account.Left = append(m.account.Left, strings.Replace(message, " `helm argo-cd migrate` rewrites old values.", "", 1)+m.whyItStays(key))
		}
	}
}
