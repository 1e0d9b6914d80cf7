package harness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// signingKey is what the server adds to argocd-secret at its first start.
const signingKey = "server.secretkey"

// checkReferences makes sure that whatever the object cannot do without is there.
func (i *inspection) checkReferences() {
	for _, ref := range i.references() {
		if ref.optional != nil && *ref.optional {
			continue
		}
		id := ref.kind + "/" + ref.name
		target, found := i.release.lookup(ref.kind, cmp.Or(ref.namespace, i.namespace()), ref.name)
		switch {
		case found:
			i.checkTarget(ref, target)
		case ref.name == "":
			i.failf("refers to a %s without a name", ref.kind)
		case !i.release.appearsAtRunTime(id):
			text := fmt.Sprintf("%s: needs %s, which is neither rendered nor declared with harness.Existing", i.id(), id)
			i.faults = append(i.faults, fault{text: text, missing: id})
		}
	}
}

func (i *inspection) checkTarget(ref reference, target object) {
	for _, key := range ref.keys {
		if _, found := target.entries()[key]; !found && (target.id() != "Secret/argocd-secret" || key != signingKey) {
			i.failf("needs key %q, which %s does not have", key, target.id())
		}
	}
	if service, ok := target.typed.(*corev1.Service); ok && ref.port != (intstr.IntOrString{}) {
		if !slices.ContainsFunc(service.Spec.Ports, func(p corev1.ServicePort) bool {
			return ref.port == intstr.FromString(p.Name) || ref.port == intstr.FromInt32(p.Port)
		}) {
			i.failf("needs port %s, which %s does not have", &ref.port, target.id())
		}
	}
}

// appearsAtRunTime knows what Kubernetes puts in every namespace, the Secret that no Argo CD is without, and the one
// that the release makes for Redis.
func (r *rendered) appearsAtRunTime(id string) bool {
	switch id {
	case "ServiceAccount/default", "ConfigMap/kube-root-ca.crt", "Secret/argocd-secret":
		return true
	case "Secret/argocd-redis":
		return slices.ContainsFunc(r.objects, func(o object) bool {
			pod := o.podTemplate()
			return pod != nil && slices.ContainsFunc(containersOf(&pod.Spec), func(c corev1.Container) bool {
				return strings.Contains(strings.Join(slices.Concat(c.Command, c.Args), " "), "redis-initial-password")
			})
		})
	}
	return false
}
