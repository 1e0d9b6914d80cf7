package effects_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/effects"
)

// object takes "Kind/name", which further metadata may follow.
func object(head, fields string) string {
	kind, metadata, _ := strings.Cut(head, "/")
	version := "v1"
	if strings.HasPrefix(kind, "App") {
		version = "argoproj.io/v1alpha1"
	} else if kind == "Deployment" {
		version = "apps/v1"
	}
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s}, %s}", version, kind, metadata, fields)
}

func entries(id, data string) string {
	if strings.HasPrefix(id, "Secret/") {
		return object(id, "stringData: {"+data+"}")
	}
	return object(id, "data: {"+data+"}")
}

func settings(data string) string { return entries("ConfigMap/argocd-cm", data) }
func params(data string) string   { return entries("ConfigMap/argocd-cmd-params-cm", data) }

func policy(lines ...string) string {
	return entries("ConfigMap/argocd-rbac-cm", fmt.Sprintf("policy.csv: %q", strings.Join(lines, "\n")))
}

func secret(kind, name, data string) string {
	return entries("Secret/"+name+", labels: {argocd.argoproj.io/secret-type: "+kind+"}", data)
}

// A change writes objects to a whole installation, and deletes those that begin with "-".
func change(t *testing.T, running []string, changes ...string) effects.Effects {
	t.Helper()
	parse := func(texts []string) (written, deleted []*unstructured.Unstructured) {
		for _, text := range texts {
			o := &unstructured.Unstructured{}
			require.NoError(t, yaml.Unmarshal([]byte(strings.TrimPrefix(text, "-")), o), text)
			if strings.HasPrefix(text, "-") {
				deleted = append(deleted, o)
			} else {
				written = append(written, o)
			}
		}
		return written, deleted
	}
	objects, _ := parse(running)
	before := argocd.Read("argocd", objects)
	before.IsWhole = true
	return effects.Of(before, before.With(parse(changes)))
}

// losses gives each finding as "ID object: Applications".
func losses(found effects.Effects) (all []string) {
	for _, finding := range found.Lost {
		all = append(all, strings.TrimSuffix(fmt.Sprintf("%s %s: %s", finding.ID, strings.Join(finding.Objects, " "), strings.Join(finding.Applications, " ")), ": "))
	}
	return all
}
