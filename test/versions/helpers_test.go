package versions_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/versions"
)

// A step goes from Argo CD 2.14 to 3.6 unless it says otherwise. Its texts are manifests.
type step struct {
	from, to         string
	both, now, after string
	hasNoCluster     bool
}

func (s step) installations(t require.TestingT) (before, after *argocd.Installation) {
	read := func(version, own string) *argocd.Installation {
		// Of two objects with one name, the later counts.
		manifests := settings("") + runs(argocd.Server, "") + runs(argocd.Controller, "") + s.both + own
		in := argocd.Read("argocd", parse(t, strings.ReplaceAll(manifests, "VERSION_HERE", version)))
		in.IsWhole = !s.hasNoCluster
		return in
	}
	return read(cmp.Or(s.from, "2.14.21"), s.now), read(cmp.Or(s.to, "3.6.7"), s.after)
}

func (s step) hits(t *testing.T) map[string]versions.Hit {
	return byID(versions.Between(s.installations(t)))
}

func byID(hits []versions.Hit) map[string]versions.Hit {
	found := map[string]versions.Hit{}
	for _, hit := range hits {
		found[hit.ID] = hit
	}
	return found
}

func parse(t require.TestingT, manifests string) (objects []*unstructured.Unstructured) {
	for _, document := range strings.Split(manifests, "---\n")[1:] {
		object := &unstructured.Unstructured{}
		require.NoError(t, yaml.Unmarshal([]byte(document), object), document)
		objects = append(objects, object)
	}
	return objects
}

// object takes a name that further metadata may follow.
func object(apiVersion, kind, name, fields string) string {
	return fmt.Sprintf("---\n{apiVersion: %s, kind: %s, metadata: {name: %s}, %s}\n", apiVersion, kind, name, fields)
}

func configMap(name, entries string) string {
	return object("v1", "ConfigMap", name, "data: {"+entries+"}")
}
func settings(entries string) string { return configMap("argocd-cm", entries) }
func params(entries string) string   { return configMap("argocd-cmd-params-cm", entries) }

func policy(lines ...string) string { return policyWith("", lines...) }

func policyWith(entries string, lines ...string) string {
	return configMap("argocd-rbac-cm", fmt.Sprintf("policy.csv: %q, %s", strings.Join(lines, "\n"), entries))
}

func secret(secretType, name, entries string) string {
	return object("v1", "Secret", name+", labels: {argocd.argoproj.io/secret-type: "+secretType+"}", "stringData: {"+entries+"}")
}

func runs(program, container string) string { return runsIn(program, container, "") }

func runsIn(program, container, pod string) string {
	if container != "" {
		container += ","
	}
	return object("apps/v1", "Deployment", program, fmt.Sprintf(
		"spec: {template: {spec: {containers: [{%s command: [%s], image: 'quay.io/argoproj/argocd:vVERSION_HERE'}], %s}}}", container, program, pod))
}

func argo(kind, name, spec string) string {
	return object("argoproj.io/v1alpha1", kind, name, "spec: {"+spec+"}")
}
func app(name, spec string) string        { return argo("Application", name, spec) }
func appFrom(name, address string) string { return app(name, "source: {repoURL: '"+address+"'}") }

func appHolding(name, spec, resources string) string {
	return object("argoproj.io/v1alpha1", "Application", name, "spec: {"+spec+"}, status: {resources: ["+resources+"]}")
}

// set also makes one Application, NAME-1.
func set(name, spec string) string {
	return argo("ApplicationSet", name, spec) + app(name+"-1, ownerReferences: [{kind: ApplicationSet, name: "+name+"}]", "")
}
