//go:build slow

package oldcharts

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
)

// A meaning is all that users and Argo CD see of an installation, as facts by name. A fact that is not so is absent.
type meaning map[string]string

// Argo CD writes the first into every cluster. Chart 5 wrote the second for no address.
var saysNothing = regexp.MustCompile(`,?"tlsClientConfig":\{"insecure":false\}|"argocdUrl":null,?`)

// state takes YAML by what it says, and not by its spelling.
func (m meaning) state(name string, value any) {
	if text, isText := value.(string); isText && !strings.HasSuffix(name, ".csv") {
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			value = text
		}
	}
	written, _ := json.Marshal(value)
	written = saysNothing.ReplaceAll(written, nil)
	if fact := strings.Trim(string(written), `"`); !slices.Contains([]string{"", "null", "{}", "[]"}, fact) {
		m[name] = fact
	}
}

func (m meaning) stateEach(prefix string, entries map[string]string) {
	for name, value := range entries {
		m.state(prefix+" "+name, value)
	}
}

func field(object any, path ...string) any {
	fields, _ := object.(map[string]any)
	value, _, _ := unstructured.NestedFieldNoCopy(fields, path...)
	return value
}

func items(object any, path ...string) []any {
	list, _ := field(object, path...).([]any)
	return list
}

func meaningOf(in *argocd.Installation) meaning {
	m := meaning{}
	m.settings(in)
	m.credentials(in)
	for _, object := range in.Objects {
		id := object.GetKind() + "/" + object.GetName()
		switch object.GetKind() {
		case "Ingress":
			m.ingress(id, object)
		case "Certificate", "ManagedCertificate", "BackendConfig", "FrontendConfig", "Route", "HTTPRoute", "GRPCRoute":
			m.state(id, object.Object["spec"])
		case "Service":
			if strings.HasSuffix(id, "-server") || strings.HasSuffix(id, "-grpc") {
				m.state(id+" type", cmp.Or(field(object.Object, "spec", "type"), any("ClusterIP")))
				m.stateEach(id+" annotation", object.GetAnnotations())
			}
		case "Deployment", "StatefulSet":
			m.state(id+" runs", true)
			if replicas := field(object.Object, "spec", "replicas"); fmt.Sprint(replicas) != "1" {
				m.state(id+" replicas", replicas)
			}
		case "NetworkPolicy":
			if strings.HasSuffix(id, "-repo-server") {
				m.state("NetworkPolicies", true)
			}
		case "ClusterRole":
			if strings.HasSuffix(id, "-application-controller") {
				m.state("cluster rights", true)
			}
		}
	}
	return m
}

// flags are those that chart 5 made of keys of its own.
var flags = []argocd.Option{
	{Program: argocd.Controller, Flag: "--status-processors", Param: "controller.status.processors"},
	{Program: argocd.Controller, Flag: "--operation-processors", Param: "controller.operation.processors"},
	{Program: argocd.Controller, Flag: "--self-heal-timeout-seconds", Param: "controller.self.heal.timeout.seconds"},
	{Program: argocd.Controller, Flag: "--repo-server-timeout-seconds", Param: "controller.repo.server.timeout.seconds"},
	{Program: argocd.Controller, Flag: "--loglevel", Param: "controller.log.level"},
	{Program: argocd.Controller, Flag: "--logformat", Param: "controller.log.format"},
	{Program: argocd.Server, Flag: "--loglevel", Param: "server.log.level"},
	{Program: argocd.Server, Flag: "--logformat", Param: "server.log.format"},
	{Program: argocd.Server, Flag: "--insecure", Param: "server.insecure"},
	{Program: argocd.RepoServer, Flag: "--loglevel", Param: "reposerver.log.level"},
	{Program: argocd.RepoServer, Flag: "--logformat", Param: "reposerver.log.format"},
	{Program: argocd.ApplicationSetController, Flag: "--loglevel", Param: "applicationsetcontroller.log.level"},
	{Program: argocd.ApplicationSetController, Flag: "--logformat", Param: "applicationsetcontroller.log.format"},
	{Program: argocd.ApplicationSetController, Flag: "--policy", Param: "applicationsetcontroller.policy"},
	{Program: argocd.ApplicationSetController, Flag: "--dry-run", Param: "applicationsetcontroller.dryrun"},
}

// argoCDsDefaults are what Argo CD takes for a setting that is absent.
var argoCDsDefaults = map[string]string{
	"setting application.sync.impersonation.enabled": "false",
	"setting statusbadge.enabled":                    "false",
	"setting timeout.hard.reconciliation":            "0s",
	"policy policy.matchMode":                        "glob",

	"parameter applicationsetcontroller.enable.leader.election":   "false",
	"parameter applicationsetcontroller.enable.progressive.syncs": "false",
	"parameter controller.ignore.normalizer.jq.timeout":           "1s",
	"parameter controller.operation.processors":                   "10",
	"parameter controller.repo.server.timeout.seconds":            "60",
	"parameter controller.status.processors":                      "20",
	"parameter controller.sync.timeout.seconds":                   "0",
	"parameter hydrator.enabled":                                  "false",
	"parameter reposerver.parallelism.limit":                      "0",
	"parameter server.basehref":                                   "/",
	"parameter server.disable.auth":                               "false",
	"parameter server.enable.gzip":                                "true",
	"parameter server.enable.proxy.extension":                     "false",
	"parameter server.insecure":                                   "false",
	"parameter server.staticassets":                               "/shared/app",
	"parameter server.x.frame.options":                            "sameorigin",
}

func (m meaning) settings(in *argocd.Installation) {
	m.state("setting timeout.reconciliation.jitter", map[bool]string{false: "0s", true: "60s"}[in.IsAtLeast("3.0.0")])
	m.state("setting application.resourceTrackingMethod", map[bool]string{false: "label", true: "annotation"}[in.IsAtLeast("3.0.0")])
	m.stateEach("setting", in.Settings)
	m.stateEach("policy", in.RBAC)
	m.stateEach("parameter", in.Params)
	for _, flag := range flags {
		m.state("parameter "+flag.Param, in.Option(flag))
	}
	for flag, setting := range map[string]string{"--app-resync": "timeout.reconciliation", "--app-hard-resync": "timeout.hard.reconciliation"} {
		if seconds := in.Option(argocd.Option{Program: argocd.Controller, Flag: flag}); seconds != "" {
			m.state("setting "+setting, seconds+"s")
		}
	}
	for name, fact := range m {
		if argoCDsDefaults[name] == fact || strings.HasPrefix(name, "parameter applicationset") && !in.Runs(argocd.ApplicationSetController) {
			delete(m, name)
		}
	}
	for _, name := range []string{"argocd-tls-certs-cm", "argocd-gpg-keys-cm", "argocd-notifications-cm", "argocd-cmp-cm"} {
		m.stateEach(name, argocd.Entries(in.Object("ConfigMap", name)))
	}
	for _, hosts := range argocd.Entries(in.Object("ConfigMap", "argocd-ssh-known-hosts-cm")) {
		for line := range strings.Lines(hosts) {
			if line = strings.TrimSpace(line); line != "" && !publicHosts.MatchString(line) {
				m.state("known host "+line, true)
			}
		}
	}
}

// publicHosts come with each chart, with their keys of the day.
var publicHosts = regexp.MustCompile(`^(#|\S*(github\.com|gitlab\.com|bitbucket\.org|azure\.com|visualstudio\.com))`)

func (m meaning) credentials(in *argocd.Installation) {
	m.stateEach("secret", in.Secret)
	m.stateEach("secret", argocd.Entries(in.Object("Secret", "argocd-server-tls"))) // It wins over argocd-secret.
	m.stateEach("notifications' secret", argocd.Entries(in.Object("Secret", "argocd-notifications-secret")))
	for _, object := range in.Objects {
		if kind := object.GetLabels()[argocd.SecretTypeLabel]; kind == "cluster" {
			m.stateEach("cluster "+object.GetName(), argocd.Entries(object))
		} else if entries := argocd.Entries(object); kind != "" {
			m.stateEach(kind+" "+entries["url"], entries)
		}
	}
	var inSettings []map[string]any
	if !in.IsAtLeast("3.0.0") && yaml.Unmarshal([]byte(in.Settings["repositories"]), &inSettings) == nil {
		delete(m, "setting repositories")
		for _, repository := range inSettings {
			for name, value := range repository {
				m.state(fmt.Sprint("repository ", repository["url"], " ", strings.Replace(name, "Oci", "OCI", 1)), value)
			}
		}
	}
}

// ingress leaves out the port of the server's Service, whose two ports lead to one port of the pod.
func (m meaning) ingress(id string, object *unstructured.Unstructured) {
	m.state(id+" class", field(object.Object, "spec", "ingressClassName"))
	m.state(id+" tls", field(object.Object, "spec", "tls"))
	m.stateEach(id+" annotation", object.GetAnnotations())
	for _, rule := range items(object.Object, "spec", "rules") {
		var routes []string
		for _, path := range items(rule, "http", "paths") {
			routes = append(routes, fmt.Sprint(field(path, "pathType"), " ", field(path, "path"), " ", field(path, "backend", "service", "name")))
		}
		m.state(fmt.Sprint(id, " host ", field(rule, "host")), routes)
	}
}

// isIntended lists what differs on purpose.
func isIntended(name string, before, after meaning) bool {
	_, was := before[name]
	_, is := after[name]
	switch {
	// These keep the behaviour of the old Argo CD. The plan's rules judge them.
	case !was && slices.Contains([]string{"policy policy.logs.csv", "setting server.rbac.disableApplicationFineGrainedRBACInheritance"}, name):
	case !is && name == "setting server.rbac.log.enforce.enable":
	// Argo CD 3's own manifests have these. The plan's rules name the Applications that hold an excluded kind.
	case (name == "setting resource.exclusions" || strings.HasPrefix(name, "setting resource.customizations.ignoreResourceUpdates.")) && !was:
	case name == "setting resource.customizations.ignoreResourceUpdates.argoproj.io_Application":
		return regexp.MustCompile(`"[^,]*-timestamp\\"",`).ReplaceAllString(after[name], "") == before[name] // annotations of a later Argo CD
	// An address that nobody set leads nowhere, with the server's path or without.
	case strings.Contains(before[name], "https://argocd.example.com") && strings.Contains(after[name], "https://argocd.example.com/"):
	// The links of notifications gain the server's path, without which they led nowhere.
	case name == "argocd-notifications-cm context" && before["parameter server.rootpath"] != "":
		return strings.Replace(after[name], before["parameter server.rootpath"], "", 1) == before[name]
	// The old chart garbled a setting that was written as a map.
	case strings.HasPrefix(before[name], "map[") && !is:
	// Old charts gave these programs a flag, or had no such program.
	case !was && regexp.MustCompile(`^parameter (commitserver|dexserver|notificationscontroller)\.log\.`).MatchString(name):
	default:
		return false
	}
	return true
}
