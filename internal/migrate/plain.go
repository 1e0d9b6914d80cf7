package migrate

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/render"
)

// FromManifests writes values for an Argo CD that its plain manifests made. It reads no Secret.
func FromManifests(running *argocd.Installation, chart render.Request) ([]byte, *Account, error) {
	request := Request{Running: Running{Installation: running}, Chart: chart}
	rendered, err := renderWith(chart, nil)
	if err != nil {
		return nil, nil, err
	}
	m, err := begin(request)
	if err != nil {
		return nil, nil, err
	}
	byDefault := rendered.Installation
	m.change("The settings", func() {
		m.copySettings("configs.cm", running.Settings, byDefault.Settings)
		m.copySettings("configs.rbac", running.RBAC, byDefault.RBAC)
		m.copyParams(byDefault)
		m.copyNotifications()
	})
	m.change("The workloads", func() { m.copyWorkloads(byDefault) })
	m.change("The Service", m.copyService)
	m.copySwitches()
	m.convertRepositories()
	m.keepArgoCDsDefaults()
	return m.finish()
}

// copySettings leaves out what the chart sets too. Argo CD's manifests have the same YAML, with comments.
func (m *migration) copySettings(section string, entries, byDefault map[string]string) {
	count := 0
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if ours, isSet := byDefault[name]; !isSet || !saysTheSame(entries[name], ours) {
			m.set(section+"."+keyOf(name), entries[name])
			count++
		}
	}
	if count > 0 {
		m.account.move("your settings", section)
	}
}

func saysTheSame(a, b string) bool {
	var first, second any
	return a == b || yaml.Unmarshal([]byte(a), &first) == nil && yaml.Unmarshal([]byte(b), &second) == nil && reflect.DeepEqual(first, second)
}

func (m *migration) copyParams(byDefault *argocd.Installation) {
	params := maps.Clone(m.Running.Installation.Params)
	if strings.HasPrefix(params["redis.server"], "argocd-redis-ha-haproxy") {
		delete(params, "redis.server")
		m.set("redis-ha.enabled", true)
		m.account.move("Redis HA", "redis-ha.enabled")
	}
	m.copySettings("configs.params", params, byDefault.Params)
}

func (m *migration) copyNotifications() {
	entries := argocd.Entries(m.Running.Installation.Object("ConfigMap", "argocd-notifications-cm"))
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		var value any = entries[name]
		key := "notifications.notifiers." + keyOf(name)
		switch kind, _, _ := strings.Cut(name, "."); kind {
		case "template":
			key = "notifications.templates." + keyOf(name)
		case "trigger", "defaultTriggers":
			key = "notifications.triggers." + keyOf(name)
		case "context", "subscriptions":
			key = "notifications." + name
			if yaml.Unmarshal([]byte(entries[name]), &value) != nil {
				m.account.leave("argocd-notifications-cm", "its entry %s is not YAML. Correct it, and copy it to %s", name, key)
				continue
			}
		}
		m.set(key, value)
	}
	if len(entries) > 0 {
		m.account.move("your settings", "notifications")
	}
	if url := "notifications.context.argocdUrl"; m.has(url) {
		m.move(url, "notifications.argocdUrl")
	}
}

// keepArgoCDsDefaults is for the settings that the chart has, and Argo CD by itself does not.
func (m *migration) keepArgoCDsDefaults() {
	type setting struct{ key, value, why string }
	settings := []setting{
		{"global.domain", "", "Argo CD has no default address. Without this line, the chart takes argocd.example.com."},
		{`configs.cm."application.instanceLabelKey"`, "app.kubernetes.io/instance",
			"The label that Argo CD has put on your objects. Without this line, the chart chooses another label."},
	}
	if m.Running.Installation.IsAtLeast("3.0.0") { // Before that, the plan's rules decide.
		settings = append(settings, setting{`configs.cm."resource.exclusions"`, "",
			"Your Argo CD excludes no kind. Without this line, it ignores Endpoints, Leases and the like."})
	} else {
		settings = append(settings,
			setting{`configs.cm."timeout.reconciliation"`, "180s", "The period of Argo CD 2. Without this line, it is 120 s."},
			setting{`configs.cm."timeout.reconciliation.jitter"`, "0s", "Argo CD 2 added no delay to the period. Without this line, it is up to 60 s."})
	}
	for _, s := range settings {
		path := pathOf(s.key)
		if _, isSet := m.Running.Installation.Settings[path[len(path)-1]]; !isSet {
			m.keep(s.key, s.value, s.why)
		}
	}
}
