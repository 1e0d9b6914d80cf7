package plan

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/version"

	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/references"
	"example.com/argo-cd-chart/internal/report"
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
	"PersistentVolumeClaim": {"spec.accessModes", "spec.volumeMode", "spec.selector", "spec.dataSource", "spec.dataSourceRef"},
}

const notImportable, importRemedy = "not-importable", "Leave it out, or upgrade with --take-ownership."

// refuse takes no object for what concerns the release as a whole.
func (p *Plan) refuse(id, object, problem, remedy string) {
	finding := report.Finding{ID: id, Problem: problem, Remedy: remedy}
	if object != "" {
		finding.Objects = []string{object}
	}
	p.Refused = append(p.Refused, finding)
}

// refuseField gives an object one finding, however many of its fields cannot change.
func (p *Plan) refuseField(o *object, change string) {
	if last := len(p.Refused) - 1; last >= 0 && slices.Contains(p.Refused[last].Objects, o.id) {
		p.Refused[last].Problem += "; " + change
		return
	}
	p.refuse("field-fixed", o.id, o.id+" "+change, o.remedyForFixedField())
}

// remedyForFixedField offers to delete only what holds no data.
func (o *object) remedyForFixedField() string {
	if o.entries() != nil || o.kind == "PersistentVolumeClaim" {
		return "Keep the value that it has."
	}
	command := fmt.Sprintf("kubectl delete %s %s", strings.ToLower(o.kind), o.GetName())
	if o.namespace != "" {
		command += " -n " + o.namespace
	}
	if o.kind == "StatefulSet" {
		command += " --cascade=orphan"
	}
	return "Keep the value that it has, or first run: " + command
}

// takeRefused records the differences that the API server refuses, and returns the others.
func (p *Plan) takeRefused(before, after *object, all []diff.Difference) (rest []diff.Difference) {
	if p.Cluster.tried(after) {
		return all
	}
	fixed := fixedFields[after.kind]
	if before.field("immutable") == true {
		fixed = slices.Concat(fixed, []string{"immutable", "data", "binaryData"})
	}
	for _, d := range all {
		switch why, isRefused := p.refusedAtTimes(before, after, d); {
		case isRefused || slices.ContainsFunc(fixed, func(field string) bool { return within(d.Path, field) }):
			p.refuseField(after, describe(d)+why)
		case after.kind == "Service" && d.Path == "spec.clusterIP":
			p.changeClusterIP(before, after, d)
		default:
			rest = append(rest, d)
		}
	}
	return rest
}

// refusedAtTimes knows the fields for which it depends on the values, the version of Kubernetes or the way of applying.
func (p *Plan) refusedAtTimes(before, after *object, d diff.Difference) (why string, isRefused bool) {
	both := func(text string, path ...string) bool {
		return before.text(path...) == text && after.text(path...) == text
	}
	switch field := after.kind + " " + d.Path; {
	case field == "PersistentVolumeClaim spec.storageClassName" && d.Before == nil:
		return " (unless that is the class it was given)", true
	case field == "PersistentVolumeClaim spec.storageClassName", field == "PersistentVolumeClaim spec.volumeName" && d.Before != nil:
		return "", true
	case field == "PersistentVolumeClaim spec.resources.requests.storage":
		earlier, _ := resource.ParseQuantity(fmt.Sprint(d.Before))
		later, err := resource.ParseQuantity(fmt.Sprint(d.After))
		return " (a claim cannot shrink)", err == nil && later.Cmp(earlier) < 0
	case field == "Service spec.loadBalancerClass":
		return "", both("LoadBalancer", "spec", "type")
	case field == "Service spec.ipFamilies" && d.After != nil && after.text("spec", "type") != "ExternalName":
		return " (the first family cannot change)", firstFamily(d.Before) != firstFamily(d.After)
	case field == "StatefulSet spec.revisionHistoryLimit":
		running, err := version.ParseGeneric(p.KubeVersion)
		return " (before Kubernetes 1.33)", err == nil && running.LessThan(version.MajorMinor(1, 33))
	case after.kind == "Deployment" && within(d.Path, "spec.strategy") && after.text("spec", "strategy", "type") == "Recreate":
		// A server-side apply removes only what it wrote, and leaves the API server's defaults.
		given, _ := before.field("spec", "strategy", "rollingUpdate").(map[string]any)
		return " (Helm 4 leaves rollingUpdate, which Recreate forbids)", p.ServerSide && len(given) < 2 && !both("Recreate", "spec", "strategy", "type")
	}
	return "", false
}

// firstFamily takes a Service that names none to have IPv4, as it does on most clusters.
func firstFamily(families any) any {
	if list, _ := families.([]any); len(list) > 0 {
		return list[0]
	}
	return "IPv4"
}

// madeByArgoCD are objects that exist without Helm's marks once a pod of the release has read them.
var madeByArgoCD = []string{"Secret/argocd-redis", "Secret/argocd-repo-server-mtls"}

// refuseKnownImport does without a cluster what Ask does with one.
func (p *Plan) refuseKnownImport(before *Manifest, o *object) {
	isRead := func(workload *object) bool {
		return slices.ContainsFunc(references.OfPod(workload.podSpec()), func(r references.Reference) bool {
			return r.Kind+"/"+r.Name == o.id && (r.Optional == nil || !*r.Optional)
		})
	}
	exists := slices.Contains([]string{"AppProject/default", "Secret/argocd-initial-admin-secret"}, o.id) ||
		slices.Contains(madeByArgoCD, o.id) && slices.ContainsFunc(sorted(before.objects), isRead)
	if exists && !o.isWritten && !p.Cluster.of(o).isSeen && !p.Cluster.tried(o) {
		p.refuse(notImportable, o.id, o.id+" has been made by Argo CD, and Helm cannot import it", importRemedy)
	}
}

// A Service keeps the address that it has, even "None", when its manifest stops naming one.
func (p *Plan) changeClusterIP(before, after *object, d diff.Difference) {
	line, newType := describe(d), after.text("spec", "type")
	needsAddress := newType == "NodePort" || newType == "LoadBalancer"
	switch {
	case newType == "ExternalName" || before.text("spec", "type") == "ExternalName":
		p.remark(after.id + " " + line)
	case d.After == nil && d.Before == "None" && needsAddress:
		p.refuseField(after, line+" (it stays headless, which a "+newType+" cannot be)")
	case d.After == nil:
		p.remark(after.id + " " + line + " (no effect until the Service is deleted and made again)")
	case d.Before == nil && d.After != "None":
		p.refuseField(after, line+" (unless that is the address it was given)")
	default:
		p.refuseField(after, line)
	}
}
