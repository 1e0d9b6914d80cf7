package argocd

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Argo CD's programs. A workload may have any name, so it is known by the program that it runs.
const (
	Controller               = "argocd-application-controller"
	Server                   = "argocd-server"
	Dex                      = "argocd-dex"
	RepoServer               = "argocd-repo-server"
	ApplicationSetController = "argocd-applicationset-controller"
)

// StandbyLabel is on the controller's second Deployment and its pods, which have all the labels of the first too.
const StandbyLabel = "argo-cd-chart/standby"

// A Workload is a Deployment or a StatefulSet in Argo CD's namespace.
type Workload struct {
	ID     string // Kind/name
	Labels map[string]string
	Pod    corev1.PodSpec
}

func readWorkload(object *unstructured.Unstructured) Workload {
	return Workload{object.GetKind() + "/" + object.GetName(), object.GetLabels(), decode[corev1.PodSpec](object, "spec", "template", "spec")}
}

// Program finds where a program runs. Both results are nil if it runs nowhere. A standby does not count.
func (in *Installation) Program(name string) (*Workload, *corev1.Container) {
	isProgram := func(word string) bool { return path.Base(word) == name }
	for i, workload := range in.Workloads {
		if workload.Labels[StandbyLabel] != "" {
			continue
		}
		for _, container := range workload.Pod.Containers {
			if words := slices.Concat(container.Command, container.Args); slices.ContainsFunc(words[:min(len(words), 3)], isProgram) {
				return &in.Workloads[i], &container
			}
		}
	}
	return nil, nil
}

// Runs tells whether a program has a workload.
func (in *Installation) Runs(program string) bool {
	workload, _ := in.Program(program)
	return workload != nil
}

var (
	argoCDsImage = regexp.MustCompile(`(?:^|/)argo-?cd:([^/@]+)(@.*)?$`)
	versionInTag = regexp.MustCompile(`^v[2-9]\.\d+(\.\d+)?`)
)

// readVersion takes an image of the user's own for a build of the Argo CD that the chart's label names.
func (in *Installation) readVersion() *semver.Version {
	var tags, labels []string
	for _, program := range []string{Server, Controller, RepoServer} {
		if workload, container := in.Program(program); workload != nil {
			labels = append(labels, workload.Labels["app.kubernetes.io/version"])
			if match := argoCDsImage.FindStringSubmatch(container.Image); match != nil {
				tags = append(tags, match[1])
			}
		}
	}
	for _, tag := range slices.Concat(tags, labels) {
		if version, err := semver.NewVersion(versionInTag.FindString(tag)); err == nil {
			return version
		}
	}
	return nil
}

// An Option is a setting that a program reads at its start, in each of its three spellings.
type Option struct{ Program, Flag, Variable, Param string }

var (
	applicationNamespaces    = Option{Controller, "--application-namespaces", "ARGOCD_APPLICATION_NAMESPACES", "application.namespaces"}
	applicationSetNamespaces = Option{ApplicationSetController, "--applicationset-namespaces",
		"ARGOCD_APPLICATIONSET_CONTROLLER_NAMESPACES", "applicationsetcontroller.namespaces"}
)

// Option gives the value that the program takes: the flag wins over the variable, and the variable over the parameter.
func (in *Installation) Option(option Option) string {
	value := in.Params[option.Param]
	_, container := in.Program(option.Program)
	if container == nil {
		return value
	}
	for _, variable := range container.Env {
		if variable.Name == option.Variable {
			value = cmp.Or(variable.Value, value)
		}
	}
	words := append(slices.Concat(container.Command, container.Args), "--")
	for i, word := range words {
		switch flag, given, hasValue := strings.Cut(word, "="); {
		case flag != option.Flag:
		case hasValue:
			value = given
		case strings.HasPrefix(words[i+1], "--"): // a switch
			value = "true"
		default:
			value = words[i+1]
		}
	}
	return value
}

// Watches tells whether the controller takes the Applications of a namespace. Others may be another Argo CD's.
func (in *Installation) Watches(namespace string) bool {
	return namespace == in.Namespace || isNamespaceIn(commaList(in.Option(applicationNamespaces)), namespace)
}

// WatchesSets tells the same of ApplicationSets.
func (in *Installation) WatchesSets(namespace string) bool {
	return namespace == in.Namespace || isNamespaceIn(commaList(in.Option(applicationSetNamespaces)), namespace)
}
