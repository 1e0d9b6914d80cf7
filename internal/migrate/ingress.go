package migrate

import (
	"slices"

	"example.com/argo-cd-chart/internal/yamledit"
)

const (
	serverIngress = "server.ingress"
	grpcIngress   = "server.ingressGrpc"
	setIngress    = "applicationSet.ingress"

	serverService = `{{ include "argo-cd.server.fullname" . }}`
	setService    = `{{ include "argo-cd.applicationSet.fullname" . }}`
)

// A backend is where an Ingress of chart 5 sent each of its paths.
type backend struct {
	service        string
	port, pathType any
}

// convertIngresses is for chart 5, whose Ingresses had lists of hosts, paths and certificates.
func (m *migration) convertIngresses() {
	if !m.reads(serverIngress + ".hosts") {
		return
	}
	m.change(serverIngress, func() {
		backends := []backend{m.serversBackend(serverIngress)}
		m.noteNewPort(backends[0])
		if m.convertALB() {
			backends = slices.Insert(backends, 0, backend{serverService + "-grpc", backends[0].port, backends[0].pathType})
		}
		m.convertIngress(serverIngress, backends...)
		m.convertGKE()
	})
	m.change(grpcIngress, func() {
		m.convertIngress(grpcIngress, m.serversBackend(grpcIngress))
		if m.isOn(grpcIngress+".enabled") && isEmpty(m.get(grpcIngress+".hostname")) && !isEmpty(m.get(serverIngress+".hostname")) {
			m.account.leave(grpcIngress, "it answered to every host, and here it answers to grpc. and the server's host. Set its hostname")
		}
	})
	m.change("applicationSet.webhook", func() {
		if old := "applicationSet.webhook.ingress"; !isEmpty(m.get(old)) {
			m.move(old, setIngress)
			m.account.move(old, setIngress)
			m.convertIngress(setIngress, backend{setService, m.effective("applicationSet.service.port"), m.effective(setIngress + ".pathType")})
		}
	})
}

func (m *migration) serversBackend(ingress string) backend {
	return backend{serverService, m.serversPort(m.isOn(ingress + ".https")), m.effective(ingress + ".pathType")}
}

func (m *migration) serversPort(isHTTPS bool) any {
	if isHTTPS {
		return m.effective("server.service.servicePortHttps")
	}
	return m.effective("server.service.servicePortHttp")
}

func (m *migration) noteNewPort(old backend) {
	isInsecure := m.isOn(`configs.params."server.insecure"`) || slices.Contains(m.list("server.extraArgs"), any("--insecure"))
	if m.isOn(serverIngress+".enabled") && text(m.serversPort(!isInsecure)) != text(old.port) {
		m.account.note(`%s now names the Service's other port, since the port follows configs.params."server.insecure". `+
			"Both ports lead to the same port of the pod", serverIngress)
	}
}

// convertIngress makes the first host and the last path the main ones. Each host had extraPaths, and then each path.
func (m *migration) convertIngress(ingress string, backends ...backend) {
	key := func(name string) string { return ingress + "." + name }
	for _, name := range []string{"hosts", "paths"} {
		if _, isList := m.get(key(name)).([]any); !isList && !isEmpty(m.get(key(name))) {
			return // A placeholder for a whole list.
		}
	}
	hosts, paths := m.items(key("hosts")), m.items(key("paths"))
	if paths == nil {
		paths = []any{defaultOf(key("path"))}
	}
	extraPaths := m.items(key("extraPaths"))
	routes := func(paths []any) []any { return slices.Concat(extraPaths, routesTo(backends, paths)) }

	if len(hosts) > 1 {
		name, more := "extraHosts", []any{}
		for _, host := range hosts[1:] {
			if all := routes(paths); len(all) == 1 {
				more = append(more, map[string]any{"name": host})
			} else {
				name, more = "extraRules", append(more, map[string]any{"host": host, "http": map[string]any{"paths": all}})
			}
		}
		m.set(key(name), more)
		m.account.move(key("hosts"), key(name)+", after the first host")
	}
	if len(paths) > 1 {
		m.set(key("extraPaths"), routes(paths[:len(paths)-1]))
		m.account.move(key("paths"), key("extraPaths")+", before the last path")
	}
	if hosts != nil {
		m.replace(key("hosts"), key("hostname"), hosts[0])
	}
	if m.items(key("paths")) != nil {
		m.replace(key("paths"), key("path"), paths[len(paths)-1])
	}
	if m.items(key("tls")) != nil {
		m.move(key("tls"), key("extraTls"))
		m.account.move(key("tls"), key("extraTls"))
	}
}

func routesTo(backends []backend, paths []any) (routes []any) {
	for _, path := range paths {
		for _, to := range backends {
			service := map[string]any{"name": to.service, "port": map[string]any{"number": to.port}}
			routes = append(routes, map[string]any{"path": path, "pathType": to.pathType, "backend": map[string]any{"service": service}})
		}
	}
	return routes
}

// items gives those of a list as they are written.
func (m *migration) items(key string) (items []any) {
	for _, node := range yamledit.Items(m.node(key)) {
		items = append(items, node)
	}
	return items
}

// replace puts a new key with another value in the place of an old key.
func (m *migration) replace(from, to string, value any) {
	m.move(from, to)
	m.set(to, value)
	m.account.move(from, to)
}
