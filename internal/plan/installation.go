package plan

import (
	"maps"
	"regexp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/argocd"
)

// argoCDsNamespace is that of the release, unless namespaceOverride has moved Argo CD.
func (m *Manifest) argoCDsNamespace() string {
	for _, o := range m.objects {
		if o.kind == "ConfigMap" && o.GetName() == "argocd-cm" {
			return o.namespace
		}
	}
	return m.namespace
}

// Installation gives the Argo CD that a manifest makes by itself.
func (m *Manifest) Installation() *argocd.Installation {
	nothing := newManifest(m.namespace)
	return new(Plan).changed(argocd.Read(m.argoCDsNamespace(), nil), nothing, m, nil)
}

// running gives the Argo CD of the cluster. The manifest stands in for what cannot be seen there.
func (p *Plan) running(before *Manifest) *argocd.Installation {
	if p.Cluster == nil {
		return before.Installation()
	}
	observed := p.Cluster.installation
	var unobserved []*unstructured.Unstructured
	for _, o := range before.objects {
		isUnread := slices.ContainsFunc(observed.Unread, func(unread argocd.Unread) bool { return unread.Kind == o.kind })
		if isUnread || o.kind == "Namespace" {
			unobserved = append(unobserved, o.placed())
		}
	}
	return observed.With(unobserved, nil)
}

// changed gives an installation as Helm, the chart's tasks and Kubernetes leave it.
func (p *Plan) changed(in *argocd.Installation, before, after *Manifest, deleted []*object) *argocd.Installation {
	var written, gone []*unstructured.Unstructured
	for _, o := range sorted(after.objects) {
		written = append(written, p.outcome(in, before.objects[o.key], o)...)
	}
	for _, o := range deleted {
		gone = append(append(gone, o.placed()), o.secretMade().list()...)
		for _, other := range in.Objects {
			isOwner := func(owner metav1.OwnerReference) bool { return owner.Kind == o.kind && owner.Name == o.GetName() }
			if other.GetNamespace() == o.namespace && slices.ContainsFunc(other.GetOwnerReferences(), isOwner) {
				gone = append(gone, other)
			}
		}
	}
	in = in.With(written, gone)
	return in.With(writtenBySetup(in, before, after), nil)
}

// outcome gives what the upgrade writes for one object of the new manifest.
func (p *Plan) outcome(in *argocd.Installation, earlier, later *object) []*unstructured.Unstructured {
	answer := p.Cluster.of(later)
	switch {
	case answer.result != nil:
		return append(answer.result.list(), later.secretMade().list()...)
	case answer.isLeftAlone:
		return nil
	case later.isWritten && earlier == later: // No hook runs.
		return nil
	case later.isWritten:
		return list(writtenProject(earlier, later, in.Projects[later.GetName()].Object))
	case answer.live != nil && later.entries() != nil:
		return list(withEntries(answer.live.raw(), earlier.raw(), later.raw()))
	}
	return append(later.list(), later.secretMade().list()...)
}

// withEntries gives a ConfigMap or a Secret after one of its writers has gone from one manifest to another.
func withEntries(live, earlier, later *unstructured.Unstructured) *unstructured.Unstructured {
	entries := argocd.Entries(live)
	for key := range argocd.Entries(earlier) {
		delete(entries, key)
	}
	maps.Copy(entries, argocd.Entries(later))

	result := live.DeepCopy()
	delete(result.Object, "data")
	_ = unstructured.SetNestedStringMap(result.Object, entries, "stringData") // It fails only below a field that is no map.
	return result
}

// writtenBySetup gives the objects that Helm shares with Argo CD, with the entries that the container `setup` puts there.
func writtenBySetup(in *argocd.Installation, before, after *Manifest) (written []*unstructured.Unstructured) {
	earlier := before.setupManifests()
	for name, later := range after.setupManifests() {
		if live := in.Object(later.GetKind(), later.GetName()); live != nil {
			written = append(written, withEntries(live, earlier[name], later))
		}
	}
	return written
}

func (m *Manifest) setupManifests() map[string]*unstructured.Unstructured {
	manifests := map[string]*unstructured.Unstructured{}
	for _, o := range m.objects {
		if o.kind == "Secret" && o.GetName() == "argocd-setup" {
			for name, text := range argocd.Entries(o.raw()) {
				fields, _ := parseDocument(text, 1) // The chart has printed it.
				manifests[name] = &unstructured.Unstructured{Object: fields}
			}
		}
	}
	return manifests
}

var remoteText, remoteField = regexp.MustCompile(`\{\{ index \. "[^"]*" \| toJson \}\}`), regexp.MustCompile(`^\{\{.*\}\}$`)

// secretMade gives the Secret that an ExternalSecret makes, with a valid text for each that is fetched. It is nil for other objects.
func (o *object) secretMade() *object {
	data, _, _ := unstructured.NestedStringMap(o.Object, "spec", "target", "template", "data")
	if o.kind != "ExternalSecret" || data == nil {
		return nil
	}
	data["config"] = remoteField.ReplaceAllString(remoteText.ReplaceAllString(data["config"], `"AAAA"`), `{"bearerToken": "fetched"}`)
	secret := newObject(map[string]any{"apiVersion": "v1", "kind": "Secret", "metadata": map[string]any{
		"name": o.text("spec", "target", "name"), "labels": o.field("spec", "target", "template", "metadata", "labels")}}, o.namespace)
	_ = unstructured.SetNestedStringMap(secret.Object, data, "stringData")
	return secret
}

// placed gives an object with its namespace spelt out, since the release's may not be Argo CD's.
func (o *object) placed() *unstructured.Unstructured {
	if o.GetNamespace() == o.namespace {
		return o.raw()
	}
	placed := o.DeepCopy()
	placed.SetNamespace(o.namespace)
	return placed
}

// list has the object, or nothing for nil.
func (o *object) list() []*unstructured.Unstructured {
	if o == nil {
		return nil
	}
	return list(o.placed())
}

func list(objects ...*unstructured.Unstructured) []*unstructured.Unstructured { return objects }
