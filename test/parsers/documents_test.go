//go:build slow

package parsers

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/dev/upstream"
)

// leaves has two values for each type that holds no others.
var leaves = map[string][2]any{
	"base64": {"YQ==", "Yg=="}, "bool": {true, false}, "goBool": {"true", "false"}, "int": {7, 8}, "integer": {"7", "8"},
	"number": {1.5, 2.5}, "string": {"a", "b"}, "text": {"a", "b"}, "yamlDuration": {"7s", "8s"},
}

var wrongShapes = [][2]any{{"a", "b"}, {7, 8}, {true, false}, {[]any{"a"}, []any{"b"}}, {tree{"zz": "a"}, tree{"zz": "b"}}}

// documents gives two values of a type that differ in one place. On the way there, a name or a shape may be wrong.
// It gives none if it ends at a field that takes anything, or at a word that Argo CD compares only later.
func (g generator) documents(typeName string, isTop bool) (made [2]any, exist bool) {
	if typeName == "any" {
		return made, false
	}
	var wrap func(any) any
	var inner string
	switch fields := g.rules.Types[typeName].Fields; {
	case strings.HasPrefix(typeName, "yaml "):
		inner, wrap = typeName[len("yaml "):], func(value any) any { return asYAML(value) }
	case strings.HasPrefix(typeName, "[]"):
		inner, wrap = typeName[len("[]"):], func(value any) any { return []any{value} }
	case strings.HasPrefix(typeName, "map "):
		inner, wrap = typeName[len("map "):], func(value any) any { return tree{"a/B": value} }
	case len(fields) > 0:
		field := pickKey(g, fields)
		name := g.spell(field)
		inner, wrap = fields[field], func(value any) any { return tree{name: value} }
	default:
		made, exist = leaves[typeName]
	}
	if wrap != nil {
		made, exist = g.documents(inner, isTop && strings.HasPrefix(typeName, "yaml "))
		made = [2]any{wrap(made[0]), wrap(made[1])}
	}
	if exist && !isTop && g.IntN(8) == 0 {
		made = pick(g, wrongShapes)
	}
	return made, exist
}

func (g generator) someDocuments(typeName string) [2]any {
	for {
		if made, exist := g.documents(typeName, true); exist {
			return made
		}
	}
}

func asYAML(value any) string {
	text, err := yaml.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// documentKeys gives the entries of a ConfigMap that hold YAML, with a name for the free part of each key.
func (g generator) documentKeys(configMap string, except ...string) data {
	keys := maps.Clone(g.rules.ConfigMaps[configMap].Keys)
	for pattern, typeName := range g.rules.ConfigMaps[configMap].Patterns {
		keys[strings.Replace(pattern, "*", "Pod", 1)] = typeName
	}
	maps.DeleteFunc(keys, func(key, typeName string) bool {
		return !strings.HasPrefix(typeName, "yaml ") || slices.Contains(except, strings.TrimSuffix(key, ".Pod"))
	})
	return keys
}

func TestDocumentsOfArgoCDsSettings(t *testing.T) {
	t.Parallel()
	g := newGenerator(t)
	keys := g.documentKeys("argocd-cm", "additionalUrls", "dex.config")
	agree(t, func() (made trial) {
		key := g.pickByType(keys)
		for i, text := range g.someDocuments(keys[key]) {
			made[i].values, made[i].question = at(text, "configs", "cm", key), question{Reader: "argocd-cm", Data: data{key: text.(string)}}
		}
		return made
	}, askArgoCD(t))
}

func TestNotifications(t *testing.T) {
	t.Parallel()
	g := newGenerator(t)
	// These are read elsewhere, need a real key, or keep their settings where they cannot be seen.
	keys := g.documentKeys("argocd-notifications-cm", "context", "defaultTriggers", "service.github", "service.email", "service.nats")
	agree(t, func() (made trial) {
		key := pick(g, []string{g.pickByType(keys), "template.Pod", "trigger.Pod", "subscriptions", g.pickByType(keys)})
		for i, text := range g.someDocuments(keys[key]) {
			made[i].values = at(text, "notifications", "triggers", key)
			made[i].question = question{Reader: "argocd-notifications-cm", Data: data{key: text.(string)}}
		}
		return made
	}, askArgoCD(t))
}

func TestConnectorsOfDex(t *testing.T) {
	t.Parallel()
	g := newGenerator(t)
	delete(g.rules.Connectors, "mockCallback") // It has no settings.
	agree(t, func() (made trial) {
		kind := pickKey(g, g.rules.Connectors)
		for i, config := range g.someDocuments(g.rules.Connectors[kind]) {
			made[i].values = at(asYAML(tree{"connectors": []tree{{"type": kind, "config": config}}}), "configs", "cm", "dex.config")
			made[i].question = question{Data: data{"Type": kind, "Config": asJSON(config)}}
		}
		return made
	}, func(questions []question) []answer { return ask[answer](t, "dex", questions) })
}

func TestClustersAndRepositories(t *testing.T) {
	t.Parallel()
	g := newGenerator(t)
	agree(t, func() (made trial) {
		if g.IntN(2) == 0 {
			for i, config := range g.someDocuments("v1alpha1.ClusterConfig") {
				made[i].values = at(tree{"server": "https://a", "config": config}, "configs", "clusterCredentials", "a")
				made[i].question = question{Reader: "cluster", Data: data{"server": "https://a", "config": asJSON(config)}}
			}
			return made
		}
		section := pick(g, []string{"repositories", "credentialTemplates"})
		fields := maps.Clone(g.rules.Types[pick(g, []string{section, "repositories"})].Fields)
		for _, fixed := range []string{"name", "type", "url"} {
			delete(fields, fixed)
		}
		field := g.pickByType(fields)
		texts, _ := g.texts(fields[field])
		field = g.spell(field)
		for i, text := range texts {
			entries := data{"url": "https://a", field: text}
			made[i].values = at(entries, "configs", section, "a")
			made[i].question = question{Reader: data{"repositories": "repository", "credentialTemplates": "repo-creds"}[section], Data: entries}
		}
		return made
	}, askArgoCD(t))
}

// readAs answers as a reader that decodes each question's one document in this process.
func readAs(decode func(reader string, document []byte) (any, error)) func([]question) []answer {
	return func(questions []question) (answers []answer) {
		for _, q := range questions {
			if result, err := decode(q.Reader, []byte(q.Data["document"])); err != nil {
				answers = append(answers, answer{Error: err.Error()})
			} else {
				answers = append(answers, answer{Result: asJSON(result)})
			}
		}
		return answers
	}
}

func TestSecurityContexts(t *testing.T) {
	t.Parallel()
	g := newGenerator(t)
	agree(t, func() (made trial) {
		place := pick(g, []string{"securityContext", "containerSecurityContext"})
		for i, context := range g.someDocuments(pick(g, []string{"v1.PodSecurityContext", "v1.SecurityContext"})) {
			made[i].values, made[i].question = at(context, "server", place), question{Reader: place, Data: data{"document": asJSON(context)}}
		}
		return made
	}, readAs(func(place string, document []byte) (any, error) {
		context := map[string]any{"securityContext": new(corev1.PodSecurityContext), "containerSecurityContext": new(corev1.SecurityContext)}[place]
		return context, json.Unmarshal(document, context)
	}))
}

func TestCustomResources(t *testing.T) {
	t.Parallel()
	g := newGenerator(t)
	schemas := map[string]schemaOfSpec{}
	for _, kind := range []string{"Application", "ApplicationSet", "AppProject"} {
		var crd apiextensionsv1.CustomResourceDefinition
		require.NoError(t, upstream.ReadYAML(fmt.Sprintf("manifests/crds/%s-crd.yaml", strings.ToLower(kind)), &crd))
		schemas[kind] = newSchemaOfSpec(t, crd)
	}
	agree(t, func() (made trial) {
		kind := pickKey(g, schemas)
		for i, spec := range g.someDocuments("v1alpha1." + kind + "Spec") {
			made[i].values = tree{"rawObjects": []tree{{"apiVersion": "argoproj.io/v1alpha1", "kind": kind, "metadata": tree{"name": "a"}, "spec": spec}}}
			made[i].question = question{Reader: kind, Data: data{"document": asJSON(spec)}}
		}
		return made
	}, readAs(func(kind string, document []byte) (spec any, err error) {
		if err := json.Unmarshal(document, &spec); err != nil {
			return nil, err
		}
		pruning.Prune(spec, schemas[kind].structural, false)
		for _, problem := range schemas[kind].validator.Validate(spec).Errors {
			// The documents have no other field, required or not, and know no list of choices.
			if strings.Contains(problem.Error(), "must be of type") {
				return nil, problem
			}
		}
		return spec, nil
	}))
}

type schemaOfSpec struct {
	structural *schema.Structural
	validator  validation.SchemaValidator
}

func newSchemaOfSpec(t *testing.T, crd apiextensionsv1.CustomResourceDefinition) schemaOfSpec {
	spec := crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"]
	var internal apiextensions.JSONSchemaProps
	require.NoError(t, apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(&spec, &internal, nil))
	structural, err := schema.NewStructural(&internal)
	require.NoError(t, err)
	validator, _, err := validation.NewSchemaValidator(&internal)
	require.NoError(t, err)
	return schemaOfSpec{structural, validator}
}
