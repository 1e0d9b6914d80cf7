package plan

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/argo-cd-chart/internal/render"
)

// A Manifest is the objects of a release.
type Manifest struct {
	namespace  string
	objects    map[string]*object
	hooks      map[string]*object // only those that an upgrade runs
	holdsHooks bool               // `helm get manifest` leaves them out
}

func newManifest(namespace string) *Manifest {
	return &Manifest{namespace: namespace, objects: map[string]*object{}, hooks: map[string]*object{}}
}

// Read takes rendered YAML from any chart. Objects that name no namespace are in this one.
func Read(file []byte, namespace string) (*Manifest, error) {
	m := newManifest(namespace)
	if err := m.addFile(file); err != nil {
		return nil, err
	}
	if len(m.objects) == 0 {
		return nil, errors.New("it holds no objects. Check that `helm get manifest` succeeded")
	}
	return m, nil
}

// Rendered takes a render of a release in this namespace.
func Rendered(documents []render.Document, namespace string) (*Manifest, error) {
	m := newManifest(namespace)
	m.holdsHooks = true
	for _, document := range documents {
		if err := m.addFile([]byte(document.Text)); err != nil {
			return nil, fmt.Errorf("the output of %s: %w", document.Source, err)
		}
	}
	return m, nil
}

func (m *Manifest) addFile(file []byte) error {
	documents, err := parseFile(file)
	for _, document := range documents {
		if !m.add(document.fields) {
			return fmt.Errorf("the document from line %d is no Kubernetes object: each needs apiVersion, kind and metadata.name", document.line)
		}
	}
	return err
}

func (m *Manifest) add(fields map[string]any) (isObject bool) {
	o := newObject(fields, m.namespace)
	if _, hasItems := fields["items"]; hasItems && strings.HasSuffix(o.kind, "List") {
		items, _ := fields["items"].([]any)
		for _, item := range items {
			if fields, _ := item.(map[string]any); !m.add(fields) {
				return false
			}
		}
		return true
	}
	if events := o.annotation("helm.sh/hook"); events == "" {
		m.objects[o.key] = o
	} else if strings.Contains(events, "-upgrade") {
		m.hooks[o.key] = o
	}
	return o.kind != "" && o.GetAPIVersion() != "" && o.GetName()+o.GetGenerateName() != ""
}

func (o *object) holdsWarnings() bool {
	return o.kind == "ConfigMap" && strings.HasSuffix(o.GetName(), "-chart-warnings")
}

func (m *Manifest) warnings() (warnings []string) {
	for _, o := range sorted(m.objects) {
		if o.holdsWarnings() {
			warnings = append(warnings, strings.Split(strings.TrimSpace(o.text("data", "warnings")), "\n")...)
		}
	}
	return warnings
}

// AsLive gives the objects to a render, as those of its cluster. The chart keeps some of what it finds there.
func (m *Manifest) AsLive() (documents []string) {
	for _, o := range sorted(m.objects) {
		text, _ := json.Marshal(o.Object) // decoded JSON always encodes
		documents = append(documents, string(text))
	}
	return documents
}
