# Keys that older charts read, or that users often expect. "*." stands for any component. The chart's warnings and
# `helm argo-cd migrate` both come from this table.
#   to       the key that says the same. migrate moves the value there, as it is
#   parts    the same, for each key below this key
#   rewrite  true if migrate has a rule of its own for the key, in internal/migrate
#   advice   what to do, where "Use" with `to` or `parts` does not say it
#   until    the first version of the community chart that no longer reads the key. Without it, no version read the key
#   holds    logins (SSO and admin.enabled), policy, routes, certificates, credentials, settings or CRDs. migrate
#            leaves such a key in place if the old chart ignored it
installCRDs: {to: crds.install, holds: CRDs}
secretBackup: {advice: Remove it. No upgrade or rollback empties argocd-secret any more.}
configs.keepAddedEntries:
  advice: >-
    Added entries are now always kept. If chart 1.1.0 made the release with it, keep it for the first upgrade, and
    remove it afterwards.
apiVersionOverrides.autoscaling: {rewrite: true, until: 5.45.0, advice: HorizontalPodAutoscalers are always autoscaling/v2.}
apiVersionOverrides.certmanager: {rewrite: true, until: 5.44.0, advice: Certificates are always cert-manager.io/v1.}
apiVersionOverrides.cloudgoogle: {rewrite: true, until: 6.0.0, advice: BackendConfigs are always cloud.google.com/v1.}
apiVersionOverrides.ingress: {rewrite: true, until: 5.16.13, advice: Ingresses are always networking.k8s.io/v1.}

global.logLevel: {to: global.logging.level}
global.logFormat: {to: global.logging.format}
global.extraEnv: {to: global.env}
global.volumes: {to: global.extraVolumes}
global.volumeMounts: {to: global.extraVolumeMounts}
global.podAntiAffinity: {to: global.affinity.podAntiAffinity}
global.podSecurityContext: {to: global.securityContext}
global.image.pullPolicy: {to: global.image.imagePullPolicy}
global.networkPolicy.enabled: {to: global.networkPolicy.create, holds: routes}
global.networkPolicy.defaultDeny: {to: global.networkPolicy.defaultDenyIngress, holds: routes}
global.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution: &presets
  advice: >-
    global.affinity takes presets (nodeAffinity.type and nodeAffinity.matchExpressions); Kubernetes' own form goes in
    <component>.affinity, such as server.affinity.
global.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution: *presets

configs.knownHosts:
  parts: {data.ssh_known_hosts: configs.ssh.knownHosts}
  advice: Use configs.ssh.knownHosts or configs.ssh.extraHosts.
  until: 6.0.0
  holds: certificates
configs.knownHostsAnnotations: {to: configs.ssh.annotations, until: 6.0.0}
configs.tlsCerts: {parts: {data: configs.tls.certificates}, until: 6.0.0, holds: certificates}
configs.tlsCertsAnnotations: {to: configs.tls.annotations, until: 6.0.0}
configs.gpgKeys: {to: configs.gpg.keys, until: 6.0.0, holds: certificates}
configs.gpgKeysAnnotations: {to: configs.gpg.annotations, until: 6.0.0}
configs.repositoryCredentials: {advice: Use configs.credentialTemplates., until: 5.0.0, holds: credentials}
configs.secret.argocdServerTlsConfig: {rewrite: true, advice: Use server.certificateSecret., until: 6.0.0, holds: certificates}
configs.url: {advice: Use global.domain or configs.cm.url.}
configs.secret.create: {to: configs.secret.createSecret, holds: credentials}
configs.secret.enabled: {to: configs.secret.createSecret, holds: credentials}
configs.secret.adminPassword: {advice: "Use configs.secret.argocdServerAdminPassword, which takes a bcrypt hash."}
configs.cmd: {to: configs.params, holds: routes}

controller.args:
  parts:
    statusProcessors: configs.params."controller.status.processors"
    operationProcessors: configs.params."controller.operation.processors"
    selfHealTimeout: configs.params."controller.self.heal.timeout.seconds"
    repoServerTimeoutSeconds: configs.params."controller.repo.server.timeout.seconds"
    appResyncPeriod: configs.cm."timeout.reconciliation"
    appHardResyncPeriod: configs.cm."timeout.hard.reconciliation"
  rewrite: true
  until: 6.0.0
  holds: settings
controller.logLevel: {to: configs.params."controller.log.level", until: 6.0.0}
controller.logFormat: {to: configs.params."controller.log.format", until: 6.0.0}
controller.enableStatefulSet:
  rewrite: true
  advice: A StatefulSet is the default; controller.dynamicClusterDistribution gives a Deployment.
  until: 5.0.0
controller.autoscaling:
  advice: The controller cannot be autoscaled, since each pod reads the number of shards once. Set controller.replicas.
controller.containerPort: {to: controller.containerPorts.metrics, until: 5.19.1}
controller.clusterAdminAccess: &clusterRoles {rewrite: true, advice: Use createClusterRoles., until: 6.0.0}
controller.service.port: {to: controller.metrics.service.servicePort, until: 5.6.5}
controller.service.portName: {to: controller.metrics.service.portName, until: 5.6.5}

server.config: {to: configs.cm, until: 6.0.0, holds: logins}
server.configEnabled: {to: configs.cm.create, until: 6.0.0, holds: logins}
server.configAnnotations: {to: configs.cm.annotations, until: 6.0.0}
server.logLevel: {to: configs.params."server.log.level", until: 6.0.0}
server.logFormat: {to: configs.params."server.log.format", until: 6.0.0}
server.url: {advice: Use global.domain or configs.cm.url.}
server.rbacConfig: {to: configs.rbac, until: 6.0.0, holds: policy}
server.rbacConfigCreate: {to: configs.rbac.create, until: 6.0.0, holds: policy}
server.rbacConfigAnnotations: {to: configs.rbac.annotations, until: 6.0.0}
server.insecure: {to: configs.params."server.insecure", holds: routes}
server.basehref: {to: configs.params."server.basehref", holds: routes}
server.rootpath: {to: configs.params."server.rootpath", holds: routes}
server.staticAssets: {rewrite: true, advice: Use configs.params."server.staticassets"., until: 5.5.0}
server.allowAnyNamespace: {advice: Use configs.params."application.namespaces".}
server.configManagementPlugins: {advice: "Use configs.cmp.plugins, with a sidecar in repoServer.extraContainers."}
server.additionalApplications: {advice: Use bootstrap.objects., until: 5.0.0}
server.additionalProjects: {advice: Use bootstrap.objects., until: 5.0.0}
server.containerPort: {to: server.containerPorts.server, until: 5.19.1}
server.clusterAdminAccess: *clusterRoles
server.GKEbackendConfig: {rewrite: true, advice: Use server.ingress.gke.backendConfig., until: 6.0.0, holds: routes}
server.GKEfrontendConfig: {rewrite: true, advice: Use server.ingress.gke.frontendConfig., until: 6.0.0, holds: routes}
server.GKEmanagedCertificate: {rewrite: true, advice: Use server.ingress.gke.managedCertificate., until: 6.0.0, holds: routes}
server.certificate.secretName:
  rewrite: true
  advice: The Secret is always argocd-server-tls, the only name that Argo CD reads.
  until: 7.2.0
server.extensions.contents: {advice: Use server.extensions.extensionList., until: 5.6.0}
server.ingress.hosts:
  rewrite: true
  advice: Use global.domain or server.ingress.hostname, and server.ingress.extraHosts for more.
  until: 6.0.0
  holds: routes
server.ingress.paths: {rewrite: true, advice: Use server.ingress.path and server.ingress.extraPaths., until: 6.0.0, holds: routes}
server.ingress.https: &backendPort
  rewrite: true
  advice: The backend's port follows configs.params."server.insecure".
  until: 6.0.0
server.ingressGrpc.hosts:
  rewrite: true
  advice: Use server.ingressGrpc.hostname and server.ingressGrpc.extraHosts.
  until: 6.0.0
  holds: routes
server.ingressGrpc.paths:
  rewrite: true
  advice: Use server.ingressGrpc.path and server.ingressGrpc.extraPaths.
  until: 6.0.0
  holds: routes
server.ingressGrpc.https: *backendPort
server.ingressGrpc.isAWSALB: {rewrite: true, advice: "Use server.ingress.controller: aws.", until: 6.0.0, holds: routes}
server.ingressGrpc.awsALB: {rewrite: true, advice: Use server.ingress.aws., until: 6.0.0, holds: routes}
server.service.httpPort: {to: server.service.servicePortHttp, holds: routes}
server.service.httpsPort: {to: server.service.servicePortHttps, holds: routes}
server.service.port: {advice: Use server.service.servicePortHttp and server.service.servicePortHttps.}
server.service.nodePort: {advice: Use server.service.nodePortHttp and server.service.nodePortHttps.}
server.service.namedTargetPort: {rewrite: true, advice: Remove it. The Service finds the server's port by itself., until: 5.19.1}

repoServer.logLevel: {to: configs.params."reposerver.log.level", until: 6.0.0}
repoServer.logFormat: {to: configs.params."reposerver.log.format", until: 6.0.0}
repoServer.containerPort: {to: repoServer.containerPorts.server, until: 5.19.1}
repoServer.clusterAdminAccess: *clusterRoles
commitServer.logLevel: {to: configs.params."commitserver.log.level"}
commitServer.logFormat: {to: configs.params."commitserver.log.format"}
applicationSet.logLevel: {to: configs.params."applicationsetcontroller.log.level", until: 6.0.0}
applicationSet.logFormat: {to: configs.params."applicationsetcontroller.log.format", until: 6.0.0}
applicationSet.args:
  parts:
    policy: configs.params."applicationsetcontroller.policy"
    dryRun: configs.params."applicationsetcontroller.dryrun"
  rewrite: true
  until: 6.0.0
  holds: settings
applicationSet.replicaCount: {to: applicationSet.replicas, until: 5.43.2}
applicationSet.webhook: {rewrite: true, advice: Use applicationSet.ingress., until: 6.0.0, holds: routes}
applicationSet.certificate.secretName:
  rewrite: true
  advice: The Secret is always argocd-applicationset-controller-tls.
  until: 7.2.0
dex.containerPortHttp:
  rewrite: true
  advice: Remove it. Argo CD fixes that port at 5556; dex.servicePortHttp sets the Service's.
  until: 5.19.1
dex.containerPortGrpc:
  rewrite: true
  advice: Remove it. Argo CD fixes that port at 5557; dex.servicePortGrpc sets the Service's.
  until: 5.19.1
dex.containerPortMetrics:
  rewrite: true
  advice: Remove it. Argo CD fixes that port at 5558; dex.servicePortMetrics sets the Service's.
  until: 5.19.1
dex.config: {to: configs.cm."dex.config", holds: logins}
dex.replicas: {advice: "Dex runs one pod, because it keeps its state in memory."}
notifications.replicas: {advice: "The notifications controller runs one pod, because more would send every message twice."}
notifications.bots: {rewrite: true, advice: Remove it; Argo CD no longer has the bot., until: 5.23.0}
redis.auth: &password
  advice: >-
    Redis always has a password, which redisSecretInit makes. For one of your own, set redisSecretInit.enabled to false
    and put it in the Secret argocd-redis, as `auth`.
redis.password: *password
redis-ha.redisPassword: &haPassword
  advice: Put the password in a Secret, as `auth`, and name that in redis-ha.existingSecret.
redis-ha.redis.password: *haPassword
redis-ha.sentinel.password:
  advice: >-
    Put the password in a Secret, as `sentinel-password`, and name that in redis-ha.sentinel.existingSecret. Until then,
    redis-ha.sentinel.auth uses Redis's.
redis-ha.pdb: {to: redis-ha.podDisruptionBudget}
redis-ha.haproxy.pdb: {to: redis-ha.haproxy.podDisruptionBudget}
redis.replicas: {advice: Use redis-ha.enabled for more than one Redis.}
redis.containerPort: {to: redis.containerPorts.redis, until: 5.19.3}
redis.metrics.containerPort: {to: redis.containerPorts.metrics, until: 5.19.1}
redis.metrics.image: {to: redis.exporter.image, until: 5.19.4}
redis.metrics.resources: {to: redis.exporter.resources, until: 5.19.4}

"*.clusterAdminAccess": {advice: Use createClusterRoles.}
"*.containerPort": {advice: Use *.containerPorts.}
"*.replicaCount": {to: "*.replicas", advice: "Did you mean *.replicas?"}
"*.podSecurityContext": {to: "*.securityContext"}
"*.podDisruptionBudget": {to: "*.pdb"}
"*.strategy": {to: "*.deploymentStrategy"}
"*.updateStrategy": {to: "*.deploymentStrategy"}
"*.image.pullPolicy": {to: "*.image.imagePullPolicy"}
"*.image.registry": {advice: "Use global.image.registry, or put the registry in *.image.repository."}
"*.networkPolicy.enabled": {to: "*.networkPolicy.create", holds: routes}
"*.metrics.service.port": {to: "*.metrics.service.servicePort"}
"*.metrics.serviceMonitor.labels": {to: "*.metrics.serviceMonitor.additionalLabels"}
"*.ingress.className": {to: "*.ingress.ingressClassName", holds: routes}
"*.ingress.host": {to: "*.ingress.hostname", holds: routes}
"*.ingress.hosts": {advice: Use *.ingress.hostname and *.ingress.extraHosts.}
"*.ingress.paths": {advice: Use *.ingress.path and *.ingress.extraPaths.}
