# The keys that components share, each written once. `make generate` copies a block into values.yaml wherever it finds
# `# BEGIN <block>` and `# END <block>`. Keys are described as they are there (see CONTRIBUTING.md).
# Where one component needs another default or wording, write that key in values.yaml, beside the markers.

## The main container and what is added beside it, in every component.
container:
  # -- Arguments added to the command.
  extraArgs: []  # @schema items:text
  # -- Environment variables, as a list or a map by name. They are templated, and replace built-in ones of the same name.
  env: null  # @schema kind:named; id:name; scalar:value; templated
  # -- Like `env`, and applied after it.
  extraEnv: null  # @schema kind:named; id:name; scalar:value; templated
  # -- ConfigMaps and Secrets whose entries become variables.
  envFrom: []
  # -- Like `envFrom`, and applied after it.
  extraEnvFrom: []
  # -- Volumes, as a list or a map by name. They replace built-in ones of the same name.
  volumes: null  # @schema kind:named; id:name
  # -- Like `volumes`, and applied after it.
  extraVolumes: null  # @schema kind:named; id:name
  # -- Mounts of the main container, as a list or a map by name. They replace built-in ones at the same path.
  volumeMounts: null  # @schema kind:named; id:name,mountPath
  # -- Like `volumeMounts`, and applied after it.
  extraVolumeMounts: null  # @schema kind:named; id:name,mountPath
  # -- Sidecars, as a list or a map by name. They are templated.
  extraContainers: null  # @schema kind:named; id:name; templated
  # -- Further init containers, as a list or a map by name. They are templated.
  initContainers: null  # @schema kind:named; id:name; templated

  ## The built-in scratch volumes.
  emptyDir:
    # -- Size limit of each, such as `1Gi`.
    sizeLimit: ""  # @schema format:quantity

  # -- Lifecycle hooks of the main container.
  lifecycle: {}
  # -- Requests and limits of the container.
  resources: {}  # @schema fields:requests,limits,claims; format:quantity
  # -- Security context of the container. `null` removes it.
  containerSecurityContext:
    runAsNonRoot: true
    readOnlyRootFilesystem: true
    allowPrivilegeEscalation: false
    seccompProfile:
      type: RuntimeDefault
    capabilities:
      drop:
        - ALL

## The pod, in every component.
pod:
  # -- Labels of the pods, merged over `global.podLabels`.
  podLabels: {}  # @schema items:text
  # -- Annotations of the pods, merged over `global.podAnnotations`.
  podAnnotations: {}  # @schema items:text
  # -- Pull Secrets, in place of `global.imagePullSecrets`.
  imagePullSecrets: []  # @schema id:name; scalar:name
  # -- Security context of the pod, merged over `global.securityContext`.
  securityContext: {}
  # -- Old revisions to keep, in place of `global.revisionHistoryLimit`.
  revisionHistoryLimit: null  # @schema kind:integer; optional
  # -- Node selector, in place of `global.nodeSelector`.
  nodeSelector: {}  # @schema items:text
  # -- Tolerations, in place of `global.tolerations`.
  tolerations: []
  # -- Affinity in Kubernetes' form. It replaces the presets of `global.affinity`.
  affinity: {}  # @schema fields:nodeAffinity,podAffinity,podAntiAffinity
  # -- Anti-affinity preset of this component alone: `none`, `soft` or `hard`.
  podAntiAffinity: ""  # @schema choices:none,soft,hard; decides
  # -- Topology spread constraints, in place of the global ones. One without a `labelSelector` gets the component's.
  topologySpreadConstraints: []
  # -- PriorityClass, in place of `global.priorityClassName`.
  priorityClassName: ""
  # -- RuntimeClass, in place of `global.runtimeClassName`.
  runtimeClassName: ""
  # -- Scheduler, in place of `global.schedulerName`.
  schedulerName: ""
  # -- Use the node's network.
  hostNetwork: false  # @schema passedOn
  # -- Extra `/etc/hosts` entries, in place of `global.hostAliases`.
  hostAliases: []
  # -- `false` runs the pod in a user namespace of its own. Unset means `global.hostUsers`.
  hostUsers: null  # @schema kind:boolean; passedOn
  # -- DNS policy of the pod.
  dnsPolicy: ClusterFirst  # @schema choices:ClusterFirst,ClusterFirstWithHostNet,Default,None; optional
  # -- Name servers, search domains and resolver options of the pod.
  dnsConfig: {}  # @schema fields:nameservers,searches,options
  # -- Seconds that the pod gets to stop.
  terminationGracePeriodSeconds: 30  # @schema optional
  # -- Mount an API token in the pod.
  automountServiceAccountToken: true  # @schema passedOn

## The timing of a readiness, liveness or startup probe.
probe:
  # -- Seconds before the first check.
  initialDelaySeconds: 10  # @schema optional
  # -- Seconds between checks.
  periodSeconds: 10  # @schema optional
  # -- Seconds that a check may take.
  timeoutSeconds: 1  # @schema optional
  # -- Passes in a row that count as success.
  successThreshold: 1  # @schema kind:integer; optional
  # -- Misses in a row that count as failure.
  failureThreshold: 3  # @schema optional

## A component's ServiceAccount.
serviceAccount:
  # -- Make the ServiceAccount.
  create: true
  # -- Its name. Empty means the component's full name, if the chart makes it.
  name: ""  # @schema optional
  # -- Its labels.
  labels: {}  # @schema items:text; needs:create
  # -- Its annotations, such as a cloud identity.
  annotations: {}  # @schema items:text; needs:create
  # -- Whether pods that do not say otherwise mount its token.
  automountServiceAccountToken: true  # @schema passedOn; needs:create

## A component's PodDisruptionBudget.
pdb:
  # -- Make it.
  enabled: false
  # -- Pods that must stay up, as a number or a percentage.
  minAvailable: ""  # @schema kind:countOrText; format:budget
  # -- Pods that may be down, as a number or a percentage. It wins over `minAvailable`.
  maxUnavailable: ""  # @schema kind:countOrText; format:budget
  # -- When unready pods may be evicted: `IfHealthyBudget` or `AlwaysAllow`.
  unhealthyPodEvictionPolicy: ""  # @schema choices:IfHealthyBudget,AlwaysAllow
  # -- Its labels.
  labels: {}  # @schema items:text
  # -- Its annotations.
  annotations: {}  # @schema items:text

## A component's VerticalPodAutoscaler.
vpa:
  # -- Make it.
  enabled: false
  # -- When recommendations apply, such as `"Off"`, `Initial`, `Recreate` or `InPlaceOrRecreate`.
  updateMode: Initial  # @schema choices:Off,Initial,Recreate,InPlaceOrRecreate,InPlace,Auto
  # -- Resource policy of the main container, such as `minAllowed` and `maxAllowed`.
  containerPolicy: {}
  # -- Recommenders to use, each `{name: ...}`.
  recommenders: []  # @schema id:name
  # -- Extra resources while a pod starts.
  startupBoost: {}
  # -- Its labels.
  labels: {}  # @schema items:text
  # -- Its annotations.
  annotations: {}  # @schema items:text

## A component's NetworkPolicy.
networkPolicy:
  # -- Make it even if `global.networkPolicy.create` is off. `false` does not opt out of that; `skip` does.
  create: null  # @schema kind:boolean
  # -- Make none for this component, whatever the other switches say.
  skip: false
  # -- Ingress rules that replace the built-in ones.
  ingress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
  # -- Egress rules. With any, the pods reach only these, DNS and what they need inside the release.
  egress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create

## A component's ServiceMonitor.
serviceMonitor:
  # -- Make it, if the metrics are on and the cluster has its API (see `global.assumeMonitoringAPI`).
  enabled: false  # @schema needs:enabled
  # -- Its namespace. Empty means the release's.
  namespace: ""  # @schema format:label
  # -- Time between scrapes.
  interval: "30s"  # @schema optional; format:interval
  # -- Time that a scrape may take.
  scrapeTimeout: ""  # @schema format:interval
  # -- `http` or `https`.
  scheme: ""  # @schema choices:http,https; anycase
  # -- TLS settings of the scrape.
  tlsConfig: {}
  # -- Let a metric's own labels win over the target's.
  honorLabels: false  # @schema passedOn
  # -- Relabelings of the target, before the scrape.
  relabelings: []
  # -- Relabelings of the samples, after the scrape.
  metricRelabelings: []
  # -- Labels by which a Prometheus selects it.
  selector: {}  # @schema items:text
  # -- Further labels.
  additionalLabels: {}  # @schema items:text
  # -- Its annotations.
  annotations: {}  # @schema items:text

## A component's ListenerSet.
listenerset:
  # -- Make it.
  enabled: false
  # -- The Gateway that it adds listeners to.
  parentRef: {}
  # -- The listeners. Empty makes one from the keys below, which a route with no parents of its own attaches to.
  listeners: []
  # -- Host of that listener. Empty means `global.domain`. It is templated.
  hostname: ""  # @schema templated; needs:!listeners|!listenerset.enabled
  # -- Its name.
  listenerName: https  # @schema needs:!listeners|!listenerset.enabled
  # -- Its port.
  port: 443  # @schema range:1..65535; needs:!listeners|!listenerset.enabled
  # -- Its protocol, such as `HTTPS` or `HTTP`.
  protocol: HTTPS  # @schema decides; needs:!listeners|!listenerset.enabled
  ## Its TLS settings, where the protocol is `HTTPS` or `TLS`.
  tls:  # @schema needs:!listeners|!listenerset.enabled
    # -- Give it any.
    enabled: true
    # -- `Terminate` or `Passthrough`.
    mode: Terminate  # @schema choices:Terminate,Passthrough
    # -- Secret with the certificate. Empty means the component's own, such as `argocd-server-tls`.
    secretName: ""

  # -- The routes that may attach to it.
  allowedRoutes:  # @schema needs:!listeners|!listenerset.enabled
    namespaces:
      from: Same

  # -- Labels of the ListenerSet.
  labels: {}  # @schema items:text
  # -- Annotations of the ListenerSet.
  annotations: {}  # @schema items:text

## An entry of configs.accounts.
account:
  # -- Whether it can be used.
  enabled: true
  # -- `login` for a password, `apiKey` for tokens, or both.
  capabilities: [login]  # @schema items:text
  # -- The roles that it has, such as `role:readonly`.
  roles: []  # @schema items:text
  # -- Keep a token of the account in a Secret: its `secretName`, its `namespace` (by default Argo CD's) and `expiresIn` (by default `720h`).
  token: {}  # @schema items:text; fields:secretName,namespace,expiresIn

## The chart's own sections in an entry of configs.clusterCredentials.
cluster:
  ## A login with no stored credential.
  serviceAccountToken:
    # -- Log in with a token that Kubernetes projects into Argo CD's pods. The cluster must trust this one's tokens.
    enabled: false
    # -- The audience of the token, which no other cluster may accept. Empty means `argocd-NAME`.
    audience: ""
    # -- Seconds that a token lasts.
    expirationSeconds: 3600  # @schema range:600..

  ## What `helm argo-cd spoke` prints for the cluster.
  spoke:
    # -- Count on it being applied there. By default true with `serviceAccountToken`, `namespaced` or `subjects`.
    enabled: null  # @schema kind:boolean
    # -- Give Argo CD rights only in the teams' namespaces, and in the cluster's `namespaces`.
    namespaced: false
    # -- Whom the cluster takes Argo CD for, as in a RoleBinding.
    subjects: []  # @schema id:kind,name

## An entry of configs.cmp.sidecars.
sidecar:
  # -- A whole image reference, or a map as in `repoServer.image`. Unset means the repo-server's image.
  image: null  # @schema kind:mapOrText; fields:repository,tag,digest,imagePullPolicy
  # -- Arguments of argocd-cmp-server.
  extraArgs: []  # @schema items:text
  # -- Environment variables, after `global.env`. They are templated.
  env: null  # @schema kind:named; id:name; scalar:value; templated
  # -- ConfigMaps and Secrets whose entries become variables.
  envFrom: []
  # -- Mounts of `repoServer.volumes`, after `global.extraVolumeMounts`.
  volumeMounts: null  # @schema kind:named; id:name,mountPath
  # -- Lifecycle hooks.
  lifecycle: {}
  # -- Requests and limits.
  resources: {}  # @schema fields:requests,limits,claims; format:quantity
  # -- Merged over `repoServer.containerSecurityContext` and the user 999.
  containerSecurityContext: {}

## An entry of teams. A key that is left out there comes from teamDefaults.
team:
  # -- Groups, users or local accounts that create, change and delete the team's Applications, and run actions.
  admins: null  # @schema kind:list; items:text
  # -- Those that sync them.
  deployers: null  # @schema kind:list; items:text
  # -- Those that see them and their logs.
  viewers: null  # @schema kind:list; items:text
  # -- The repositories that they deploy from. `*` stands for any text without a `/`, and `**` for any.
  repositories: null  # @schema kind:list; items:text
  # -- The namespaces that they deploy to. `*` stands for any text.
  namespaces: null  # @schema kind:list; items:text
  # -- The clusters that they deploy to, by name, address or pattern. With no `clusterSelector`, by default `in-cluster`, the local one.
  clusters: null  # @schema kind:list; items:text
  # -- They also deploy to each cluster of `configs.clusterCredentials` that has all these labels.
  clusterSelector: {}  # @schema items:text
  # -- Make the namespaces that do not exist, locally and on spokes, which is the default. Nothing ever deletes them.
  createNamespaces: null  # @schema kind:boolean
  # -- Labels of the namespaces that the chart makes. `pod-security.kubernetes.io/enforce` is `baseline` unless you set it.
  namespaceLabels: {}  # @schema items:text
  # -- A ResourceQuota for each namespace, locally and on spokes, such as `{pods: 50, requests.cpu: "20"}`.
  quota: {}  # @schema items:text
  # -- A LimitRange for the containers of the same namespaces, such as `{defaultRequest: {cpu: 100m}}`.
  limits: {}  # @schema items:any; fields:min,defaultRequest,default,max,maxLimitRequestRatio; format:quantity
  # -- Let the team sync ResourceQuotas and LimitRanges.
  manageQuotas: null  # @schema kind:boolean
  # -- Have Argo CD act as a ServiceAccount that has rights only in that namespace, locally and on spokes.
  impersonate: null  # @schema kind:boolean
  # -- The ClusterRole that such an account has in its namespace. By default `admin`.
  clusterRole: ""
  # -- A local namespace in which the team may keep its Applications. With ApplicationSets, by default `{team}-apps`.
  applicationNamespace: ""
  # -- What else the admins manage: `applicationSets`, `repositories`, or `applicationSetAPI`, which lets them read every repository.
  allow: null  # @schema kind:list; items:text
  # -- Who hears of the team's Applications, by trigger and service, such as `{on-sync-failed: {slack: deploys}}`.
  notify: {}  # @schema items:any
  # -- Further lines of Argo CD's policy, which leave with the team.
  policy: null  # @schema kind:list; items:text
  # -- Keep a deployer's token in a Secret: its `secretName`, its `namespace` (by default Argo CD's) and `expiresIn` (by default `720h`).
  token: {}  # @schema items:text; fields:secretName,namespace,expiresIn
  # -- Any other fields of the AppProject's `spec`, such as `syncWindows`.
  project: {}  # @schema items:any
