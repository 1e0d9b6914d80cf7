//go:build slow

package deadvalues

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/render"
	"example.com/argo-cd-chart/test/harness"
)

// output renders without the harness's invariants, since a sentinel is no valid label selector or port.
// It leaves out warnings and checksums, which can change with a value that has no effect.
func output(omit []string, layers ...string) (string, error) {
	rendered, err := render.Chart(request(omit, layers))
	var all strings.Builder
	for _, document := range rendered.Documents {
		text, err := effects.Get(document.Text, func() (string, error) { return effectOf(document.Text) })
		if err != nil {
			return "", err
		}
		all.WriteString(text)
	}
	return all.String(), err
}

// notes hold the warnings.
func notes(layers ...string) (string, error) {
	rendered, err := render.Chart(request(slowFolders, layers))
	return rendered.Notes, err
}

func request(omit, layers []string) render.Request {
	return render.Request{
		ChartDir: harness.ChartDir(), Release: "prod", Namespace: "argocd", KubeVersion: render.DefaultKubeVersion,
		Omit: omit, Values: layers, HasCluster: true,
	}
}

var (
	effects  render.Memo[string, string]
	checksum = regexp.MustCompile(`"checksum/[^"]+":"[0-9a-f]+"`)
)

func effectOf(document string) (string, error) {
	text, err := yaml.YAMLToJSON([]byte(document))
	if err != nil {
		return "", err
	}
	var object struct {
		Kind     string
		Metadata struct{ Name string }
		Data     map[string]string
	}
	if err := json.Unmarshal(text, &object); err != nil || strings.HasSuffix(object.Metadata.Name, "-chart-warnings") {
		return "", err
	}
	if object.Kind == "Secret" {
		for _, name := range slices.Sorted(maps.Keys(object.Data)) {
			plain, err := base64.StdEncoding.DecodeString(object.Data[name])
			if err != nil {
				return "", err
			}
			text = append(append(text, ' '), plain...)
		}
	}
	return checksum.ReplaceAllString(string(text), "") + "\n", nil
}
