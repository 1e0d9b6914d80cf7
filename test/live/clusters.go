package live

import (
	"encoding/base64"
	"fmt"
	"strings"
)

// AddCluster registers the test's cluster with Argo CD once more, under another address, so that it counts as a
// cluster of its own. It is limited to a new namespace. The result is an App with that destination.
func (e *Env) AddCluster(name string) App {
	e.t.Helper()
	return e.AddClusters(name)[0]
}

// AddClusters is AddCluster for many at once.
func (e *Env) AddClusters(names ...string) (apps []App) {
	e.t.Helper()
	e.Apply(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: clusters}}`)
	token := e.Kubectl("create", "token", "clusters", "--duration=6h")
	authority := e.Kubectl("get", "configmap", "kube-root-ca.crt", "--namespace=default", `--output=jsonpath={.data.ca\.crt}`)

	var namespaces, registrations strings.Builder
	for _, name := range names {
		app := App{Name: name, Server: fmt.Sprintf("https://%s.%s.svc", name, e.Namespace), Namespace: e.Namespace + "-" + name}
		apps = append(apps, app)
		fmt.Fprintf(&namespaces, `
---%s
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: argocd, namespace: %s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: clusters, namespace: %s}]`, namespaceManifest(app.Namespace), app.Namespace, e.Namespace)
		fmt.Fprintf(&registrations, `
---
apiVersion: v1
kind: Service
metadata: {name: %[1]s}
spec: {type: ExternalName, externalName: kubernetes.default.svc.cluster.local}
---
apiVersion: v1
kind: Secret
metadata:
  name: cluster-%[1]s
  labels: {argocd.argoproj.io/secret-type: cluster}
stringData:
  name: %[1]s
  server: %[2]s
  namespaces: %[3]s
  config: '{"bearerToken": %[4]q, "tlsClientConfig": {"serverName": "kubernetes.default.svc", "caData": %[5]q}}'`,
			name, app.Server, app.Namespace, token, base64.StdEncoding.EncodeToString([]byte(authority)))
	}
	e.Kubectl("create", "--namespace=", "--filename", e.File(namespaces.String()))
	e.Apply(registrations.String())
	return apps
}
