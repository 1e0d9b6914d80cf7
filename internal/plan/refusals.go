package plan

import (
	"slices"

	"example.com/argo-cd-chart/internal/diff"
)

// fixedFields cannot change once an object of the kind exists.
var fixedFields = map[string][]string{
	"Deployment":            {"spec.selector"},
	"DaemonSet":             {"spec.selector"},
	"ReplicaSet":            {"spec.selector"},
	"StatefulSet":           {"spec.selector", "spec.serviceName", "spec.volumeClaimTemplates", "spec.podManagementPolicy"},
	"Job":                   {"spec.selector", "spec.template"},
	"RoleBinding":           {"roleRef"},
	"ClusterRoleBinding":    {"roleRef"},
	"Secret":                {"type"},
	"PersistentVolumeClaim": {"spec.accessModes", "spec.volumeMode", "spec.selector"},
}

// takeRefused records the differences that the API server refuses, and returns the others.
func (p *Plan) takeRefused(before, after *object, all []diff.Difference) (rest []diff.Difference) {
	fixed := fixedFields[after.kind]
	if before.field("immutable") == true {
		fixed = slices.Concat(fixed, []string{"immutable", "data", "binaryData"})
	}
	for _, d := range all {
		if slices.ContainsFunc(fixed, func(field string) bool { return within(d.Path, field) }) {
			p.Refused = append(p.Refused, after.id+" "+p.describe(d))
		} else if after.kind == "Service" && d.Path == "spec.clusterIP" {
			p.changeClusterIP(before, after, d)
		} else {
			rest = append(rest, d)
		}
	}
	return rest
}

// A Service keeps the address that it has, even "None", when its manifest stops naming one.
func (p *Plan) changeClusterIP(before, after *object, d diff.Difference) {
	line, newType := after.id+" "+p.describe(d), after.text("spec", "type")
	needsAddress := newType == "NodePort" || newType == "LoadBalancer"
	switch {
	case newType == "ExternalName" || before.text("spec", "type") == "ExternalName":
		p.Changes = append(p.Changes, line)
	case d.After == nil && d.Before == "None" && needsAddress:
		p.Refused = append(p.Refused, line+" (it stays headless, which a "+newType+" cannot be)")
	case d.After == nil:
		p.Changes = append(p.Changes, line+" (no effect until the Service is deleted and made again)")
	case d.Before == nil && d.After != "None":
		p.Refused = append(p.Refused, line+" (unless that is the address it was given)")
	default:
		p.Refused = append(p.Refused, line)
	}
}
