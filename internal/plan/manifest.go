package plan

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/hide"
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
	text, err := asText(file)
	if err != nil {
		return nil, err
	}
	text, m.holdsHooks = withoutReport(text)
	if err := m.addFile(text); err != nil {
		return nil, err
	}
	if len(m.objects) == 0 {
		return nil, errors.New("it holds no objects. Check that `helm get manifest` succeeded")
	}
	return m, nil
}

// Stored takes the objects and hooks of a revision that Helm has stored. There may be none.
func Stored(objects []byte, namespace string) (*Manifest, error) {
	return Rendered([]render.Document{{Source: "the stored release", Text: string(objects)}}, namespace)
}

// Rendered takes a render of a release in this namespace.
func Rendered(documents []render.Document, namespace string) (*Manifest, error) {
	m := newManifest(namespace)
	m.holdsHooks = true
	for _, document := range documents {
		if err := m.addFile(document.Text); err != nil {
			return nil, fmt.Errorf("the output of %s: %w", document.Source, err)
		}
	}
	return m, nil
}

func (m *Manifest) addFile(text string) error {
	documents, err := parseFile(text)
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
	m.addProjectIn(o)
	if events := o.annotation("helm.sh/hook"); events == "" {
		if known := m.objects[o.key]; known == nil || !known.isWritten {
			m.objects[o.key] = o
		}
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

// Objects gives those that Helm applies, without the hooks.
func (m *Manifest) Objects() []*unstructured.Unstructured { return unstructuredOf(ofHelm(m.objects)) }

// NoteIn tells a filter which texts of the manifest a message may repeat.
func (m *Manifest) NoteIn(filter *hide.Filter) {
	for _, o := range slices.Concat(sorted(m.objects), sorted(m.hooks)) {
		o.noteIn(filter)
	}
}

// Note does the same for one object, of a manifest or of a cluster.
func Note(filter *hide.Filter, fields map[string]any) { newObject(fields, "").noteIn(filter) }

// noteIn leaves out what is itself a message, the status and the warnings, and what the chart's files already say.
func (o *object) noteIn(filter *hide.Filter) {
	if o.holdsWarnings() || o.kind == "CustomResourceDefinition" {
		filter.NoteName(o.GetName())
		return
	}
	fields := maps.Clone(o.Object)
	delete(fields, "status")
	if metadata, isMap := fields["metadata"].(map[string]any); isMap {
		metadata = maps.Clone(metadata)
		delete(metadata, "managedFields")
		fields["metadata"] = metadata
	}
	if o.kind == "Secret" {
		fields["data"] = o.entries()
	}
	filter.Note(fields)
}
