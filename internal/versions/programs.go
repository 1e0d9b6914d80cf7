package versions

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/internal/argocd"
)

// The health of the Application itself, status.health, is still there.
var healthOfAResource = regexp.MustCompile(`(?s)status\.resources.*\.health\b`)

func resourceHealth(c change) *Hit {
	const name = "argocd-notifications-cm"
	persists := argocd.Option{Program: argocd.Controller, Flag: "--persist-resource-health",
		Variable: "ARGOCD_APPLICATION_CONTROLLER_PERSIST_RESOURCE_HEALTH", Param: "controller.resource.health.persist"}
	var readers []string
	for key, text := range argocd.Entries(c.after.Object("ConfigMap", name)) {
		if healthOfAResource.MatchString(strings.ReplaceAll(text, "status.health", "")) {
			readers = append(readers, key)
		}
	}
	if readers == nil || c.before.Option(persists) == "false" || c.after.Option(persists) != "" {
		return nil
	}
	return newHit(fmt.Sprintf("an Application's status lacks the health of each object, which notifications read in %s", some(readers)),
		addThis, "ConfigMap/"+name).keptBy(inConfigs("params", persists.Param, true))
}

func legacyMetrics(c change) *Hit {
	metrics := argocd.Option{Program: argocd.Controller, Variable: "ARGOCD_LEGACY_CONTROLLER_METRICS"}
	if c.before.Option(metrics) != "true" || c.after.Option(metrics) != "true" {
		return nil
	}
	return newHit("the metrics of "+metrics.Variable+" are gone, such as argocd_app_sync_status",
		"Read the labels of argocd_app_info in your alerts and dashboards, and remove the variable.", workloadsOf(c.after, metrics.Program)...)
}

func serverSideTimeout(c change) *Hit {
	const old, current = "ARGOCD_K8S_TCP_TIMEOUT", "ARGOCD_K8S_SERVER_SIDE_TIMEOUT"
	var objects []string
	for _, timeout := range []argocd.Option{
		{Program: argocd.Controller, Variable: old, Param: "controller.k8s.tcp.timeout"},
		{Program: argocd.Server, Variable: old, Param: "server.k8s.tcp.timeout"},
		{Program: argocd.ApplicationSetController, Variable: old, Param: "applicationsetcontroller.k8s.tcp.timeout"},
	} {
		if c.before.Option(timeout) != "" && c.after.Option(timeout) != "" && !hasVariable(c.after, timeout.Program, current) {
			objects = append(objects, workloadsOf(c.after, timeout.Program)...)
		}
	}
	if objects == nil {
		return nil
	}
	return newHit(old+" no longer limits how long Kubernetes works on a request", "If you need that limit, also set "+current+".", objects...).asGuess()
}

func selfHealCooldown(c change) *Hit {
	cooldown := argocd.Option{Program: argocd.Controller, Flag: "--self-heal-backoff-cooldown-seconds",
		Variable: "ARGOCD_APPLICATION_CONTROLLER_SELF_HEAL_BACKOFF_COOLDOWN_SECONDS", Param: "controller.self.heal.backoff.cooldown.seconds"}
	if c.before.Option(cooldown) == "" || c.after.Option(cooldown) == "" {
		return nil
	}
	return newHit(cooldown.Param+" and its flag have no effect", "Remove the setting.", workloadsOf(c.after, cooldown.Program)...).asGuess()
}

// otlpHeaders gives no setting, since the headers hold credentials.
func otlpHeaders(c change) *Hit {
	const old = "ARGOCD_REPO_OTLP_HEADERS"
	headers := argocd.Option{Program: argocd.RepoServer, Flag: "--otlp-headers", Variable: "ARGOCD_REPO_SERVER_OTLP_HEADERS", Param: "otlp.headers"}
	if !hasVariable(c.before, headers.Program, old) || !hasVariable(c.after, headers.Program, old) || c.after.Option(headers) != "" {
		return nil
	}
	return newHit("the repo-server does not read "+old+", so its traces lack those headers",
		"Rename the variable to "+headers.Variable+".", workloadsOf(c.after, headers.Program)...)
}

func impersonatingServer(c change) *Hit {
	const key = "application.sync.impersonation.enabled"
	if c.before.Settings[key] != "true" || c.after.Settings[key] != "true" {
		return nil
	}
	return newHit("the server impersonates too, so logs, events, edits and actions need the rights of the project's ServiceAccount",
		"Let each of the destinationServiceAccounts get pods and pods/log, and list events.", settingsMap).asGuess()
}

func uiExtensions(c change) *Hit {
	installsOne := func(in *argocd.Installation) bool {
		server, _ := in.Program(argocd.Server)
		return server != nil && slices.ContainsFunc(server.Pod.InitContainers, func(init corev1.Container) bool { return sets(&init, "EXTENSION_URL") })
	}
	if !installsOne(c.before) || !installsOne(c.after) {
		return nil
	}
	return newHit("the UI has React 19, in which an extension that was built for an older UI may fail to load",
		"Use a release of each extension that names Argo CD 3.5.", workloadsOf(c.after, argocd.Server)...).asGuess()
}

// hasVariable also counts a variable that comes from a Secret.
func hasVariable(in *argocd.Installation, program, name string) bool {
	_, container := in.Program(program)
	return container != nil && sets(container, name)
}

func sets(container *corev1.Container, name string) bool {
	return slices.ContainsFunc(container.Env, func(variable corev1.EnvVar) bool { return variable.Name == name })
}

func workloadsOf(in *argocd.Installation, program string) []string {
	if workload, _ := in.Program(program); workload != nil {
		return []string{workload.ID}
	}
	return nil
}
