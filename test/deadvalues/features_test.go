//go:build slow

package deadvalues

import (
	"maps"
	"slices"
	"strings"

	"example.com/argo-cd-chart/test/internal/traits"
)

// exclusive holds the switches that turn something else off, so that only a variant turns them on.
const exclusive = `^(redis-ha\.enabled|openshift\.enabled|externalRedis\..*|.*\.(autoscaling|clusterRoleRules|certificateSecret)\.enabled)$`

// everythingOn sets every other switch, and gives each feature what it needs.
func everythingOn(keys []key) (layers []string) {
	for _, k := range keys {
		if name := k.Path[len(k.Path)-1]; name == "enabled" && k.Kind == "boolean" && !k.Unused && !k.matches(exclusive) {
			layers = append(layers, k.setting(true))
		}
	}
	return append(layers, `
createAggregateRoles: true
global:
  assumeMonitoringAPI: true
  affinity: {nodeAffinity: {matchExpressions: [{key: pool, operator: Exists}]}}
  extraVolumes: [{name: shared, emptyDir: {}}]
configs:
  cmp: {create: true, plugins: {cat: {generate: {command: [cat]}}}}
  repositories: {r: {url: "https://example.com"}}
  credentialTemplates: {c: {url: "https://example.com"}}
  secret: {argocdServerAdminPassword: $2a$10$aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, azureDevops: {username: u, password: p}}
controller:
  metrics: {applicationLabels: {labels: [team]}, rules: {spec: [{alert: Down, expr: up == 0}]}}
redis: {volumes: [{name: shared, emptyDir: {}}], serviceAccount: {create: true}, tls: {secretName: certs}}
redis-ha: {volumes: [{name: shared, emptyDir: {}}], haproxy: {volumes: [{name: shared, emptyDir: {}}]}}
server:
  extensions: {extensionList: [{name: rollouts}]}
  certificate: &issued {issuer: {kind: Issuer, name: ca}}
  listenerset: &listening {parentRef: {name: public}, listeners: [{name: http, port: 80, protocol: HTTP}]}
  backendTLSPolicy: {targetRefs: [{group: "", kind: Service, name: argocd-server}], validation: {hostname: a.example.com, wellKnownCACertificates: System}}
applicationSet: {certificate: *issued, listenerset: *listening}`)
}

// A variant is laid over everythingOn for the keys that it matches. The first match counts.
type variant struct{ keys, values string }

const external = `redis: {enabled: false}
externalRedis: `

var variants = []variant{
	{`^(strict|acceptWarnings)$`, `server: {replicaCount: 1}`},
	{`^controller\.(standby|heartbeatTime|nodeFailureTolerationSeconds|deployment)`, `controller: {dynamicClusterDistribution: true}`},
	{`\.hostNetworkPeers$`, `controller: {hostNetwork: true}`},
	{`^redis-ha\.sentinel\.(existingSecret|authKey)$`, `redis-ha: {enabled: true, sentinel: {auth: true, existingSecret: own}}`},
	{`^repoServer\.clientCertificate\.\w+Key$`, `repoServer: {clientCertificate: {existingSecret: own}}`},
	{`^sizing\.`, `sizing: {applications: 500}`},
	{`^storedByHelm$`, `configs: {gpg: {keys: {large: ` + strings.Repeat("k", 600_000) + `}}}`},
	{`\.listenerset\.listeners$`, ``},
	{`\.listenerset\.`, `{server: &made {listenerset: {listeners: []}}, applicationSet: *made}`},
	{`\.externalSecrets$`, `configs: {repositories: {r: {externalSecret: {secretStoreRef: {name: a}, data: {password: a}}}}}`},
	{`\.inheritGlobal$`, `global: {env: [{name: HTTPS_PROXY, value: proxy}]}`},
	{`^redis-ha\.haproxy\.enabled$`, `{redis-ha: {enabled: true}, redis: {tls: {enabled: false}}}`},
	{`^kubeVersionOverride$`, `redis-ha: {enabled: true}`},
	{`^team(Defaults|sJob)\.`, `{teams: {shop: {}}, teamDefaults: {namespaces: [shop], impersonate: true}}`},
	{`^tokensJob\.`, `configs: {accounts: {ci: {token: {secretName: ci}}}}`},
	{`^bootstrap\.`, `bootstrap: {objects: [{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: a}, spec: {description: a}}]}`},
	{`^applicationSet\.replicaCount$`, `applicationSet: {replicas: null}`},
	{`^redis\.serviceAccount\.create$`, `redis: {serviceAccount: {name: own}}`},
	{`^redis\.existingSecret$`, `redisSecretInit: {enabled: false}`},
	{`^redis-ha\.(serviceAccount|.*networkPolicy)\.create$`, `{redis-ha: {enabled: true, serviceAccount: {name: own}}, global: {networkPolicy: {create: false}}}`},
	{`\.networkPolicy\.create$`, `global: {networkPolicy: {create: false}}`},
	{`\.autoscaling\.`, `{server: {autoscaling: {enabled: true}}, repoServer: {autoscaling: {enabled: true}}}`},
	{`\.clusterRoleRules\.`, `{controller: &own {clusterRoleRules: {enabled: true, rules: [{verbs: [get]}]}}, server: *own, repoServer: *own,
		notifications: *own,
		configs: {params: {application.namespaces: team}}}`},
	{`\.certificateSecret\.`, `{dex: &given {certificateSecret: {enabled: true, crt: c, key: k}}, repoServer: *given,
		server: {certificateSecret: {enabled: true, crt: c, key: k}, certificate: {enabled: false}}}`},
	{`^server\.ingress\.aws\.`, `server: {ingress: {controller: aws}}`},
	{`^server\.ingress\.gke\.`, `server: {ingress: {controller: gke}}`},
	{`^server\.service\.nodePort`, `server: {service: {type: NodePort}}`},
	{`^server\.service\.`, `{server: {service: {type: LoadBalancer, servicePortHttp2: 8080}}, configs: {params: {server.insecure: true}}}`},
	{`^externalRedis\.sentinel\.`, external + `{sentinel: {hosts: ["a:26379"], master: main}}`},
	{`^externalRedis\.tls\.`, external + `{host: cache, tls: {enabled: true, existingSecret: tls, certKey: c, keyKey: k}}`},
	{`^externalRedis\.existingSecret`, external + `{host: cache, existingSecret: login}`},
	{`^externalRedis\.`, external + `{host: cache, password: p}`},
	{`^redis-ha\.automountServiceAccountToken`, `redis-ha: {enabled: true, existingSecret: own}`},
	{`^redis-ha\.`, `redis-ha: {enabled: true}`},
	{``, ``},
}

// folders holds the folder of templates/ in which the keys under a top-level key mostly show.
var folders = func() map[string]string {
	byKey := map[string]string{"configs": "config", "crds": "crds"}
	for _, row := range traits.Rows() {
		if row.Folder != "" && !strings.Contains(row.Key, ".") {
			byKey[row.Key] = row.Folder
		}
	}
	return byKey
}()

func otherFolders(k key) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Values(folders)), func(folder string) bool { return folder == folders[k.Path[0]] })
}

func variantOf(k key) variant {
	return variants[slices.IndexFunc(variants, func(v variant) bool { return k.matches(v.keys) })]
}
