# The one list of components, by their keys in the values, and how they differ. Run `make generate` after adding a row.
# Where long names are cut to the same text, the earlier row keeps it. So a new row goes after those of its kind.
#   folder           where its manifests are, below templates/
#   upstream         its workload among Argo CD's own manifests, from which files/wiring.json is generated
#   ownModel         a helper of its own adds it to the model
#   ofRedisHA        it is a part of Redis HA, which names it and adds it to the model
#   notInherited     keys that `global` does not reach; existing values files rely on that
#   sidecarRows      the rows of files/sizing.yaml for its other containers, by name, or under "*" for any
#   dividedBy        what divides its load for `sizing`: shards, or replicas
#   patchTargets     its targets, if some renders make none of its objects
#   isHook           its pod runs a script once
#   runsArgoCD       its image is Argo CD's
#   containerName    the name of its own container, if not the component's
#   ownInitFirst     the user's init containers come before the chart's
#   ownArgsFirst     the user's arguments come before the chart's
#   selectByName     the workload's selector, which cannot change, has no instance label
#   repelsBy         the labels by which its pods repel each other, if those of an earlier chart lack the name label
#   ports            its container ports by name, where the values have no containerPorts
#   portNames        the names of those containerPorts that are not named after their keys
#   openToHosts      its policy gives way to a pod on the host's network, since the community chart gives it none
#   serviceTarget    the container port behind its Service
#   tlsSecret        where Argo CD looks for its certificate
#   paramPrefix      how its keys in configs.params begin
#   addressParam     the key of configs.params that tells its callers where it is
#   versionCommand   what the upgrade check runs in its image, if not Argo CD's
#   pdbKey           its section for the PodDisruptionBudget, if not `pdb`
#   metricsKey       its section that switches metrics on, if not `metrics`
#   metricsInService its own Service has the metrics port, so there is no other
#   metricsName      the name label of the metrics Service, with %s for the component's name
#   metricsTarget    the container port behind that Service, if not `metrics`
#   metricsByLabel   that Service finds the pods by its own labels
controller:
  folder: controller
  # Argo CD's Deployment for the controller lacks several variables.
  upstream: application-controller/argocd-application-controller-statefulset.yaml
  paramPrefix: controller
  ownModel: true
  runsArgoCD: true
  notInherited: [deploymentStrategy]
  dividedBy: shards
  metricsName: metrics
server:
  folder: server
  upstream: server/argocd-server-deployment.yaml
  paramPrefix: server
  runsArgoCD: true
  ownInitFirst: true
  tlsSecret: argocd-server-tls
  metricsName: "%s-metrics"
repoServer:
  folder: repo-server
  upstream: repo-server/argocd-repo-server-deployment.yaml
  paramPrefix: reposerver
  addressParam: repo.server
  runsArgoCD: true
  portNames: {server: repo-server}
  sidecarRows: {"*": plugin}
  dividedBy: replicas
  serviceTarget: repo-server
  tlsSecret: argocd-repo-server-tls
  metricsName: "%s-metrics"
applicationSet:
  folder: applicationset
  upstream: applicationset-controller/argocd-applicationset-controller-deployment.yaml
  paramPrefix: applicationsetcontroller
  runsArgoCD: true
  serviceTarget: webhook
  tlsSecret: argocd-applicationset-controller-tls
  metricsName: metrics
notifications:
  folder: notifications
  upstream: notification/argocd-notifications-controller-deployment.yaml
  paramPrefix: notificationscontroller
  runsArgoCD: true
  metricsName: metrics
dex:
  folder: dex
  upstream: dex/argocd-dex-server-deployment.yaml
  paramPrefix: dexserver
  addressParam: server.dex.server
  tlsSecret: argocd-dex-server-tls
  versionCommand: [dex, version]
  metricsInService: true
  metricsName: "%s"
commitServer:
  folder: commit-server
  upstream: commit-server/argocd-commit-server-deployment.yaml
  paramPrefix: commitserver
  addressParam: commit.server
  runsArgoCD: true
  ports: {server: 8086, metrics: 8087}
  serviceTarget: server
  metricsName: metrics
  metricsTarget: 8087
redis:
  folder: redis
  ownModel: true
  notInherited: &notForRedis [securityContext, volumes, volumeMounts, deploymentStrategy]
  ownArgsFirst: true
  versionCommand: &redisVersion [redis-server, --version]
  selectByName: true
  metricsName: "%s"
  metricsByLabel: true
  sidecarRows: {metrics: exporter}
redis-ha:
  folder: redis-ha
  ofRedisHA: true
  notInherited: *notForRedis
  containerName: redis
  pdbKey: podDisruptionBudget
  ports: {redis: 6379, sentinel: 26379, metrics: 9121}
  openToHosts: true
  versionCommand: *redisVersion
  metricsKey: exporter
  metricsInService: true
  sidecarRows: {sentinel: sentinel, redis-exporter: exporter}
  metricsName: "%s"
redis-ha.haproxy:
  folder: redis-ha
  ofRedisHA: true
  notInherited: *notForRedis
  containerName: haproxy
  repelsBy: [app, release]
  pdbKey: podDisruptionBudget
  ports: {redis: 6379, probe: 8888, metrics: 9101}
  openToHosts: true
  versionCommand: [haproxy, -v]
  metricsInService: true
  metricsName: "%s"
bootstrap: &hook
  isHook: true
  notInherited: [securityContext, volumes, volumeMounts, topologySpreadConstraints]
teamsJob:
  <<: *hook
  patchTargets: [job, role, roleBinding, serviceAccount]
tests: *hook
upgradeCheck:
  <<: *hook
  patchTargets: [configMap, job, role, roleBinding, serviceAccount]
backup: *hook
tokensJob:
  <<: *hook
  patchTargets: [configMap, cronJob, job, role, roleBinding, serviceAccount]
