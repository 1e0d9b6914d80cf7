# How the components differ, for the helpers that they share.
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
#   ports            its container ports by name, where the values have no containerPorts
#   portNames        the names of those containerPorts that are not named after their keys
#   openToHosts      its policy gives way to a pod on the host's network, since the community chart gives it none
#   serviceTarget    the container port behind its Service
#   tlsSecret        where Argo CD looks for its certificate
#   logParams        for a component with logLevel and logFormat, the prefix of their rivals in configs.params
#   versionCommand   what the upgrade check runs in its image, if not Argo CD's
#   pdbKey           its section for the PodDisruptionBudget, if not `pdb`
#   metricsKey       its section that switches metrics on, if not `metrics`
#   metricsInService its own Service has the metrics port, so there is no other
#   metricsName      the name label of the metrics Service, with %s for the component's name
#   metricsTarget    the container port behind that Service, if not `metrics`
#   metricsByLabel   that Service finds the pods by its own labels
controller:
  runsArgoCD: true
  notInherited: [deploymentStrategy]
  dividedBy: shards
  metricsName: metrics
server:
  runsArgoCD: true
  ownInitFirst: true
  tlsSecret: argocd-server-tls
  metricsName: "%s-metrics"
repoServer:
  runsArgoCD: true
  portNames: {server: repo-server}
  sidecarRows: {"*": plugin}
  dividedBy: replicas
  serviceTarget: repo-server
  tlsSecret: argocd-repo-server-tls
  metricsName: "%s-metrics"
applicationSet:
  runsArgoCD: true
  serviceTarget: webhook
  tlsSecret: argocd-applicationset-controller-tls
  metricsName: metrics
notifications:
  runsArgoCD: true
  logParams: notificationscontroller
  metricsName: metrics
commitServer:
  runsArgoCD: true
  ports: {server: 8086, metrics: 8087}
  serviceTarget: server
  metricsName: metrics
  metricsTarget: 8087
dex:
  tlsSecret: argocd-dex-server-tls
  logParams: dexserver
  versionCommand: [dex, version]
  metricsInService: true
  metricsName: "%s"
redis:
  notInherited: &notForRedis [securityContext, volumes, volumeMounts, deploymentStrategy]
  ownArgsFirst: true
  versionCommand: &redisVersion [redis-server, --version]
  selectByName: true
  metricsName: "%s"
  metricsByLabel: true
  sidecarRows: {metrics: exporter}
redis-ha:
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
  notInherited: *notForRedis
  containerName: haproxy
  pdbKey: podDisruptionBudget
  ports: {redis: 6379, probe: 8888, metrics: 9101}
  openToHosts: true
  versionCommand: [haproxy, -v]
  metricsInService: true
  metricsName: "%s"
bootstrap: &hook
  isHook: true
  notInherited: [env, volumes, volumeMounts, topologySpreadConstraints]
teamsJob:
  <<: *hook
  patchTargets: [job, role, roleBinding, serviceAccount]
tests: *hook
upgradeCheck:
  <<: *hook
  patchTargets: [configMap, job, role, roleBinding, serviceAccount]
backup: *hook
