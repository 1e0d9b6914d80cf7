package live

import (
	"encoding/base64"
	"fmt"
)

// AddCluster registers the test's cluster with Argo CD once more, under another address, so that it counts as a
// cluster of its own. It is limited to a new namespace. The result is an App with that destination.
func (e *Env) AddCluster(name string) App {
	e.t.Helper()
	namespace := e.NewNamespace(name)
	e.Applyf(`
apiVersion: v1
kind: Service
metadata: {name: %[1]s}
spec: {type: ExternalName, externalName: kubernetes.default.svc.cluster.local}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: %[1]s}`, name)
	e.Kubectl("create", "rolebinding", "argocd", "--namespace", namespace, "--clusterrole=cluster-admin", "--serviceaccount", e.Namespace+":"+name)

	token := e.Kubectl("create", "token", name, "--duration=6h")
	authority := e.Kubectl("get", "configmap", "kube-root-ca.crt", "--namespace=default", `--output=jsonpath={.data.ca\.crt}`)
	server := fmt.Sprintf("https://%s.%s.svc", name, e.Namespace)
	e.Applyf(`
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
		name, server, namespace, token, base64.StdEncoding.EncodeToString([]byte(authority)))
	return App{Name: name, Server: server, Namespace: namespace}
}
