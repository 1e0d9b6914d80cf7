# Keys that older charts read, or that users often expect, and what to set instead. "*." stands for any component.
installCRDs: Use crds.install.
secretBackup: Remove it. No upgrade or rollback empties argocd-secret any more.
configs.keepAddedEntries: >-
  Added entries are now always kept. If chart 1.1.0 made the release with it, keep it for the first upgrade, and remove it
  afterwards.
apiVersionOverrides.autoscaling: HorizontalPodAutoscalers are always autoscaling/v2.
apiVersionOverrides.certmanager: Certificates are always cert-manager.io/v1.
apiVersionOverrides.cloudgoogle: BackendConfigs are always cloud.google.com/v1.
apiVersionOverrides.ingress: Ingresses are always networking.k8s.io/v1.

global.logLevel: Use global.logging.level.
global.logFormat: Use global.logging.format.
global.extraEnv: Use global.env.
global.volumes: Use global.extraVolumes.
global.volumeMounts: Use global.extraVolumeMounts.
global.podAntiAffinity: Use global.affinity.podAntiAffinity.
global.podSecurityContext: Use global.securityContext.
global.image.pullPolicy: Use global.image.imagePullPolicy.
global.networkPolicy.enabled: Use global.networkPolicy.create.
global.networkPolicy.defaultDeny: Use global.networkPolicy.defaultDenyIngress.
global.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution: &presets >-
  global.affinity takes presets (nodeAffinity.type and nodeAffinity.matchExpressions); Kubernetes' own form goes in
  <component>.affinity, such as server.affinity.
global.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution: *presets

configs.knownHosts: Use configs.ssh.knownHosts or configs.ssh.extraHosts.
configs.knownHostsAnnotations: Use configs.ssh.annotations.
configs.tlsCerts: Use configs.tls.certificates.
configs.tlsCertsAnnotations: Use configs.tls.annotations.
configs.gpgKeys: Use configs.gpg.keys.
configs.gpgKeysAnnotations: Use configs.gpg.annotations.
configs.repositoryCredentials: Use configs.credentialTemplates.
configs.secret.argocdServerTlsConfig: Use server.certificateSecret.
configs.url: Use global.domain or configs.cm.url.
configs.secret.create: Use configs.secret.createSecret.
configs.secret.enabled: Use configs.secret.createSecret.
configs.secret.adminPassword: Use configs.secret.argocdServerAdminPassword, which takes a bcrypt hash.
configs.cmd: Use configs.params.

controller.args: >-
  Use configs.params."controller.status.processors", "controller.operation.processors", "controller.self.heal.timeout.seconds"
  and "controller.repo.server.timeout.seconds", and configs.cm."timeout.reconciliation".
controller.logLevel: Use global.logging.level or configs.params."controller.log.level".
controller.logFormat: Use global.logging.format or configs.params."controller.log.format".
controller.enableStatefulSet: A StatefulSet is the default; controller.dynamicClusterDistribution gives a Deployment.
controller.autoscaling: The controller cannot be autoscaled, since each pod reads the number of shards once. Set controller.replicas.
controller.service.port: Use controller.metrics.service.servicePort.
controller.service.portName: Use controller.metrics.service.portName.

server.config: Use configs.cm.
server.configEnabled: Use configs.cm.create.
server.configAnnotations: Use configs.cm.annotations.
server.logLevel: Use global.logging.level or configs.params."server.log.level".
server.logFormat: Use global.logging.format or configs.params."server.log.format".
server.url: Use global.domain or configs.cm.url.
server.rbacConfig: Use configs.rbac.
server.rbacConfigCreate: Use configs.rbac.create.
server.rbacConfigAnnotations: Use configs.rbac.annotations.
server.insecure: Use configs.params."server.insecure".
server.basehref: Use configs.params."server.basehref".
server.rootpath: Use configs.params."server.rootpath".
server.staticAssets: Use configs.params."server.staticassets".
server.allowAnyNamespace: Use configs.params."application.namespaces".
server.configManagementPlugins: Use configs.cmp.plugins, with a sidecar in repoServer.extraContainers.
server.additionalApplications: Use bootstrap.objects.
server.additionalProjects: Use bootstrap.objects.
server.GKEbackendConfig: Use server.ingress.gke.backendConfig.
server.GKEfrontendConfig: Use server.ingress.gke.frontendConfig.
server.GKEmanagedCertificate: Use server.ingress.gke.managedCertificate.
server.certificate.secretName: The Secret is always argocd-server-tls, the only name that Argo CD reads.
server.extensions.contents: Use server.extensions.extensionList.
server.ingress.hosts: Use global.domain or server.ingress.hostname, and server.ingress.extraHosts for more.
server.ingress.https: The backend's port follows configs.params."server.insecure".
server.ingressGrpc.hosts: Use server.ingressGrpc.hostname and server.ingressGrpc.extraHosts.
server.ingressGrpc.paths: Use server.ingressGrpc.path and server.ingressGrpc.extraPaths.
server.ingressGrpc.https: The backend's port follows configs.params."server.insecure".
server.ingressGrpc.isAWSALB: "Use server.ingress.controller: aws."
server.ingressGrpc.awsALB: Use server.ingress.aws.
server.service.httpPort: Use server.service.servicePortHttp.
server.service.httpsPort: Use server.service.servicePortHttps.
server.service.port: Use server.service.servicePortHttp and server.service.servicePortHttps.
server.service.nodePort: Use server.service.nodePortHttp and server.service.nodePortHttps.

repoServer.logLevel: Use global.logging.level or configs.params."reposerver.log.level".
repoServer.logFormat: Use global.logging.format or configs.params."reposerver.log.format".
commitServer.logLevel: Use global.logging.level or configs.params."commitserver.log.level".
commitServer.logFormat: Use global.logging.format or configs.params."commitserver.log.format".
applicationSet.logLevel: Use global.logging.level or configs.params."applicationsetcontroller.log.level".
applicationSet.logFormat: Use global.logging.format or configs.params."applicationsetcontroller.log.format".
applicationSet.args: Use configs.params, such as "applicationsetcontroller.policy".
applicationSet.webhook: Use applicationSet.ingress.
applicationSet.certificate.secretName: The Secret is always argocd-applicationset-controller-tls.
dex.containerPortHttp: Remove it. Argo CD fixes that port at 5556; dex.servicePortHttp sets the Service's.
dex.containerPortGrpc: Remove it. Argo CD fixes that port at 5557; dex.servicePortGrpc sets the Service's.
dex.containerPortMetrics: Remove it. Argo CD fixes that port at 5558; dex.servicePortMetrics sets the Service's.
dex.config: Use configs.cm."dex.config".
dex.replicas: Dex runs one pod, because it keeps its state in memory.
notifications.replicas: The notifications controller runs one pod, because more would send every message twice.
notifications.bots: Remove it; Argo CD no longer has the bot.
redis.auth: &password >-
  Redis always has a password, which redisSecretInit makes. For one of your own, set redisSecretInit.enabled to false and
  put it in the Secret argocd-redis, as `auth`.
redis.password: *password
redis-ha.redisPassword: &haPassword Put the password in a Secret, as `auth`, and name that in redis-ha.existingSecret.
redis-ha.redis.password: *haPassword
redis-ha.sentinel.password: >-
  Put the password in a Secret, as `sentinel-password`, and name that in redis-ha.sentinel.existingSecret. Until then,
  redis-ha.sentinel.auth uses Redis's.
redis-ha.pdb: Use redis-ha.podDisruptionBudget.
redis-ha.haproxy.pdb: Use redis-ha.haproxy.podDisruptionBudget.
redis.replicas: Use redis-ha.enabled for more than one Redis.
redis.metrics.image: Use redis.exporter.image.
redis.metrics.resources: Use redis.exporter.resources.

"*.clusterAdminAccess": Use createClusterRoles.
"*.containerPort": Use *.containerPorts.
"*.replicaCount": Did you mean *.replicas?
"*.podSecurityContext": Use *.securityContext.
"*.podDisruptionBudget": Use *.pdb.
"*.strategy": Use *.deploymentStrategy.
"*.updateStrategy": Use *.deploymentStrategy.
"*.image.pullPolicy": Use *.image.imagePullPolicy.
"*.image.registry": Use global.image.registry, or put the registry in *.image.repository.
"*.networkPolicy.enabled": Use *.networkPolicy.create.
"*.metrics.service.port": Use *.metrics.service.servicePort.
"*.metrics.serviceMonitor.labels": Use *.metrics.serviceMonitor.additionalLabels.
"*.ingress.className": Use *.ingress.ingressClassName.
"*.ingress.host": Use *.ingress.hostname.
"*.ingress.hosts": Use *.ingress.hostname and *.ingress.extraHosts.
"*.ingress.paths": Use *.ingress.path and *.ingress.extraPaths.
