// Command components copies the keys of files/traits.yaml to the two readers that may be unable to open it: the
// helpers that parent charts call, and the harness. Run it from the root of the repository.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/format"
	"log"
	"os"
	"strings"

	"example.com/argo-cd-chart/dev/components"
)

const (
	templateFile = "charts/argo-cd/charts/engine/templates/_util/_component-keys.tpl"
	harnessFile  = "test/harness/component_keys.go"
)

func main() {
	log.SetFlags(0)
	all, err := components.Read()
	if err != nil {
		log.Fatal(err)
	}
	files, err := generate(all)
	if err != nil {
		log.Fatal(err)
	}
	for path, text := range files {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the text of each file, by its path.
func generate(all []components.Component) (map[string]string, error) {
	template, err := forTemplates(all)
	if err != nil {
		return nil, err
	}
	source, err := forHarness(all)
	return map[string]string{templateFile: template, harnessFile: source}, err
}

const keysTemplate = `{{/*
Generated from files/traits.yaml by ` + "`make generate`" + `. Do not edit.
The keys of the components, as JSON, without the hooks and Redis HA. A context that a parent chart makes has no files.
*/}}
{{- define "argocd.componentKeys" -}}
%s
{{- end }}
`

func forTemplates(all []components.Component) (string, error) {
	var keys []string
	for _, component := range all {
		if component.IsPlain() {
			keys = append(keys, component.Key)
		}
	}
	list, err := json.MarshalIndent(keys, "", "  ")
	return fmt.Sprintf(keysTemplate, list), err
}

const harnessSource = `// Code generated from files/traits.yaml by make generate. DO NOT EDIT.

package harness

// The chart's components.
const (
%s)

var componentsByFolder = map[string]Component{
%s}
`

// irregularNames has the constants whose keys are no Go names.
var irregularNames = map[string]string{"redis-ha": "RedisHA", "redis-ha.haproxy": "HAProxy"}

func forHarness(all []components.Component) (string, error) {
	var constants, folders strings.Builder
	isTaken := map[string]bool{}
	for _, component := range all {
		if component.IsHook {
			continue
		}
		if component.Folder == "" {
			return "", fmt.Errorf("the component %s is half added: it has no `folder` in %s", component.Key, components.Table)
		}
		name := cmp.Or(irregularNames[component.Key], strings.ToUpper(component.Key[:1])+component.Key[1:])
		fmt.Fprintf(&constants, "%s Component = %q\n", name, component.Key)
		if !isTaken[component.Folder] {
			fmt.Fprintf(&folders, "%q: %s,\n", component.Folder, name)
		}
		isTaken[component.Folder] = true
	}
	source, err := format.Source(fmt.Appendf(nil, harnessSource, &constants, &folders))
	if err != nil {
		return "", fmt.Errorf("a key of %s is no Go name. Write it in camel case: %w", components.Table, err)
	}
	return string(source), nil
}
