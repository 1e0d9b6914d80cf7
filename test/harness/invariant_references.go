package harness

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"example.com/argo-cd-chart/internal/references"
)

// addedByServer matches what the server's pod adds to argocd-secret when it starts.
var addedByServer = regexp.MustCompile(`^Secret/argocd-secret (server\.secretkey|setup\.\w+)$`)

// checkReferences makes sure that whatever the object cannot do without is there.
func (i *inspection) checkReferences() {
	needed := references.OfObject(i.typed)
	if pod := i.podTemplate(); pod != nil {
		needed = append(references.OfPod(&pod.Spec), needed...)
	}
	for _, ref := range needed {
		if ref.Optional != nil && *ref.Optional {
			continue
		}
		id := ref.Kind + "/" + ref.Name
		target, found := i.release.lookup(ref.Kind, cmp.Or(ref.Namespace, i.namespace()), ref.Name)
		switch {
		case found:
			i.checkTarget(ref, target)
		case ref.Name == "":
			i.failf("refers to a %s without a name", ref.Kind)
		case !i.release.appearsAtRunTime(id):
			text := fmt.Sprintf("%s: needs %s, which is neither rendered nor declared with harness.Existing", i.id(), id)
			i.faults = append(i.faults, fault{text: text, missing: id})
		}
	}
}

func (i *inspection) checkTarget(ref references.Reference, target object) {
	for _, key := range ref.Keys {
		if _, found := target.entries()[key]; !found && !addedByServer.MatchString(target.id()+" "+key) {
			i.failf("needs key %q, which %s does not have", key, target.id())
		}
	}
	if service, ok := target.typed.(*corev1.Service); ok && ref.Port != (intstr.IntOrString{}) {
		if !slices.ContainsFunc(service.Spec.Ports, func(p corev1.ServicePort) bool {
			return ref.Port == intstr.FromString(p.Name) || ref.Port == intstr.FromInt32(p.Port)
		}) {
			i.failf("needs port %s, which %s does not have", &ref.Port, target.id())
		}
	}
}

// appearsAtRunTime knows what Kubernetes puts in every cluster and namespace, the Secret that no Argo CD is without,
// and those that the release's pods make.
func (r *rendered) appearsAtRunTime(id string) bool {
	switch id {
	case "ClusterRole/admin", "ClusterRole/edit", "ServiceAccount/default", "ConfigMap/kube-root-ca.crt", "Secret/argocd-secret":
		return true
	case "Secret/argocd-redis":
		return r.runs("redis-initial-password")
	case "Secret/argocd-repo-server-mtls":
		return r.runs("argocd-repo-server-mtls")
	}
	return false
}

// runs reports whether any container has this text in its command line or its task.
func (r *rendered) runs(text string) bool {
	return slices.ContainsFunc(r.objects, func(o object) bool {
		pod := o.podTemplate()
		return pod != nil && slices.ContainsFunc(containersOf(&pod.Spec), func(c corev1.Container) bool {
			words := slices.Concat(c.Command, c.Args)
			for _, variable := range c.Env {
				if variable.Name == "TASK" {
					words = append(words, variable.Value)
				}
			}
			return strings.Contains(strings.Join(words, " "), text)
		})
	})
}
