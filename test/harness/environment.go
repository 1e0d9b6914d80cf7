package harness

import (
	"regexp"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/internal/references"
)

// Env returns the value that the main container's process sees, or "" if it is unset. See Environment.
func (p *Pod) Env(name string) string { return p.Environment(p.Main().Name)[name] }

// Environment returns the variables that a container's process sees, through the release's ConfigMaps and Secrets.
// What only the cluster knows reads "<Secret/argocd-redis auth>" or "<status.podIP>".
func (p *Pod) Environment(container string) map[string]string {
	p.release.t.Helper()
	c := p.Container(container)
	environment := map[string]string{}
	for _, from := range c.EnvFrom {
		source := references.OfEnvFrom(from)
		if o, found := p.release.lookup(source.Kind, p.namespace, source.Name); found {
			for key, value := range o.entries() {
				environment[from.Prefix+key] = value
			}
		}
	}
	for _, variable := range c.Env {
		if variable.ValueFrom == nil {
			environment[variable.Name] = expand(variable.Value, environment)
		} else if value, set := p.resolve(variable.ValueFrom); set {
			environment[variable.Name] = value
		}
	}
	return environment
}

func (p *Pod) resolve(from *corev1.EnvVarSource) (value string, set bool) {
	switch {
	case from.FieldRef != nil && from.FieldRef.FieldPath == "metadata.namespace":
		return p.namespace, true
	case from.FieldRef != nil:
		return "<" + from.FieldRef.FieldPath + ">", true
	case from.ResourceFieldRef != nil:
		return "<" + from.ResourceFieldRef.Resource + ">", true
	}
	source, isKey := references.OfVariable(from)
	if !isKey {
		return "<unknown>", true
	}
	o, found := p.release.lookup(source.Kind, p.namespace, source.Name)
	if !found {
		return "<" + source.Kind + "/" + source.Name + " " + source.Keys[0] + ">", true
	}
	value, set = o.entries()[source.Keys[0]]
	return value, set
}

var expansion = regexp.MustCompile(`\$\$|\$\([^)]*\)`)

// expand replaces $(NAME) and $$ as the kubelet does.
func expand(text string, environment map[string]string) string {
	return expansion.ReplaceAllStringFunc(text, func(match string) string {
		if match == "$$" {
			return "$"
		}
		if value, set := environment[match[2:len(match)-1]]; set {
			return value
		}
		return match
	})
}
