# This file is the source of values.schema.json, the engine's keys.json and VALUES.md: run `make generate` after a change.
# The keys between BEGIN and END are copied from values.blocks.yaml. To give one component another default or wording,
# move that key outside the markers. CONTRIBUTING.md explains the trailing hints.
# A key behind "# ~" is a key like any other. Any default, even null, would make Helm drop a parent chart's value for it.

# -- Turn every warning about these values into one error that lists them all. Meant for CI.
strict: false

# -- IDs of warnings that you have read and accept, such as `ignored-with-redis-ha:redis.resources`. One that matches no warning is harmless.
acceptWarnings: []  # @schema items:text

# -- Whether Helm stores the release, which limits it to 1 MiB. Turn off where only Argo CD or another tool renders the chart, to
# silence the warning about its size.
storedByHelm: true

# -- Name of the application in object names and `app.kubernetes.io/name` labels. Empty means the chart's name.
nameOverride: argocd  # @schema optional; format:name

# -- Prefix of object names, in place of `<release>-<nameOverride>`.
fullnameOverride: ""  # @schema format:name

# -- Namespace of the objects, in place of the release's.
namespaceOverride: ""  # @schema format:label

# -- Kubernetes version to assume in place of the one that Helm reports. It decides which Service names and fields are valid.
kubeVersionOverride: ""  # @schema format:version; decides

## API versions of other projects' kinds.
apiVersionOverrides:
  # -- API version of ServiceMonitors and PrometheusRules. Empty means `monitoring.coreos.com/v1`.
  monitoring: ""  # @schema format:apiVersion
  # -- API version of ExternalSecrets. Empty means `external-secrets.io/v1`, which the operator serves from 0.16.2 on.
  externalSecrets: ""  # @schema format:apiVersion

# -- Add Argo CD's kinds to the cluster's `view`, `edit` and `admin` roles.
createAggregateRoles: false

# -- Make the ClusterRoles that let Argo CD manage the cluster it runs in. Turn off for an install confined to namespaces.
createClusterRoles: true

## OpenShift.
openshift:
  # -- Leave user IDs for OpenShift to assign.
  enabled: false

## The Application, ApplicationSet and AppProject CRDs.
crds:  # @schema needs:install
  # -- Install and upgrade the CRDs with the release.
  install: true
  # -- Keep the CRDs, and so every Application, when the release is uninstalled.
  keep: true  # @schema needs:nothing
  # -- Leave the per-generator `template` schemas of ApplicationSet open, so that its CRD fits a client-side `kubectl apply`.
  compact: false
  # -- Annotations of the CRDs.
  annotations:  # @schema items:text
    argocd.argoproj.io/sync-options: ServerSideApply=true

  # -- Extra labels of the CRDs.
  additionalLabels: {}  # @schema items:text

## The size of the fleet. With it, the chart chooses requests, limits, shards and rates wherever you have not (docs/guides/sizing.md).
sizing:
  # -- Number of Applications. Unset, nothing is sized.
  applications: null  # @schema kind:integer; range:1..; decides
  # -- Number of clusters that they are deployed to.
  clusters: 1  # @schema range:1..; decides; needs:applications as no-fleet
  # -- Average number of objects in an Application, counting those that its workloads make, such as Pods.
  objectsPerApplication: 10  # @schema range:1..; decides; needs:applications as no-fleet

## Settings that every component inherits. Other charts' keys may stand here too.
global:  # @schema foreign
  # -- Host name of Argo CD: the default for `url`, Ingresses and certificates. Empty means no `url`, and Ingresses for any host.
  domain: argocd.example.com  # @schema optional; format:domain; templated
  # -- Labels of every object.
  additionalLabels: {}  # @schema items:text

  ## The Argo CD image.
  image:  # @schema sharedWithParent
    # -- Registry that replaces the one in every image of the release, such as a mirror.
    registry: ""
    # -- Repository of the Argo CD image.
    repository: quay.io/argoproj/argocd  # @schema format:repository
    # -- Tag of the Argo CD image. Empty means the chart's `appVersion`.
    tag: ""  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the Argo CD image.
    digest: ""  # @schema format:digest
    # -- Pull policy of every image.
    imagePullPolicy: IfNotPresent  # @schema choices:Always,IfNotPresent,Never; optional

  # -- Pull Secrets of every pod, each `{name: ...}`.
  imagePullSecrets: []  # @schema id:name; scalar:name

  ## Logs of the Argo CD components. `configs.params` can set them per component.
  logging:
    # -- Log format: `text` or `json`.
    format: text  # @schema choices:text,json; anycase
    # -- Log level: `debug`, `info`, `warn` or `error`.
    level: info  # @schema choices:trace,debug,info,warn,warning,error,fatal,panic; anycase

  # -- Old revisions that each workload keeps.
  revisionHistoryLimit: 3  # @schema optional
  # -- Annotations of every StatefulSet.
  statefulsetAnnotations: {}  # @schema items:text
  # -- Labels of every StatefulSet.
  statefulsetLabels: {}  # @schema items:text
  # -- Annotations of every Deployment.
  deploymentAnnotations: {}  # @schema items:text
  # -- Labels of every Deployment.
  deploymentLabels: {}  # @schema items:text
  # -- Update strategy of the Deployments, except the controller's and Redis's.
  deploymentStrategy: {}
  # -- Annotations of every pod.
  podAnnotations: {}  # @schema items:text
  # -- Labels of every pod.
  podLabels: {}  # @schema items:text
  # -- Put `prometheus.io/scrape` and `prometheus.io/port` on the metrics Services, for a Prometheus without the operator.
  addPrometheusAnnotations: false
  # -- Render ServiceMonitors and PrometheusRules even where Helm cannot see their API, as under `helm template`.
  assumeMonitoringAPI: false
  # -- Security context of every pod except Redis's.
  securityContext: {}
  # -- Extra `/etc/hosts` entries of every pod.
  hostAliases: []
  # -- `false` runs every pod in a user namespace of its own.
  hostUsers: null  # @schema kind:boolean; passedOn

  ## IP families of every Service.
  dualStack:
    # -- `SingleStack`, `PreferDualStack` or `RequireDualStack`.
    ipFamilyPolicy: ""  # @schema choices:SingleStack,PreferDualStack,RequireDualStack
    # -- `IPv4`, `IPv6` or both, the primary first.
    ipFamilies: []  # @schema items:text

  ## NetworkPolicies.
  networkPolicy:
    # -- Make a NetworkPolicy for every component.
    create: true
    # -- Deny all ingress in the namespace that no other policy allows.
    defaultDenyIngress: false  # @schema needs:create
    # -- Label selector of the namespaces that may reach the metrics ports. Empty means all.
    metricsNamespaceSelector: {}  # @schema fields:matchLabels,matchExpressions
    # -- Peers that stand for the nodes, such as `{ipBlock: {cidr: 10.0.0.0/16}}`, in rules for pods with `hostNetwork`.
    hostNetworkPeers: []  # @schema fields:ipBlock,namespaceSelector,podSelector

  # -- PriorityClass of every pod.
  priorityClassName: ""
  # -- RuntimeClass of every pod.
  runtimeClassName: ""
  # -- Scheduler of every pod.
  schedulerName: ""
  # -- Node selector of every pod.
  nodeSelector:  # @schema items:text
    kubernetes.io/os: linux

  # -- Tolerations of every pod.
  tolerations: []

  ## Affinity presets. Kubernetes' own form goes in `<component>.affinity`, which replaces them.
  affinity:
    # -- Spreading of a component's pods: `soft` prefers distinct nodes, `hard` requires them and prefers distinct zones, `none` does
    # neither.
    podAntiAffinity: soft  # @schema choices:none,soft,hard; optional; advice:Kubernetes' own form goes in <component>.affinity; decides
    # -- Keeping the release's pods in one zone: `none`, `soft` (preferred) or `hard` (required).
    podAffinity: none  # @schema choices:none,soft,hard; lenient; advice:Kubernetes' own form goes in <component>.affinity; decides
    ## Nodes that the pods run on.
    nodeAffinity:
      # -- Whether `matchExpressions` are required (`hard`), preferred (`soft`) or left out (`none`).
      type: hard  # @schema choices:none,soft,hard; optional; decides
      # -- Node label requirements, each `{key, operator, values}`.
      matchExpressions: []  # @schema id:key,operator

  # -- Topology spread constraints of every pod. One without a `labelSelector` gets its component's.
  topologySpreadConstraints: []
  # -- Environment variables of every component, as a list or a map by name.
  # ~ env: null  # @schema kind:named; id:name; scalar:value; templated
  # -- Volumes of every pod except Redis's, as a list or a map by name.
  # ~ extraVolumes: null  # @schema kind:named; id:name
  # -- Mounts of every component except Redis, as a list or a map by name.
  # ~ extraVolumeMounts: null  # @schema kind:named; id:name,mountPath
  # -- Annotations of every cert-manager Certificate.
  certificateAnnotations: {}  # @schema items:text

## Argo CD's own ConfigMaps and Secrets.
configs:
  ## The `argocd-cm` ConfigMap. Any other key here becomes an entry, and `null` removes one. `url` is templated, and defaults to
  ## `https://<global.domain>`.
  cm:  # @schema open; templatedKey:url; needs:create
    # -- Make the `argocd-cm` ConfigMap.
    create: true
    # -- Annotations of `argocd-cm`.
    annotations: {}  # @schema items:text
    # -- Entries appended to `resource.exclusions`, so that adding one does not mean restating the defaults.
    resourceExclusionsAdditional: []
    # -- Label that names the Application of a resource, under label-based tracking.
    application.instanceLabelKey: argocd.argoproj.io/instance  # @schema kind:any
    # -- Sync as the ServiceAccount that the AppProject names for the destination.
    application.sync.impersonation.enabled: false  # @schema kind:any; needs:nothing
    # -- Offer a terminal into pods in the web UI.
    exec.enabled: false  # @schema kind:any; needs:nothing
    # -- Allow the built-in `admin` user to log in.
    admin.enabled: true  # @schema kind:any
    # -- How often each Application is compared with its source. `auto` is `120s`, or what `sizing` chooses.
    timeout.reconciliation: auto  # @schema kind:any
    # -- Longest random delay added to that period, to spread the load. `auto` is `60s`, or what `sizing` chooses.
    timeout.reconciliation.jitter: auto  # @schema kind:any
    # -- How often manifests are generated anew, bypassing the cache. `0s` means never.
    timeout.hard.reconciliation: "0s"  # @schema kind:any
    # -- Serve status badges, which need no login.
    statusbadge.enabled: false  # @schema kind:any
    # -- Fields of any kind whose changes start no refresh.
    # @default -- see values.yaml
    resource.customizations.ignoreResourceUpdates.all: |  # @schema kind:any
      jsonPointers:
        - /status
    # -- Fields of Applications whose changes start no refresh.
    # @default -- see values.yaml
    resource.customizations.ignoreResourceUpdates.argoproj.io_Application: |  # @schema kind:any
      jqPathExpressions:
        - '.metadata.annotations."notified.notifications.argoproj.io"'
        - '.metadata.annotations."argocd.argoproj.io/refresh"'
        - '.metadata.annotations."argocd.argoproj.io/refresh-timestamp"'
        - '.metadata.annotations."argocd.argoproj.io/hydrate"'
        - '.metadata.annotations."argocd.argoproj.io/hydrate-timestamp"'
        - '.operation'
    # -- Fields of Rollouts whose changes start no refresh.
    # @default -- see values.yaml
    resource.customizations.ignoreResourceUpdates.argoproj.io_Rollout: |  # @schema kind:any
      jqPathExpressions:
        - '.metadata.annotations."notified.notifications.argoproj.io"'
    # -- Fields of HorizontalPodAutoscalers whose changes start no refresh.
    # @default -- see values.yaml
    resource.customizations.ignoreResourceUpdates.autoscaling_HorizontalPodAutoscaler: |  # @schema kind:any
      jqPathExpressions:
        - '.metadata.annotations."autoscaling.alpha.kubernetes.io/behavior"'
        - '.metadata.annotations."autoscaling.alpha.kubernetes.io/conditions"'
        - '.metadata.annotations."autoscaling.alpha.kubernetes.io/metrics"'
        - '.metadata.annotations."autoscaling.alpha.kubernetes.io/current-metrics"'
    # -- Fields of ConfigMaps whose changes start no refresh.
    # @default -- see values.yaml
    resource.customizations.ignoreResourceUpdates.ConfigMap: |  # @schema kind:any
      jqPathExpressions:
        - '.metadata.annotations."cluster-autoscaler.kubernetes.io/last-updated"'
        - '.metadata.annotations."control-plane.alpha.kubernetes.io/leader"'
    # -- Fields of ReplicaSets whose changes start no refresh.
    # @default -- see values.yaml
    resource.customizations.ignoreResourceUpdates.apps_ReplicaSet: |  # @schema kind:any
      jqPathExpressions:
        - '.metadata.annotations."deployment.kubernetes.io/desired-replicas"'
        - '.metadata.annotations."deployment.kubernetes.io/max-replicas"'
        - '.metadata.annotations."rollout.argoproj.io/desired-replicas"'
    # -- Fields of EndpointSlices whose changes start no refresh.
    # @default -- see values.yaml
    resource.customizations.ignoreResourceUpdates.discovery.k8s.io_EndpointSlice: |  # @schema kind:any
      jsonPointers:
        - /metadata
        - /endpoints
        - /ports
    # -- Fields of Endpoints whose changes start no refresh.
    # @default -- see values.yaml
    resource.customizations.ignoreResourceUpdates.Endpoints: |  # @schema kind:any
      jsonPointers:
        - /metadata
        - /subsets
    # -- Kinds that Argo CD neither watches nor manages.
    # @default -- see values.yaml
    resource.exclusions: |  # @schema kind:any
      - apiGroups:
        - ''
        - discovery.k8s.io
        kinds:
        - Endpoints
        - EndpointSlice
      - apiGroups:
        - coordination.k8s.io
        kinds:
        - Lease
      - apiGroups:
        - authentication.k8s.io
        - authorization.k8s.io
        kinds:
        - SelfSubjectReview
        - TokenReview
        - LocalSubjectAccessReview
        - SelfSubjectAccessReview
        - SelfSubjectRulesReview
        - SubjectAccessReview
      - apiGroups:
        - certificates.k8s.io
        kinds:
        - CertificateSigningRequest
      - apiGroups:
        - cert-manager.io
        kinds:
        - CertificateRequest
      - apiGroups:
        - cilium.io
        kinds:
        - CiliumIdentity
        - CiliumEndpoint
        - CiliumEndpointSlice
      - apiGroups:
        - kyverno.io
        - reports.kyverno.io
        - wgpolicyk8s.io
        kinds:
        - PolicyReport
        - ClusterPolicyReport
        - EphemeralReport
        - ClusterEphemeralReport
        - AdmissionReport
        - ClusterAdmissionReport
        - BackgroundScanReport
        - ClusterBackgroundScanReport
        - UpdateRequest

  ## The `argocd-cmd-params-cm` ConfigMap. Any other key here is a parameter, such as `server.insecure`; changing one restarts the
  ## components that read it.
  params:  # @schema open
    # -- Make the `argocd-cmd-params-cm` ConfigMap.
    create: true
    # -- Annotations of `argocd-cmd-params-cm`.
    annotations: {}  # @schema items:text; needs:create

  ## The `argocd-rbac-cm` ConfigMap. Any other key here becomes an entry, such as `policy.team-a.csv`.
  rbac:  # @schema open; needs:create
    # -- Make the `argocd-rbac-cm` ConfigMap.
    create: true
    # -- Annotations of `argocd-rbac-cm`.
    annotations: {}  # @schema items:text
    # -- Role of every logged-in user, such as `role:readonly`. Empty grants nothing.
    policy.default: ""  # @schema kind:any
    # -- Policy lines: `p, subject, resource, action, object, effect` and `g, subject, role`.
    policy.csv: ""  # @schema kind:any
    # -- Token claims that are matched against subjects, besides `sub`.
    scopes: "[groups]"  # @schema kind:any
    # -- How patterns in policy lines match: `glob` or `regex`.
    policy.matchMode: glob  # @schema choices:glob,regex; optional

  ## Keys that verify signed commits.
  gpg:
    # -- Annotations of `argocd-gpg-keys-cm`.
    annotations: {}  # @schema items:text
    # -- Armoured public keys by key ID.
    keys: {}  # @schema items:text

  ## Host keys of git servers.
  ssh:  # @schema needs:create
    # -- Make the `argocd-ssh-known-hosts-cm` ConfigMap.
    create: true
    # -- Annotations of `argocd-ssh-known-hosts-cm`.
    annotations: {}  # @schema items:text
    # -- `known_hosts` lines added to `knownHosts`.
    extraHosts: ""
    # -- `known_hosts` lines. The default is Argo CD's own list: GitHub, GitLab, Bitbucket and Azure DevOps.
    # @default -- see values.yaml
    knownHosts: |  # @schema optional
      [altssh.bitbucket.org]:443 ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBPIQmuzMBuKdWeF4+a2sjSSpBK0iqitSQ+5BM9KhpexuGt20JpTVM7u5BDZngncgrqDMbWdxMWWOGtZ9UgbqgZE=
      [altssh.bitbucket.org]:443 ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIazEu89wgQZ4bqs3d63QSMzYVa0MuJ2e2gKTKqu+UUO
      [altssh.bitbucket.org]:443 ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABgQDQeJzhupRu0u0cdegZIa8e86EG2qOCsIsD1Xw0xSeiPDlCr7kq97NLmMbpKTX6Esc30NuoqEEHCuc7yWtwp8dI76EEEB1VqY9QJq6vk+aySyboD5QF61I/1WeTwu+deCbgKMGbUijeXhtfbxSxm6JwGrXrhBdofTsbKRUsrN1WoNgUa8uqN1Vx6WAJw1JHPhglEGGHea6QICwJOAr/6mrui/oB7pkaWKHj3z7d1IC4KWLtY47elvjbaTlkN04Kc/5LFEirorGYVbt15kAUlqGM65pk6ZBxtaO3+30LVlORZkxOh+LKL/BvbZ/iRNhItLqNyieoQj/uh/7Iv4uyH/cV/0b4WDSd3DptigWq84lJubb9t/DnZlrJazxyDCulTmKdOR7vs9gMTo+uoIrPSb8ScTtvw65+odKAlBj59dhnVp9zd7QUojOpXlL62Aw56U4oO+FALuevvMjiWeavKhJqlR7i5n9srYcrNV7ttmDw7kf/97P5zauIhxcjX+xHv4M=
      [ssh.github.com]:443 ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBEmKSENjQEezOmxkZMy7opKgwFB9nkt5YRrYMjNuG5N87uRgg6CLrbo5wAdT/y6v0mKV0U2w0WZ2YB/++Tpockg=
      [ssh.github.com]:443 ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl
      [ssh.github.com]:443 ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABgQCj7ndNxQowgcQnjshcLrqPEiiphnt+VTTvDP6mHBL9j1aNUkY4Ue1gvwnGLVlOhGeYrnZaMgRK6+PKCUXaDbC7qtbW8gIkhL7aGCsOr/C56SJMy/BCZfxd1nWzAOxSDPgVsmerOBYfNqltV9/hWCqBywINIR+5dIg6JTJ72pcEpEjcYgXkE2YEFXV1JHnsKgbLWNlhScqb2UmyRkQyytRLtL+38TGxkxCflmO+5Z8CSSNY7GidjMIZ7Q4zMjA2n1nGrlTDkzwDCsw+wqFPGQA179cnfGWOWRVruj16z6XyvxvjJwbz0wQZ75XK5tKSb7FNyeIEs4TT4jk+S4dhPeAUC5y+bDYirYgM4GC7uEnztnZyaVWQ7B381AK4Qdrwt51ZqExKbQpTUNn+EjqoTwvqNj4kqx5QUCI0ThS/YkOxJCXmPUWZbhjpCg56i+2aB6CmK2JGhn57K5mj0MNdBXA4/WnwH6XoPWJzK5Nyu2zB3nAZp+S5hpQs+p1vN1/wsjk=
      bitbucket.org ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBPIQmuzMBuKdWeF4+a2sjSSpBK0iqitSQ+5BM9KhpexuGt20JpTVM7u5BDZngncgrqDMbWdxMWWOGtZ9UgbqgZE=
      bitbucket.org ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIazEu89wgQZ4bqs3d63QSMzYVa0MuJ2e2gKTKqu+UUO
      bitbucket.org ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABgQDQeJzhupRu0u0cdegZIa8e86EG2qOCsIsD1Xw0xSeiPDlCr7kq97NLmMbpKTX6Esc30NuoqEEHCuc7yWtwp8dI76EEEB1VqY9QJq6vk+aySyboD5QF61I/1WeTwu+deCbgKMGbUijeXhtfbxSxm6JwGrXrhBdofTsbKRUsrN1WoNgUa8uqN1Vx6WAJw1JHPhglEGGHea6QICwJOAr/6mrui/oB7pkaWKHj3z7d1IC4KWLtY47elvjbaTlkN04Kc/5LFEirorGYVbt15kAUlqGM65pk6ZBxtaO3+30LVlORZkxOh+LKL/BvbZ/iRNhItLqNyieoQj/uh/7Iv4uyH/cV/0b4WDSd3DptigWq84lJubb9t/DnZlrJazxyDCulTmKdOR7vs9gMTo+uoIrPSb8ScTtvw65+odKAlBj59dhnVp9zd7QUojOpXlL62Aw56U4oO+FALuevvMjiWeavKhJqlR7i5n9srYcrNV7ttmDw7kf/97P5zauIhxcjX+xHv4M=
      github.com ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBEmKSENjQEezOmxkZMy7opKgwFB9nkt5YRrYMjNuG5N87uRgg6CLrbo5wAdT/y6v0mKV0U2w0WZ2YB/++Tpockg=
      github.com ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl
      github.com ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABgQCj7ndNxQowgcQnjshcLrqPEiiphnt+VTTvDP6mHBL9j1aNUkY4Ue1gvwnGLVlOhGeYrnZaMgRK6+PKCUXaDbC7qtbW8gIkhL7aGCsOr/C56SJMy/BCZfxd1nWzAOxSDPgVsmerOBYfNqltV9/hWCqBywINIR+5dIg6JTJ72pcEpEjcYgXkE2YEFXV1JHnsKgbLWNlhScqb2UmyRkQyytRLtL+38TGxkxCflmO+5Z8CSSNY7GidjMIZ7Q4zMjA2n1nGrlTDkzwDCsw+wqFPGQA179cnfGWOWRVruj16z6XyvxvjJwbz0wQZ75XK5tKSb7FNyeIEs4TT4jk+S4dhPeAUC5y+bDYirYgM4GC7uEnztnZyaVWQ7B381AK4Qdrwt51ZqExKbQpTUNn+EjqoTwvqNj4kqx5QUCI0ThS/YkOxJCXmPUWZbhjpCg56i+2aB6CmK2JGhn57K5mj0MNdBXA4/WnwH6XoPWJzK5Nyu2zB3nAZp+S5hpQs+p1vN1/wsjk=
      gitlab.com ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBFSMqzJeV9rUzU4kWitGjeR4PWSa29SPqJ1fVkhtj3Hw9xjLVXVYrU9QlYWrOLXBpQ6KWjbjTDTdDkoohFzgbEY=
      gitlab.com ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAfuCHKVTjquxvt6CM6tdG4SLp1Btn/nOeHHE5UOzRdf
      gitlab.com ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQCsj2bNKTBSpIYDEGk9KxsGh3mySTRgMtXL583qmBpzeQ+jqCMRgBqB98u3z++J1sKlXHWfM9dyhSevkMwSbhoR8XIq/U0tCNyokEi/ueaBMCvbcTHhO7FcwzY92WK4Yt0aGROY5qX2UKSeOvuP4D6TPqKF1onrSzH9bx9XUf2lEdWT/ia1NEKjunUqu1xOB/StKDHMoX4/OKyIzuS0q/T1zOATthvasJFoPrAjkohTyaDUz2LN5JoH839hViyEG82yB+MjcFV5MU3N1l1QL3cVUCh93xSaua1N85qivl+siMkPGbO5xR/En4iEY6K2XPASUEMaieWVNTRCtJ4S8H+9
      ssh.bitbucket.org ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBPIQmuzMBuKdWeF4+a2sjSSpBK0iqitSQ+5BM9KhpexuGt20JpTVM7u5BDZngncgrqDMbWdxMWWOGtZ9UgbqgZE=
      ssh.bitbucket.org ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIazEu89wgQZ4bqs3d63QSMzYVa0MuJ2e2gKTKqu+UUO
      ssh.bitbucket.org ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABgQDQeJzhupRu0u0cdegZIa8e86EG2qOCsIsD1Xw0xSeiPDlCr7kq97NLmMbpKTX6Esc30NuoqEEHCuc7yWtwp8dI76EEEB1VqY9QJq6vk+aySyboD5QF61I/1WeTwu+deCbgKMGbUijeXhtfbxSxm6JwGrXrhBdofTsbKRUsrN1WoNgUa8uqN1Vx6WAJw1JHPhglEGGHea6QICwJOAr/6mrui/oB7pkaWKHj3z7d1IC4KWLtY47elvjbaTlkN04Kc/5LFEirorGYVbt15kAUlqGM65pk6ZBxtaO3+30LVlORZkxOh+LKL/BvbZ/iRNhItLqNyieoQj/uh/7Iv4uyH/cV/0b4WDSd3DptigWq84lJubb9t/DnZlrJazxyDCulTmKdOR7vs9gMTo+uoIrPSb8ScTtvw65+odKAlBj59dhnVp9zd7QUojOpXlL62Aw56U4oO+FALuevvMjiWeavKhJqlR7i5n9srYcrNV7ttmDw7kf/97P5zauIhxcjX+xHv4M=
      ssh.dev.azure.com ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQC7Hr1oTWqNqOlzGJOfGJ4NakVyIzf1rXYd4d7wo6jBlkLvCA4odBlL0mDUyZ0/QUfTTqeu+tm22gOsv+VrVTMk6vwRU75gY/y9ut5Mb3bR5BV58dKXyq9A9UeB5Cakehn5Zgm6x1mKoVyf+FFn26iYqXJRgzIZZcZ5V6hrE0Qg39kZm4az48o0AUbf6Sp4SLdvnuMa2sVNwHBboS7EJkm57XQPVU3/QpyNLHbWDdzwtrlS+ez30S3AdYhLKEOxAG8weOnyrtLJAUen9mTkol8oII1edf7mWWbWVf0nBmly21+nZcmCTISQBtdcyPaEno7fFQMDD26/s0lfKob4Kw8H
      vs-ssh.visualstudio.com ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQC7Hr1oTWqNqOlzGJOfGJ4NakVyIzf1rXYd4d7wo6jBlkLvCA4odBlL0mDUyZ0/QUfTTqeu+tm22gOsv+VrVTMk6vwRU75gY/y9ut5Mb3bR5BV58dKXyq9A9UeB5Cakehn5Zgm6x1mKoVyf+FFn26iYqXJRgzIZZcZ5V6hrE0Qg39kZm4az48o0AUbf6Sp4SLdvnuMa2sVNwHBboS7EJkm57XQPVU3/QpyNLHbWDdzwtrlS+ez30S3AdYhLKEOxAG8weOnyrtLJAUen9mTkol8oII1edf7mWWbWVf0nBmly21+nZcmCTISQBtdcyPaEno7fFQMDD26/s0lfKob4Kw8H

  ## Certificates of git and Helm servers.
  tls:  # @schema needs:create
    # -- Make the `argocd-tls-certs-cm` ConfigMap.
    create: true
    # -- Annotations of `argocd-tls-certs-cm`.
    annotations: {}  # @schema items:text
    # -- PEM certificates to trust, by host name.
    certificates: {}  # @schema items:text

  ## Config management plugins. Each also needs a sidecar.
  cmp:
    # -- Make the `argocd-cmp-cm` ConfigMap. A plugin with an entry in `sidecars` implies it.
    create: false
    # -- Annotations of `argocd-cmp-cm`.
    annotations: {}  # @schema items:text; needs:create
    # -- Plugin specs by name. Each becomes the entry `<name>.yaml`.
    plugins: {}  # @schema items:map; verbatim; needs:create
    # -- The sidecar of each plugin, by the same name. `{}` uses Argo CD's image. Its keys are `image`, `extraArgs`, `env`, `envFrom`,
    # `volumeMounts`, `lifecycle`, `resources` and `containerSecurityContext`.
    sidecars: {}  # @schema each:sidecar

  # -- Local users by name, each `{capabilities, roles, enabled, token}`. The capabilities are `login` (the default) and `apiKey`.
  # `token` is `{secretName, namespace, expiresIn}`, and has the chart keep a token of the account in that Secret.
  accounts: {}  # @schema each:account; needs:cm.create, rbac.create

  # -- Clusters to deploy to, by name: `server`, `config` and optionally `namespaces`, `clusterResources`, `project`, `shard`, `labels`,
  # `annotations`, `externalSecret`. `serviceAccountToken: {enabled, audience, expirationSeconds}` logs in with no stored credential, and
  # `spoke: {enabled, namespaced, subjects}` says what `helm argo-cd spoke` prints.
  clusterCredentials: {}  # @schema items:map; typed:cluster; orList; advice:Key each cluster by its name
  # -- Credentials by name, each for every repository under its `url`.
  credentialTemplates: {}  # @schema items:map; orList; numbered
  # -- Annotations of the credential templates' Secrets.
  credentialTemplatesAnnotations: {}  # @schema items:text
  # -- Repositories by name, each with the fields of Argo CD's repository Secret: `url`, `type`, `username` and so on. With
  # `externalSecret: {secretStoreRef, data}`, an ExternalSecret makes that Secret.
  repositories: {}  # @schema items:map; orList; numbered
  # -- Annotations of the repositories' Secrets.
  repositoriesAnnotations: {}  # @schema items:text

  ## The `argocd-secret` Secret.
  secret:  # @schema needs:createSecret
    # -- Make `argocd-secret`. Turn off when something else provides it.
    createSecret: true
    # -- Keep `argocd-secret` when the release is uninstalled, so that a reinstall has the same logins.
    keep: true
    # -- Labels of `argocd-secret`.
    labels: {}  # @schema items:text
    # -- Annotations of `argocd-secret`.
    annotations: {}  # @schema items:text
    # -- Shared secret of GitHub webhooks.
    githubSecret: ""
    # -- Shared secret of GitLab webhooks.
    gitlabSecret: ""
    # -- Shared secret of Bitbucket Server webhooks.
    bitbucketServerSecret: ""
    # -- UUID of the Bitbucket Cloud webhook.
    bitbucketUUID: ""
    # -- Shared secret of Gogs webhooks.
    gogsSecret: ""
    ## Basic authentication of Azure DevOps webhooks.
    azureDevops:
      # -- User name that the webhook sends.
      username: ""
      # -- Password that the webhook sends.
      password: ""
    # -- Further entries, which `configs.cm` can refer to as `$key`.
    extra: {}  # @schema items:text
    # -- bcrypt hash of the admin password, from `argocd account bcrypt`. Helm sets it once, and again whenever it changes here. Empty lets Argo CD generate a password.
    argocdServerAdminPassword: ""
    # -- When that password was set, such as `2026-01-02T15:04:05Z`. Sessions older than this end.
    argocdServerAdminPasswordMtime: ""  # @schema format:time

  # -- CSS added to the web UI.
  styles: ""

# -- Further objects of the release, as maps or YAML text, in a list or a map by any name. They are templated.
extraObjects: null  # @schema kind:list; items:object; orMap; templated; id:apiVersion,kind

# -- Further objects that are never templated, for those with braces of their own. A list, or a map by any name.
rawObjects: null  # @schema kind:list; items:object; orMap; id:apiVersion,kind; verbatim

# -- Teams by name. Each gets a project and three roles, and has the keys of `teamDefaults`.
teams: {}  # @schema each:team

## What all teams share. `{team}` stands for a team's name. A team's own list replaces the one here, its maps add to these, and its `null` or `""` opts out.
teamDefaults:
  # BEGIN team (generated: edit values.blocks.yaml)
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
  # END team

# -- Let the project `default` deploy nothing. Turning this off again does not open it.
closeDefaultProject: false

## The Job that brings the teams' projects to the values.
teamsJob:
  # -- Changes merged into these objects, each `{target, patch}`. Targets are `job`, `serviceAccount`, `role` and `roleBinding`.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## The hook and the CronJob that keep the `token` of each account and team.
tokensJob:
  # -- Requests and limits of their container. Empty means those of the server.
  resources: {}  # @schema fields:requests,limits,claims; format:quantity
  # -- Changes merged into these objects, each `{target, patch}`. Targets are `job`, `cronJob`, `configMap`, `serviceAccount`, `role` and `roleBinding`.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## The image in which the chart acts in the cluster: the init container `setup`, the Jobs, the backup and `helm test`. Set it if the server's image lacks `sh`, `helm`, `openssl` or the usual shell tools.
taskImage:
  # -- Repository of an image like the official one. With no repository, tag or digest, the tasks run in the server's image.
  repository: ""  # @schema format:repository
  # -- Its tag. Empty means the chart's version of Argo CD.
  tag: ""  # @schema format:tag
  # -- Digest (`sha256:...`) that pins the image.
  digest: ""  # @schema format:digest
  # -- Pull policy. Empty means that of the server's image, or of `global.image`.
  imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never

## What the first install creates and then leaves to you.
bootstrap:
  # -- Applications, ApplicationSets and AppProjects, in a list or a map by any name. Each is created once, if absent, and is then yours. Never templated.
  objects: null  # @schema kind:list; items:object; orMap; verbatim
  # -- Changes merged into these objects, each `{target, patch}`. Targets are `job`, `configMap`, `serviceAccount`, `role` and `roleBinding`.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## A CronJob that writes `argocd admin export` to a volume. Each file holds every credential.
backup:
  # -- Make the CronJob.
  enabled: false
  # -- When it runs, in the time zone of the cluster.
  schedule: 0 2 * * *  # @schema format:schedule
  # -- How many files to keep.
  keep: 7  # @schema range:1..
  # -- A PersistentVolumeClaim for this release's files. Empty makes one, which an uninstall leaves in place.
  existingClaim: ""  # @schema format:name
  # -- Size of the claim that the chart makes.
  size: 1Gi  # @schema format:quantity; needs:!existingClaim
  # -- Its StorageClass. Empty means the cluster's default.
  storageClassName: ""  # @schema format:name; needs:!existingClaim
  # -- With `controller.metrics.rules.enabled`, an alert fires after this many hours without a backup.
  maxAgeHours: 26  # @schema range:1..; needs:controller.metrics.rules.enabled
  # -- Requests and limits of its container. Empty means those of the server.
  resources: {}  # @schema fields:requests,limits,claims; format:quantity
  # -- Changes merged into these objects, each `{target, patch}`. Targets are `cronJob`, `persistentVolumeClaim`, `serviceAccount`, `role`, `roleBinding`, `clusterRole` and `clusterRoleBinding`.
  patches: null  # @schema kind:named; id:target,patch

## The hook that tries each image before an upgrade changes anything.
upgradeCheck:
  # -- Pull and start images where their pods would run, and fail the upgrade if one does not. Unset, it tries those that an upgrade changes. `true` tries all, every time.
  enabled: null  # @schema kind:boolean
  # -- Seconds that all the images together may take. Keep it below Helm's `--timeout`.
  timeoutSeconds: 240  # @schema range:1..86400
  # -- Requests and limits of each of its containers. Empty means those of the server for the Job, and small ones for a trial.
  resources: {}  # @schema fields:requests,limits,claims; format:quantity
  ## The Argo CD image that reports. It cannot report on itself, so name one that is known to be there.
  image:
    # -- Its repository. Empty means that of `global.image`.
    repository: ""  # @schema format:repository
    # -- Its tag. With neither, it is the image in which the tasks run now.
    tag: ""  # @schema format:tag
  # -- Changes merged into these objects, each `{target, patch}`. Targets are `job`, `configMap`, `serviceAccount`, `role` and `roleBinding`.
  patches: null  # @schema kind:named; id:target,patch

## What `helm test` runs.
tests:
  # -- Make the pod that checks the release's health.
  enabled: true
  # -- Changes merged into these objects, each `{target, patch}`. Targets are `pod`, `serviceAccount`, `role` and `roleBinding`.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## The application controller.
controller:
  # -- Name of the component in object names and labels.
  name: application-controller  # @schema format:label
  # -- Number of shards. Each cluster is served by one of them. `auto` is 1, or what `sizing` chooses.
  replicas: auto  # @schema kind:integer; optional
  # -- Run a Deployment whose pods claim shards by heartbeat, in place of a StatefulSet.
  dynamicClusterDistribution: false
  # -- Spare pods, which take over a shard as soon as its heartbeat has expired. Needs dynamic distribution.
  standby: 0  # @schema decides
  # -- Under dynamic distribution, a shard is free after three times this many seconds without a heartbeat. 10 to 60.
  heartbeatTime: 10  # @schema range:10..60; needs:dynamicClusterDistribution
  # -- Under dynamic distribution, seconds before a pod on an unreachable or unready node is replaced.
  nodeFailureTolerationSeconds: 20  # @schema optional; needs:dynamicClusterDistribution
  # -- The StatefulSet's policy. With `Parallel`, a rollback replaces a pod that never became Ready. Empty means `Parallel` for a new StatefulSet, and keeps that of an existing one.
  podManagementPolicy: ""  # @schema choices:OrderedReady,Parallel

  ## The image.
  image:
    # -- Repository of the image. Empty means that of `global.image`.
    repository: ""  # @schema format:repository
    # -- Tag of the image. Empty means that of `global.image`.
    tag: ""  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Pull policy. Empty means that of `global.image`.
    imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never

  # BEGIN container (generated: edit values.blocks.yaml)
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
  # END container

  ## Ports that the pod listens on.
  containerPorts:
    # -- Port of the metrics.
    metrics: 8082  # @schema range:1..65535

  ## The StatefulSet's headless Service.
  service:
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## The readiness probe.
  readinessProbe:
    # -- Use this probe. Under dynamic distribution it is the heartbeat, and must stay on.
    enabled: true
    # -- Path to request.
    httpPath: /healthz
    # -- Seconds before the first check. Unset means 10, or 1 with `dynamicClusterDistribution`.
    initialDelaySeconds: null  # @schema kind:integer
    # -- Seconds between checks. Unset means 10. With `dynamicClusterDistribution` it means 2, or 5 above five replicas.
    periodSeconds: null  # @schema kind:integer
    # -- Seconds that a check may take. Unset means 1, or 5 with `dynamicClusterDistribution`.
    timeoutSeconds: null  # @schema kind:integer
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # -- Misses in a row that count as failure.
    failureThreshold: 3  # @schema optional
    # END probe

  ## The liveness probe.
  livenessProbe:
    # -- Use this probe. Best left off: restarting a busy controller only adds to its work.
    enabled: false
    # -- Path to request.
    httpPath: /healthz
    # BEGIN probe (generated: edit values.blocks.yaml)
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
    # END probe

  ## The startup probe.
  startupProbe:
    # -- Use this probe.
    enabled: false
    # -- Path to request.
    httpPath: /healthz
    # -- Misses in a row that count as failure.
    failureThreshold: 20  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds before the first check.
    initialDelaySeconds: 10  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 10  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 1  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # END probe

  # -- Labels of the StatefulSet, merged over the global ones.
  statefulsetLabels: {}  # @schema items:text
  # -- Annotations of the StatefulSet, merged over the global ones.
  statefulsetAnnotations: {}  # @schema items:text
  # -- Labels of the Deployment, merged over the global ones.
  deploymentLabels: {}  # @schema items:text
  # -- Annotations of the Deployment, merged over the global ones.
  deploymentAnnotations: {}  # @schema items:text
  # -- Update strategy under dynamic distribution. Empty starts all new pods before it stops the old ones, which needs room for both.
  # `type: RollingUpdate` replaces one at a time, and `type: Recreate` stops them all first.
  deploymentStrategy: {}

  # -- Old revisions to keep, in place of `global.revisionHistoryLimit`.
  revisionHistoryLimit: 5  # @schema kind:integer; optional

  # BEGIN pod (generated: edit values.blocks.yaml)
  # -- Labels of the pods, merged over `global.podLabels`.
  podLabels: {}  # @schema items:text
  # -- Annotations of the pods, merged over `global.podAnnotations`.
  podAnnotations: {}  # @schema items:text
  # -- Pull Secrets, in place of `global.imagePullSecrets`.
  imagePullSecrets: []  # @schema id:name; scalar:name
  # -- Security context of the pod, merged over `global.securityContext`.
  securityContext: {}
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
  # END pod

  ## The ServiceAccount of the pods.
  serviceAccount:
    # -- Its name. Empty means the component's full name, if the chart makes it.
    name: argocd-application-controller  # @schema optional
    # BEGIN serviceAccount (generated: edit values.blocks.yaml)
    # -- Make the ServiceAccount.
    create: true
    # -- Its labels.
    labels: {}  # @schema items:text; needs:create
    # -- Its annotations, such as a cloud identity.
    annotations: {}  # @schema items:text; needs:create
    # -- Whether pods that do not say otherwise mount its token.
    automountServiceAccountToken: true  # @schema passedOn; needs:create
    # END serviceAccount

  # -- Rules that replace those of the controller's Role.
  roleRules: []

  ## Own rules for the ClusterRole.
  clusterRoleRules:
    # -- Use `rules` in place of the built-in ones.
    enabled: false
    # -- The rules.
    rules: []  # @schema needs:enabled, createClusterRoles

  ## A PodDisruptionBudget.
  pdb:
    # BEGIN pdb (generated: edit values.blocks.yaml)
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
    # END pdb

  ## A VerticalPodAutoscaler.
  vpa:
    # BEGIN vpa (generated: edit values.blocks.yaml)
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
    # END vpa

  ## The component's NetworkPolicy.
  networkPolicy:
    # BEGIN networkPolicy (generated: edit values.blocks.yaml)
    # -- Make it even if `global.networkPolicy.create` is off. `false` does not opt out of that; `skip` does.
    create: null  # @schema kind:boolean
    # -- Make none for this component, whatever the other switches say.
    skip: false
    # -- Ingress rules that replace the built-in ones.
    ingress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # -- Egress rules. With any, the pods reach only these, DNS and what they need inside the release.
    egress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # END networkPolicy

  ## Prometheus metrics.
  metrics:
    # -- Expose the metrics through a Service.
    enabled: false
    # -- Scrape timeout, used when `serviceMonitor.scrapeTimeout` is empty.
    scrapeTimeout: ""  # @schema format:interval
    ## The `argocd_app_labels` metric.
    applicationLabels:  # @schema items:text
      # -- Export it.
      enabled: false  # @schema needs:labels
      # -- Labels of Applications that it carries.
      labels: []  # @schema items:text; needs:enabled
    ## The Service of the metrics.
    service:
      # -- Type of the Service.
      type: ClusterIP  # @schema choices:ClusterIP,NodePort,LoadBalancer
      # -- `None` makes a `ClusterIP` Service headless.
      clusterIP: ""  # @schema optional
      # -- Port of the Service.
      servicePort: 8082  # @schema range:1..65535
      # -- Name of that port.
      portName: http-metrics  # @schema format:label
      # -- Its labels.
      labels: {}  # @schema items:text
      # -- Its annotations.
      annotations: {}  # @schema items:text
    ## A ServiceMonitor for the Prometheus Operator.
    serviceMonitor:
      # BEGIN serviceMonitor (generated: edit values.blocks.yaml)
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
      # END serviceMonitor
    ## A PrometheusRule.
    rules:
      # -- Labels by which a Prometheus selects it.
      selector: {}  # @schema items:text
      # -- Further labels.
      additionalLabels: {}  # @schema items:text
      # -- Make it, if the metrics are on and the cluster has its API (see `global.assumeMonitoringAPI`).
      enabled: false  # @schema needs:metrics.enabled, spec|defaults|backup.enabled
      # -- Include the chart's alerts: an unserved cluster, a missing shard, failing syncs, an unreachable cluster.
      defaults: false  # @schema needs:enabled
      # -- Address at which your team reads the chart's `docs/troubleshooting.md`. Each alert links to its entry there.
      runbookURL: docs/troubleshooting.md
      # -- Its namespace. Empty means the release's.
      namespace: ""  # @schema format:label
      # -- Your own alerting and recording rules.
      spec: []
      # -- Its annotations.
      annotations: {}  # @schema items:text
    ## A Grafana dashboard of load by shard, in a ConfigMap.
    dashboard:
      # -- Make it.
      enabled: false  # @schema needs:metrics.enabled
      # -- Its namespace. Empty means the release's.
      namespace: ""  # @schema format:label
      # -- Labels by which Grafana's sidecar finds it.
      labels:  # @schema items:text
        grafana_dashboard: '1'
      # -- Its annotations.
      annotations: {}  # @schema items:text

  # -- Changes merged into the component's objects, each `{target, patch}`, as a list or a map by any name. Targets are `workload`,
  # `service`, `pdb` and so on.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## The API server and web UI.
server:
  # -- Run the server. Without it, the CLI works only in core mode.
  enabled: true
  # -- Name of the component in object names and labels.
  name: server  # @schema format:label
  # -- Number of pods.
  replicas: 1  # @schema optional

  ## The image.
  image:
    # -- Repository of the image. Empty means that of `global.image`.
    repository: ""  # @schema format:repository
    # -- Tag of the image. Empty means that of `global.image`.
    tag: ""  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Pull policy. Empty means that of `global.image`.
    imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never

  # BEGIN container (generated: edit values.blocks.yaml)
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
  # END container

  ## Ports that the pod listens on.
  containerPorts:
    # -- Port of the API.
    server: 8080  # @schema range:1..65535
    # -- Port of the metrics.
    metrics: 8083  # @schema range:1..65535

  ## The readiness probe.
  readinessProbe:
    # -- Use this probe.
    enabled: true
    # -- Path to request.
    httpPath: /healthz
    # BEGIN probe (generated: edit values.blocks.yaml)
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
    # END probe

  ## The liveness probe.
  livenessProbe:
    # -- Use this probe.
    enabled: true
    # -- Path to request.
    httpPath: "/healthz?full=true"
    # -- Seconds between checks.
    periodSeconds: 30  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 5  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds before the first check.
    initialDelaySeconds: 10  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # -- Misses in a row that count as failure.
    failureThreshold: 3  # @schema optional
    # END probe

  ## The startup probe.
  startupProbe:
    # -- Use this probe.
    enabled: false
    # -- Path to request.
    httpPath: /healthz
    # -- Misses in a row that count as failure.
    failureThreshold: 20  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds before the first check.
    initialDelaySeconds: 10  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 10  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 1  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # END probe

  # -- Labels of the Deployment, merged over the global ones.
  deploymentLabels: {}  # @schema items:text
  # -- Annotations of the Deployment, merged over the global ones.
  deploymentAnnotations: {}  # @schema items:text
  # -- Update strategy, merged over `global.deploymentStrategy`.
  deploymentStrategy: {}

  # BEGIN pod (generated: edit values.blocks.yaml)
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
  # END pod

  ## The ServiceAccount of the pods.
  serviceAccount:
    # -- Its name. Empty means the component's full name, if the chart makes it.
    name: argocd-server  # @schema optional
    # BEGIN serviceAccount (generated: edit values.blocks.yaml)
    # -- Make the ServiceAccount.
    create: true
    # -- Its labels.
    labels: {}  # @schema items:text; needs:create
    # -- Its annotations, such as a cloud identity.
    annotations: {}  # @schema items:text; needs:create
    # -- Whether pods that do not say otherwise mount its token.
    automountServiceAccountToken: true  # @schema passedOn; needs:create
    # END serviceAccount

  # -- Let the CLI in the server's pod find and port-forward to the namespace's pods, as its core mode and `argocd admin cluster stats` do.
  cliAccess: false

  ## Own rules for the ClusterRole.
  clusterRoleRules:
    # -- Use `rules` in place of the built-in ones.
    enabled: false
    # -- The rules.
    rules: []  # @schema needs:enabled, createClusterRoles

  ## A HorizontalPodAutoscaler.
  autoscaling:
    # -- Make it. `replicas` then has no effect.
    enabled: false
    # -- Fewest pods.
    minReplicas: 1  # @schema optional
    # -- Most pods.
    maxReplicas: 5  # @schema range:1..
    # -- Target CPU use, in percent of the request. `null` leaves CPU out.
    targetCPUUtilizationPercentage: 50  # @schema optional
    # -- Target memory use, in percent of the request. `null` leaves memory out.
    targetMemoryUtilizationPercentage: 50  # @schema optional
    # -- Policies for scaling up and down.
    behavior: {}  # @schema fields:scaleUp,scaleDown
    # -- Metrics that replace the two targets.
    metrics: []

  ## A PodDisruptionBudget.
  pdb:
    # BEGIN pdb (generated: edit values.blocks.yaml)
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
    # END pdb

  ## A VerticalPodAutoscaler.
  vpa:
    # BEGIN vpa (generated: edit values.blocks.yaml)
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
    # END vpa

  ## The component's NetworkPolicy.
  networkPolicy:
    # BEGIN networkPolicy (generated: edit values.blocks.yaml)
    # -- Make it even if `global.networkPolicy.create` is off. `false` does not opt out of that; `skip` does.
    create: null  # @schema kind:boolean
    # -- Make none for this component, whatever the other switches say.
    skip: false
    # -- Ingress rules that replace the built-in ones.
    ingress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # -- Egress rules. With any, the pods reach only these, DNS and what they need inside the release.
    egress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # END networkPolicy

  ## The Service.
  service:
    # -- Type of the Service.
    type: ClusterIP  # @schema choices:ClusterIP,NodePort,LoadBalancer
    # -- Service port of HTTP.
    servicePortHttp: 80  # @schema range:1..65535
    # -- Name of the HTTP port.
    servicePortHttpName: http  # @schema format:label
    # -- Service port of HTTPS.
    servicePortHttps: 443  # @schema range:1..65535
    # -- Name of the HTTPS port.
    servicePortHttpsName: https  # @schema format:label
    # -- `appProtocol` of the HTTPS port.
    servicePortHttpsAppProtocol: ""
    # -- With `server.insecure`, a further port marked `kubernetes.io/h2c`, which the GRPCRoute uses.
    servicePortHttp2: null  # @schema kind:integer; range:1..65535
    # -- Name of the h2c port.
    servicePortHttp2Name: http2  # @schema format:label
    # -- Its `appProtocol`.
    servicePortHttp2AppProtocol: kubernetes.io/h2c  # @schema optional
    # -- Node port of HTTP, for the type `NodePort`. `null` lets Kubernetes choose.
    nodePortHttp: 30080  # @schema range:0..65535; optional
    # -- Node port of HTTPS, for the type `NodePort`. `null` lets Kubernetes choose.
    nodePortHttps: 30443  # @schema range:0..65535; optional
    # -- Load balancer implementation, for the type `LoadBalancer`.
    loadBalancerClass: ""  # @schema needs:type=LoadBalancer as service-type
    # -- Address to ask the load balancer for.
    loadBalancerIP: ""  # @schema needs:type=LoadBalancer as service-type
    # -- CIDR ranges that the load balancer admits.
    loadBalancerSourceRanges: []  # @schema items:text; needs:type=LoadBalancer as service-type
    # -- Addresses outside the cluster that route to the Service.
    externalIPs: []  # @schema items:text
    # -- `Cluster`, or `Local` to keep clients' addresses.
    externalTrafficPolicy: Cluster  # @schema choices:Cluster,Local; optional; needs:type=NodePort/LoadBalancer as service-type
    # -- `None`, or `ClientIP` to keep a client on one pod.
    sessionAffinity: None  # @schema choices:None,ClientIP; optional
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## Prometheus metrics.
  metrics:
    # -- Expose the metrics through a Service.
    enabled: false
    ## The Service of the metrics.
    service:
      # -- Type of the Service.
      type: ClusterIP  # @schema choices:ClusterIP,NodePort,LoadBalancer
      # -- `None` makes a `ClusterIP` Service headless.
      clusterIP: ""  # @schema optional
      # -- Port of the Service.
      servicePort: 8083  # @schema range:1..65535
      # -- Name of that port.
      portName: http-metrics  # @schema format:label
      # -- Its labels.
      labels: {}  # @schema items:text
      # -- Its annotations.
      annotations: {}  # @schema items:text
    ## A ServiceMonitor for the Prometheus Operator.
    serviceMonitor:
      # BEGIN serviceMonitor (generated: edit values.blocks.yaml)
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
      # END serviceMonitor

  ## UI extensions, each installed by an init container.
  extensions:
    ## The image.
    image:
      # -- Repository of the image.
      repository: quay.io/argoprojlabs/argocd-extension-installer  # @schema format:repository
      # -- Tag of the image.
      tag: v1.1.0  # @schema format:tag
      # -- Digest (`sha256:...`) that pins the image.
      digest: ""  # @schema format:digest
      # -- Pull policy. Empty means that of `global.image`.
      imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never
    # -- Requests and limits of the container.
    resources: {}  # @schema fields:requests,limits,claims; format:quantity
    # -- Security context of the container. `null` removes it.
    containerSecurityContext:
      runAsNonRoot: true
      readOnlyRootFilesystem: true
      allowPrivilegeEscalation: false
      runAsUser: 1000
      seccompProfile:
        type: RuntimeDefault
      capabilities:
        drop:
          - ALL
    # -- Install them.
    enabled: false  # @schema needs:extensionList
    # -- The extensions, each `{name, env, volumeMounts}`. `EXTENSION_URL` in `env` says where to download it.
    extensionList: []  # @schema id:name; fields:name,env,volumeMounts; needs:enabled
    # -- Give the installers `global.env` and `global.extraVolumeMounts`, as behind a proxy or with a private CA.
    inheritGlobal: false

  ## A cert-manager Certificate.
  certificate:
    # -- Make it.
    enabled: false
    # -- Its common name and first host. Empty means `global.domain`.
    domain: ""
    # -- Further hosts.
    additionalHosts: []  # @schema items:text
    # -- Its lifetime, such as `2160h`. Empty means cert-manager's default.
    duration: ""
    # -- How long before expiry it is renewed.
    renewBefore: ""
    # -- Key usages, such as `server auth`.
    usages: []  # @schema items:text
    # -- Annotations of the Secret that cert-manager writes.
    secretTemplateAnnotations: {}  # @schema items:text
    ## The issuer.
    issuer:
      # -- Its API group, for an external issuer.
      group: ""
      # -- Its kind, such as `Issuer` or `ClusterIssuer`.
      kind: ""
      # -- Its name.
      name: ""
    ## The private key.
    privateKey:
      # -- Whether renewal makes a new key: `Never` or `Always`.
      rotationPolicy: Never  # @schema choices:Never,Always; optional
      # -- `PKCS1` or `PKCS8`.
      encoding: PKCS1  # @schema choices:PKCS1,PKCS8; optional
      # -- `RSA`, `ECDSA` or `Ed25519`.
      algorithm: RSA  # @schema choices:RSA,ECDSA,Ed25519; optional
      # -- Its size in bits.
      size: 2048  # @schema optional
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## The component's TLS Secret, from a certificate that you hold.
  certificateSecret:  # @schema needs:enabled
    # -- Make it.
    enabled: false
    # -- The certificate, as PEM.
    crt: ""
    # -- Its private key, as PEM.
    key: ""
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## An Ingress for the web UI and the API.
  ingress:
    # -- Make it.
    enabled: false
    # -- Style of the Ingress: `generic`, `aws` (Load Balancer Controller) or `gke`.
    controller: generic  # @schema choices:generic,aws,gke; advice:For any other controller, such as nginx, keep generic and set ingressClassName; decides
    # -- Its IngressClass, such as `nginx`.
    ingressClassName: ""  # @schema templated
    # -- Its host. Empty means `global.domain`.
    hostname: ""  # @schema templated
    # -- Its path.
    path: /  # @schema optional
    # -- `Prefix`, `Exact` or `ImplementationSpecific`.
    pathType: Prefix  # @schema choices:Prefix,Exact,ImplementationSpecific
    # -- Terminate TLS for the host, with the Secret of the fixed name. For another Secret, use `extraTls`.
    tls: false  # @schema truthy; advice:Put hosts and Secrets of your own in extraTls
    # -- Further hosts, each `{name, path}`.
    extraHosts: []  # @schema id:name; scalar:name; templated; fields:name,path,pathType
    # -- Paths that come before the built-in one. They are templated.
    extraPaths: []  # @schema templated
    # -- Further rules. They are templated.
    extraRules: []  # @schema templated
    # -- Further TLS entries, each `{hosts, secretName}`.
    extraTls: []  # @schema templated
    ## For `controller: aws`.
    aws:
      # -- Protocol of the target group for gRPC: `GRPC`, `HTTP2` or `HTTP1`.
      backendProtocolVersion: GRPC  # @schema choices:GRPC,HTTP2,HTTP1
      # -- Type of the gRPC Service: `NodePort` for instance targets, `ClusterIP` for IP targets.
      serviceType: NodePort  # @schema choices:ClusterIP,NodePort,LoadBalancer
      # -- Annotations of the gRPC Service.
      serviceAnnotations: {}  # @schema items:text
    ## For `controller: gke`.
    gke:
      # -- Spec of a BackendConfig.
      backendConfig: {}
      # -- Spec of a FrontendConfig.
      frontendConfig: {}
      ## A Google-managed certificate.
      managedCertificate:
        # -- Make it.
        create: true
        # -- Further domains.
        extraDomains: []  # @schema items:text; needs:create
    # -- Its labels.
    labels: {}  # @schema items:text; templated
    # -- Its annotations.
    annotations: {}  # @schema items:text; templated

  ## A second Ingress for gRPC, for controllers that take one protocol per host.
  ingressGrpc:
    # -- Make it.
    enabled: false
    # -- Its IngressClass, such as `nginx`.
    ingressClassName: ""  # @schema templated
    # -- Its host. Empty means `grpc.` before the host of `server.ingress`.
    hostname: ""  # @schema templated
    # -- Its path.
    path: /  # @schema optional
    # -- `Prefix`, `Exact` or `ImplementationSpecific`.
    pathType: Prefix  # @schema choices:Prefix,Exact,ImplementationSpecific
    # -- Terminate TLS for the host, with the Secret of the fixed name. For another Secret, use `extraTls`.
    tls: false  # @schema truthy; advice:Put hosts and Secrets of your own in extraTls
    # -- Further hosts, each `{name, path}`.
    extraHosts: []  # @schema id:name; scalar:name; templated; fields:name,path,pathType
    # -- Paths that come before the built-in one. They are templated.
    extraPaths: []  # @schema templated
    # -- Further rules. They are templated.
    extraRules: []  # @schema templated
    # -- Further TLS entries, each `{hosts, secretName}`.
    extraTls: []  # @schema templated
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text
    # -- With any, it leads to a Service of its own that has these annotations. Traefik reads the protocol from there.
    serviceAnnotations: {}  # @schema items:text

  ## An OpenShift Route.
  route:
    # -- Make it.
    enabled: false
    # -- Its host. Empty lets OpenShift choose.
    hostname: ""
    # -- Where TLS ends: `passthrough`, `reencrypt` or `edge`.
    termination_type: passthrough  # @schema choices:passthrough,reencrypt,edge
    # -- What plain HTTP gets: `None`, `Allow` or `Redirect`.
    termination_policy: None  # @schema choices:None,Allow,Redirect; optional
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## A Gateway API HTTPRoute.
  httproute:
    # -- Make it.
    enabled: false
    # -- Gateways or ListenerSets that it attaches to.
    parentRefs: []  # @schema id:name
    # -- Hosts that it matches.
    hostnames: []  # @schema items:text
    # -- Its rules. The chart adds the backend to each.
    rules:
      - matches:
          - path:
              type: PathPrefix
              value: /
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## A Gateway API GRPCRoute.
  grpcroute:
    # -- Make it.
    enabled: false
    # -- Gateways or ListenerSets that it attaches to.
    parentRefs: []  # @schema id:name
    # -- Hosts that it matches.
    hostnames: []  # @schema items:text
    # -- Its rules. The chart adds the backend to each.
    rules:
      - matches:
          - method:
              type: Exact
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## A Gateway API BackendTLSPolicy, for TLS from the Gateway to the server.
  backendTLSPolicy:
    # -- Make it.
    enabled: false
    # -- Services that it applies to.
    targetRefs: []
    # -- How the Gateway verifies the server: `hostname` and the authorities.
    validation: {}
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## A Gateway API ListenerSet.
  listenerset:
    # BEGIN listenerset (generated: edit values.blocks.yaml)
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
    # END listenerset

  # -- Changes merged into the component's objects, each `{target, patch}`, as a list or a map by any name. Targets are `workload`,
  # `service`, `pdb` and so on.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## The repo-server, which generates manifests.
repoServer:
  # -- Name of the component in object names and labels.
  name: repo-server  # @schema format:label
  # -- Number of pods. `auto` is 1, or what `sizing` chooses.
  replicas: auto  # @schema kind:integer; optional

  ## The image.
  image:
    # -- Repository of the image. Empty means that of `global.image`.
    repository: ""  # @schema format:repository
    # -- Tag of the image. Empty means that of `global.image`.
    tag: ""  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Pull policy. Empty means that of `global.image`.
    imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never

  # BEGIN container (generated: edit values.blocks.yaml)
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
  # END container

  # -- Volume sources that replace built-in scratch volumes: `gpgKeyring`, `helmWorkingDir`, `tmp`, `varFiles`, `plugins`.
  existingVolumes: {}  # @schema items:map; fields:gpgKeyring,helmWorkingDir,tmp,varFiles,plugins
  # -- Keep Helm's cache, configuration and data on a scratch volume.
  useEphemeralHelmWorkingDir: true

  ## The certificate that the repo-server asks of its callers. The server makes one, unless you name a Secret.
  clientCertificate:  # @schema needs:enabled
    # -- Refuse callers without it. It needs TLS and Argo CD 3.5, and in a core install `existingSecret`.
    enabled: true
    # -- A Secret of your own, or of cert-manager's. The pods wait for it.
    existingSecret: ""
    # -- Its key for the certificate. cert-manager's is `tls.crt`.
    certKey: client.crt  # @schema needs:existingSecret as no-secret
    # -- Its key for the private key. cert-manager's is `tls.key`.
    keyKey: client.key  # @schema needs:existingSecret as no-secret
    # -- Its key for the authority that the repo-server trusts. cert-manager's is `ca.crt`.
    caKey: client-ca.crt  # @schema needs:existingSecret as no-secret

  ## The init container that copies the Argo CD binary for plugins.
  copyutil:
    # -- Options of its `cp` command.
    extraArgs: "--update=none"  # @schema optional
    # -- Requests and limits of the container.
    resources: {}  # @schema fields:requests,limits,claims; format:quantity

  ## Ports that the pod listens on.
  containerPorts:
    # -- Port of the API.
    server: 8081  # @schema range:1..65535
    # -- Port of the metrics.
    metrics: 8084  # @schema range:1..65535

  ## The readiness probe.
  readinessProbe:
    # -- Use this probe.
    enabled: true
    # -- Path to request.
    httpPath: /healthz
    # BEGIN probe (generated: edit values.blocks.yaml)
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
    # END probe

  ## The liveness probe.
  livenessProbe:
    # -- Use this probe.
    enabled: true
    # -- Path to request.
    httpPath: "/healthz?full=true"
    # -- Seconds between checks.
    periodSeconds: 30  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 5  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds before the first check.
    initialDelaySeconds: 10  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # -- Misses in a row that count as failure.
    failureThreshold: 3  # @schema optional
    # END probe

  ## The startup probe.
  startupProbe:
    # -- Use this probe.
    enabled: false
    # -- Path to request.
    httpPath: /healthz
    # -- Misses in a row that count as failure.
    failureThreshold: 20  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds before the first check.
    initialDelaySeconds: 10  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 10  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 1  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # END probe

  # -- Labels of the Deployment, merged over the global ones.
  deploymentLabels: {}  # @schema items:text
  # -- Annotations of the Deployment, merged over the global ones.
  deploymentAnnotations: {}  # @schema items:text
  # -- Update strategy, merged over `global.deploymentStrategy`.
  deploymentStrategy: {}

  # -- Mount an API token in the pod. Unset, it has one only if the values give it rights, an identity or containers of your own.
  automountServiceAccountToken: null  # @schema kind:boolean; passedOn

  # BEGIN pod (generated: edit values.blocks.yaml)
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
  # END pod

  ## The ServiceAccount of the pods.
  serviceAccount:
    # BEGIN serviceAccount (generated: edit values.blocks.yaml)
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
    # END serviceAccount

  # -- Rules of a Role for the repo-server, which has none otherwise.
  rbac: []

  ## Own rules for the ClusterRole.
  clusterRoleRules:
    # -- Use `rules` in place of the built-in ones.
    enabled: false
    # -- The rules.
    rules: []  # @schema needs:enabled, createClusterRoles

  ## A HorizontalPodAutoscaler.
  autoscaling:
    # -- Make it. `replicas` then has no effect.
    enabled: false
    # -- Fewest pods.
    minReplicas: 1  # @schema optional
    # -- Most pods.
    maxReplicas: 5  # @schema range:1..
    # -- Target CPU use, in percent of the request. `null` leaves CPU out.
    targetCPUUtilizationPercentage: 50  # @schema optional
    # -- Target memory use, in percent of the request. `null` leaves memory out.
    targetMemoryUtilizationPercentage: 50  # @schema optional
    # -- Policies for scaling up and down.
    behavior: {}  # @schema fields:scaleUp,scaleDown
    # -- Metrics that replace the two targets.
    metrics: []

  ## A PodDisruptionBudget.
  pdb:
    # BEGIN pdb (generated: edit values.blocks.yaml)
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
    # END pdb

  ## A VerticalPodAutoscaler.
  vpa:
    # BEGIN vpa (generated: edit values.blocks.yaml)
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
    # END vpa

  ## The component's NetworkPolicy.
  networkPolicy:
    # BEGIN networkPolicy (generated: edit values.blocks.yaml)
    # -- Make it even if `global.networkPolicy.create` is off. `false` does not opt out of that; `skip` does.
    create: null  # @schema kind:boolean
    # -- Make none for this component, whatever the other switches say.
    skip: false
    # -- Ingress rules that replace the built-in ones.
    ingress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # -- Egress rules. With any, the pods reach only these, DNS and what they need inside the release.
    egress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # END networkPolicy

  ## The Service.
  service:
    # -- Port of the Service.
    port: 8081  # @schema range:1..65535
    # -- Name of that port.
    portName: tcp-repo-server  # @schema format:label
    # -- Routing preference, such as `PreferSameZone`.
    trafficDistribution: ""
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## Prometheus metrics.
  metrics:
    # -- Expose the metrics through a Service.
    enabled: false
    ## The Service of the metrics.
    service:
      # -- Type of the Service.
      type: ClusterIP  # @schema choices:ClusterIP,NodePort,LoadBalancer
      # -- `None` makes a `ClusterIP` Service headless.
      clusterIP: ""  # @schema optional
      # -- Port of the Service.
      servicePort: 8084  # @schema range:1..65535
      # -- Name of that port.
      portName: http-metrics  # @schema format:label
      # -- Its labels.
      labels: {}  # @schema items:text
      # -- Its annotations.
      annotations: {}  # @schema items:text
    ## A ServiceMonitor for the Prometheus Operator.
    serviceMonitor:
      # BEGIN serviceMonitor (generated: edit values.blocks.yaml)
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
      # END serviceMonitor

  ## The component's TLS Secret, from a certificate that you hold.
  certificateSecret:  # @schema needs:enabled
    # -- Make it.
    enabled: false
    # -- The certificate, as PEM.
    crt: ""
    # -- Its private key, as PEM.
    key: ""
    # -- The certificate of its authority, as PEM.
    ca: ""
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  # -- Changes merged into the component's objects, each `{target, patch}`, as a list or a map by any name. Targets are `workload`,
  # `service`, `pdb` and so on.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## The ApplicationSet controller.
applicationSet:
  # -- Run the ApplicationSet controller.
  enabled: true
  # -- Name of the component in object names and labels.
  name: applicationset-controller  # @schema format:label
  # -- Number of pods. More than one elect a leader.
  replicas: 1  # @schema optional
  # -- Older spelling of `replicas`. It counts only while `replicas` is `null`.
  replicaCount: null  # @schema kind:integer

  ## Progressive syncs.
  progressiveSyncs:
    # -- Let ApplicationSets roll out in steps (`RollingSync`). Unset leaves it to `configs.params`, flags and variables.
    enabled: null  # @schema kind:boolean

  # -- Grant the cluster-wide permissions that `applicationsetcontroller.namespaces` needs.
  allowAnyNamespace: false

  ## The image.
  image:
    # -- Repository of the image. Empty means that of `global.image`.
    repository: ""  # @schema format:repository
    # -- Tag of the image. Empty means that of `global.image`.
    tag: ""  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Pull policy. Empty means that of `global.image`.
    imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never

  # BEGIN container (generated: edit values.blocks.yaml)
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
  # END container

  ## Ports that the pod listens on.
  containerPorts:
    # -- Port of the webhook.
    webhook: 7000  # @schema range:1..65535
    # -- Port of the probes.
    probe: 8081  # @schema range:1..65535
    # -- Port of the metrics.
    metrics: 8080  # @schema range:1..65535

  ## The readiness probe.
  readinessProbe:
    # -- Use this probe.
    enabled: false
    # BEGIN probe (generated: edit values.blocks.yaml)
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
    # END probe

  ## The liveness probe.
  livenessProbe:
    # -- Use this probe.
    enabled: false
    # BEGIN probe (generated: edit values.blocks.yaml)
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
    # END probe

  ## The startup probe.
  startupProbe:
    # -- Use this probe.
    enabled: false
    # -- Misses in a row that count as failure.
    failureThreshold: 20  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds before the first check.
    initialDelaySeconds: 10  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 10  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 1  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # END probe

  # -- Labels of the Deployment, merged over the global ones.
  deploymentLabels: {}  # @schema items:text
  # -- Annotations of the Deployment, merged over the global ones.
  deploymentAnnotations: {}  # @schema items:text
  # -- Update strategy, merged over `global.deploymentStrategy`.
  deploymentStrategy: {}

  # BEGIN pod (generated: edit values.blocks.yaml)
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
  # END pod

  ## The ServiceAccount of the pods.
  serviceAccount:
    # -- Its name. Empty means the component's full name, if the chart makes it.
    name: argocd-applicationset-controller  # @schema optional
    # BEGIN serviceAccount (generated: edit values.blocks.yaml)
    # -- Make the ServiceAccount.
    create: true
    # -- Its labels.
    labels: {}  # @schema items:text; needs:create
    # -- Its annotations, such as a cloud identity.
    annotations: {}  # @schema items:text; needs:create
    # -- Whether pods that do not say otherwise mount its token.
    automountServiceAccountToken: true  # @schema passedOn; needs:create
    # END serviceAccount

  ## A PodDisruptionBudget.
  pdb:
    # BEGIN pdb (generated: edit values.blocks.yaml)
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
    # END pdb

  ## A VerticalPodAutoscaler.
  vpa:
    # BEGIN vpa (generated: edit values.blocks.yaml)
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
    # END vpa

  ## The component's NetworkPolicy.
  networkPolicy:
    # BEGIN networkPolicy (generated: edit values.blocks.yaml)
    # -- Make it even if `global.networkPolicy.create` is off. `false` does not opt out of that; `skip` does.
    create: null  # @schema kind:boolean
    # -- Make none for this component, whatever the other switches say.
    skip: false
    # -- Ingress rules that replace the built-in ones.
    ingress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # -- Egress rules. With any, the pods reach only these, DNS and what they need inside the release.
    egress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # END networkPolicy

  ## The Service.
  service:
    # -- Type of the Service.
    type: ClusterIP  # @schema choices:ClusterIP,NodePort,LoadBalancer
    # -- Port of the Service.
    port: 7000  # @schema range:1..65535
    # -- Name of that port.
    portName: http-webhook  # @schema format:label
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## Prometheus metrics.
  metrics:
    # -- Expose the metrics through a Service.
    enabled: false
    ## The Service of the metrics.
    service:
      # -- Type of the Service.
      type: ClusterIP  # @schema choices:ClusterIP,NodePort,LoadBalancer
      # -- `None` makes a `ClusterIP` Service headless.
      clusterIP: ""  # @schema optional
      # -- Port of the Service.
      servicePort: 8080  # @schema range:1..65535
      # -- Name of that port.
      portName: http-metrics  # @schema format:label
      # -- Its labels.
      labels: {}  # @schema items:text
      # -- Its annotations.
      annotations: {}  # @schema items:text
    ## A ServiceMonitor for the Prometheus Operator.
    serviceMonitor:
      # BEGIN serviceMonitor (generated: edit values.blocks.yaml)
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
      # END serviceMonitor

  ## A cert-manager Certificate.
  certificate:
    # -- Make it.
    enabled: false
    # -- Its common name and first host. Empty means `global.domain`.
    domain: ""
    # -- Further hosts.
    additionalHosts: []  # @schema items:text
    # -- Its lifetime, such as `2160h`. Empty means cert-manager's default.
    duration: ""
    # -- How long before expiry it is renewed.
    renewBefore: ""
    ## The issuer.
    issuer:
      # -- Its API group, for an external issuer.
      group: ""
      # -- Its kind, such as `Issuer` or `ClusterIssuer`.
      kind: ""
      # -- Its name.
      name: ""
    ## The private key.
    privateKey:
      # -- Whether renewal makes a new key: `Never` or `Always`.
      rotationPolicy: Never  # @schema choices:Never,Always; optional
      # -- `PKCS1` or `PKCS8`.
      encoding: PKCS1  # @schema choices:PKCS1,PKCS8; optional
      # -- `RSA`, `ECDSA` or `Ed25519`.
      algorithm: RSA  # @schema choices:RSA,ECDSA,Ed25519; optional
      # -- Its size in bits.
      size: 2048  # @schema optional
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## An Ingress for the webhook.
  ingress:
    # -- Make it.
    enabled: false
    # -- Its IngressClass, such as `nginx`.
    ingressClassName: ""  # @schema templated
    # -- Its host. Empty means `global.domain`.
    hostname: ""  # @schema templated
    # -- Its path.
    path: /api/webhook  # @schema optional
    # -- `Prefix`, `Exact` or `ImplementationSpecific`.
    pathType: Prefix  # @schema choices:Prefix,Exact,ImplementationSpecific
    # -- Terminate TLS for the host, with the Secret of the fixed name. For another Secret, use `extraTls`.
    tls: false  # @schema truthy; advice:Put hosts and Secrets of your own in extraTls
    # -- Further hosts, each `{name, path}`.
    extraHosts: []  # @schema id:name; scalar:name; templated; fields:name,path,pathType
    # -- Paths that come before the built-in one. They are templated.
    extraPaths: []  # @schema templated
    # -- Further rules. They are templated.
    extraRules: []  # @schema templated
    # -- Further TLS entries, each `{hosts, secretName}`.
    extraTls: []  # @schema templated
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## A Gateway API HTTPRoute.
  httproute:
    # -- Make it.
    enabled: false
    # -- Gateways or ListenerSets that it attaches to.
    parentRefs: []  # @schema id:name
    # -- Hosts that it matches.
    hostnames: []  # @schema items:text
    # -- Its rules. The chart adds the backend to each.
    rules:
      - matches:
          - path:
              type: PathPrefix
              value: /api/webhook
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## A Gateway API ListenerSet.
  listenerset:
    # BEGIN listenerset (generated: edit values.blocks.yaml)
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
    # END listenerset

  # -- Changes merged into the component's objects, each `{target, patch}`, as a list or a map by any name. Targets are `workload`,
  # `service`, `pdb` and so on.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## The notifications controller.
notifications:
  # -- Run the notifications controller.
  enabled: true
  # -- Name of the component in object names and labels.
  name: notifications-controller  # @schema format:label
  # -- Address of Argo CD in notifications. Empty means `https://<global.domain>`.
  argocdUrl: ""  # @schema needs:cm.create
  # -- Add the usual triggers, such as `on-deployed` and `on-sync-failed`, and their templates. Your entry of the same name wins.
  catalog: false  # @schema needs:cm.create
  # -- Variables that templates read as `.context`.
  context: {}  # @schema items:any; needs:cm.create
  # -- Services to notify, such as `service.slack`, each as YAML text.
  notifiers: {}  # @schema items:any; needs:cm.create
  # -- Subscriptions that hold for every Application, each `{recipients, triggers}`.
  subscriptions: []  # @schema items:object; needs:cm.create
  # -- Message templates, such as `template.app-deployed`, each as YAML text.
  templates: {}  # @schema items:any; needs:cm.create
  # -- Triggers, such as `trigger.on-deployed`, each as YAML text.
  triggers: {}  # @schema items:any; needs:cm.create

  ## The `argocd-notifications-cm` ConfigMap.
  cm:
    # -- Make `argocd-notifications-cm`.
    create: true

  ## The Secret that notifiers read.
  secret:  # @schema needs:create
    # -- Make the Secret. Turn off when something else provides it.
    create: true
    # -- Name of the Secret.
    name: argocd-notifications-secret  # @schema needs:nothing
    # -- Entries, which notifiers refer to as `$key`.
    items: {}  # @schema items:text
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  # -- Log level, in place of `global.logging.level`.
  logLevel: ""  # @schema choices:trace,debug,info,warn,warning,error,fatal,panic; anycase
  # -- Log format, in place of `global.logging.format`.
  logFormat: ""  # @schema choices:text,json; anycase

  ## The image.
  image:
    # -- Repository of the image. Empty means that of `global.image`.
    repository: ""  # @schema format:repository
    # -- Tag of the image. Empty means that of `global.image`.
    tag: ""  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Pull policy. Empty means that of `global.image`.
    imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never

  ## The built-in scratch volumes.
  emptyDir:
    # -- No effect: this pod has no scratch volume.
    sizeLimit: ""  # @schema unused

  # BEGIN container (generated: edit values.blocks.yaml)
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
  # END container

  ## Ports that the pod listens on.
  containerPorts:
    # -- Port of the metrics.
    metrics: 9001  # @schema range:1..65535

  ## The readiness probe.
  readinessProbe:
    # -- Use this probe.
    enabled: false
    # BEGIN probe (generated: edit values.blocks.yaml)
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
    # END probe

  ## The liveness probe.
  livenessProbe:
    # -- Use this probe.
    enabled: false
    # BEGIN probe (generated: edit values.blocks.yaml)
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
    # END probe

  ## The startup probe.
  startupProbe:
    # -- Use this probe.
    enabled: false
    # -- Misses in a row that count as failure.
    failureThreshold: 20  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds before the first check.
    initialDelaySeconds: 10  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 10  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 1  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # END probe

  # -- Labels of the Deployment, merged over the global ones.
  deploymentLabels: {}  # @schema items:text
  # -- Annotations of the Deployment, merged over the global ones.
  deploymentAnnotations: {}  # @schema items:text
  # -- Update strategy, merged over `global.deploymentStrategy`.
  deploymentStrategy:
    type: Recreate

  # BEGIN pod (generated: edit values.blocks.yaml)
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
  # END pod

  ## The ServiceAccount of the pods.
  serviceAccount:
    # -- Its name. Empty means the component's full name, if the chart makes it.
    name: argocd-notifications-controller  # @schema optional
    # BEGIN serviceAccount (generated: edit values.blocks.yaml)
    # -- Make the ServiceAccount.
    create: true
    # -- Its labels.
    labels: {}  # @schema items:text; needs:create
    # -- Its annotations, such as a cloud identity.
    annotations: {}  # @schema items:text; needs:create
    # -- Whether pods that do not say otherwise mount its token.
    automountServiceAccountToken: true  # @schema passedOn; needs:create
    # END serviceAccount

  ## Own rules for the ClusterRole.
  clusterRoleRules:
    # -- `true` makes `rules` replace the built-in ones, and `false` leaves them out. Unset adds them.
    enabled: null  # @schema kind:boolean
    # -- Rules of the ClusterRole.
    rules: []  # @schema needs:enabled|enabled=null, createClusterRoles

  ## A PodDisruptionBudget.
  pdb:
    # BEGIN pdb (generated: edit values.blocks.yaml)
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
    # END pdb

  ## A VerticalPodAutoscaler.
  vpa:
    # BEGIN vpa (generated: edit values.blocks.yaml)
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
    # END vpa

  ## The component's NetworkPolicy.
  networkPolicy:
    # BEGIN networkPolicy (generated: edit values.blocks.yaml)
    # -- Make it even if `global.networkPolicy.create` is off. `false` does not opt out of that; `skip` does.
    create: null  # @schema kind:boolean
    # -- Make none for this component, whatever the other switches say.
    skip: false
    # -- Ingress rules that replace the built-in ones.
    ingress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # -- Egress rules. With any, the pods reach only these, DNS and what they need inside the release.
    egress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # END networkPolicy

  ## Prometheus metrics.
  metrics:
    # -- Port of the metrics Service.
    port: 9001  # @schema range:1..65535
    # -- Expose the metrics through a Service.
    enabled: false
    ## The Service of the metrics.
    service:
      # -- Type of the Service.
      type: ClusterIP  # @schema choices:ClusterIP,NodePort,LoadBalancer
      # -- `None` makes a `ClusterIP` Service headless.
      clusterIP: ""  # @schema optional
      # -- Name of that port.
      portName: http-metrics  # @schema format:label
      # -- Its labels.
      labels: {}  # @schema items:text
      # -- Its annotations.
      annotations: {}  # @schema items:text
    ## A ServiceMonitor for the Prometheus Operator.
    serviceMonitor:
      # -- Time between scrapes.
      interval: ""  # @schema optional; format:interval
      # BEGIN serviceMonitor (generated: edit values.blocks.yaml)
      # -- Make it, if the metrics are on and the cluster has its API (see `global.assumeMonitoringAPI`).
      enabled: false  # @schema needs:enabled
      # -- Its namespace. Empty means the release's.
      namespace: ""  # @schema format:label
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
      # END serviceMonitor

  # -- Changes merged into the component's objects, each `{target, patch}`, as a list or a map by any name. Targets are `workload`,
  # `service`, `pdb` and so on.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## The commit-server, which pushes for the source hydrator.
commitServer:
  # -- Run the commit-server.
  enabled: false
  # -- Name of the component in object names and labels.
  name: commit-server  # @schema format:label

  ## The image.
  image:
    # -- Repository of the image. Empty means that of `global.image`.
    repository: ""  # @schema format:repository
    # -- Tag of the image. Empty means that of `global.image`.
    tag: ""  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Pull policy. Empty means that of `global.image`.
    imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never

  # BEGIN container (generated: edit values.blocks.yaml)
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
  # END container

  ## The readiness probe.
  readinessProbe:
    # -- Use this probe.
    enabled: true
    # -- Path to request.
    httpPath: /healthz
    # -- Seconds before the first check.
    initialDelaySeconds: 5  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: null  # @schema kind:integer; optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds between checks.
    periodSeconds: 10  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 1  # @schema optional
    # -- Misses in a row that count as failure.
    failureThreshold: 3  # @schema optional
    # END probe

  ## The liveness probe.
  livenessProbe:
    # -- Use this probe.
    enabled: true
    # -- Path to request.
    httpPath: "/healthz?full=true"
    # -- Seconds before the first check.
    initialDelaySeconds: 30  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 30  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 5  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: null  # @schema kind:integer; optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Misses in a row that count as failure.
    failureThreshold: 3  # @schema optional
    # END probe

  ## The startup probe.
  startupProbe:
    # -- Use this probe.
    enabled: false
    # -- Path to request.
    httpPath: /healthz
    # -- Passes in a row that count as success.
    successThreshold: null  # @schema kind:integer; optional
    # -- Misses in a row that count as failure.
    failureThreshold: 20  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds before the first check.
    initialDelaySeconds: 10  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 10  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 1  # @schema optional
    # END probe

  # -- Labels of the Deployment, merged over the global ones.
  deploymentLabels: {}  # @schema items:text
  # -- Annotations of the Deployment, merged over the global ones.
  deploymentAnnotations: {}  # @schema items:text
  # -- Update strategy, merged over `global.deploymentStrategy`.
  deploymentStrategy: {}

  # -- Mount an API token in the pod.
  automountServiceAccountToken: false  # @schema passedOn

  # BEGIN pod (generated: edit values.blocks.yaml)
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
  # END pod

  ## The ServiceAccount of the pods.
  serviceAccount:
    # -- Its name. Empty means the component's full name, if the chart makes it.
    name: argocd-commit-server  # @schema optional
    # BEGIN serviceAccount (generated: edit values.blocks.yaml)
    # -- Make the ServiceAccount.
    create: true
    # -- Its labels.
    labels: {}  # @schema items:text; needs:create
    # -- Its annotations, such as a cloud identity.
    annotations: {}  # @schema items:text; needs:create
    # -- Whether pods that do not say otherwise mount its token.
    automountServiceAccountToken: true  # @schema passedOn; needs:create
    # END serviceAccount

  ## A PodDisruptionBudget.
  pdb:
    # BEGIN pdb (generated: edit values.blocks.yaml)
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
    # END pdb

  ## A VerticalPodAutoscaler.
  vpa:
    # BEGIN vpa (generated: edit values.blocks.yaml)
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
    # END vpa

  ## The component's NetworkPolicy.
  networkPolicy:
    # BEGIN networkPolicy (generated: edit values.blocks.yaml)
    # -- Make it even if `global.networkPolicy.create` is off. `false` does not opt out of that; `skip` does.
    create: null  # @schema kind:boolean
    # -- Make none for this component, whatever the other switches say.
    skip: false
    # -- Ingress rules that replace the built-in ones.
    ingress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # -- Egress rules. With any, the pods reach only these, DNS and what they need inside the release.
    egress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # END networkPolicy

  ## The Service.
  service:
    # -- Port of the Service.
    port: 8086  # @schema range:1..65535
    # -- Name of that port.
    portName: server  # @schema format:label
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  ## Prometheus metrics.
  metrics:
    # -- Expose the metrics through a Service.
    enabled: false
    ## The Service of the metrics.
    service:
      # -- Type of the Service.
      type: ClusterIP  # @schema choices:ClusterIP,NodePort,LoadBalancer
      # -- `None` makes a `ClusterIP` Service headless.
      clusterIP: ""  # @schema optional
      # -- Port of the Service.
      servicePort: 8087  # @schema range:1..65535
      # -- Name of that port.
      portName: metrics  # @schema format:label
      # -- Its labels.
      labels: {}  # @schema items:text
      # -- Its annotations.
      annotations: {}  # @schema items:text
    ## A ServiceMonitor for the Prometheus Operator.
    serviceMonitor:
      # BEGIN serviceMonitor (generated: edit values.blocks.yaml)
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
      # END serviceMonitor

  # -- Changes merged into the component's objects, each `{target, patch}`, as a list or a map by any name. Targets are `workload`,
  # `service`, `pdb` and so on.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## Dex, for single sign-on.
dex:
  # -- Run Dex. Not needed without SSO, or with `oidc.config`.
  enabled: true
  # -- Name of the component in object names and labels.
  name: dex-server  # @schema format:label
  # -- Log level, in place of `global.logging.level`.
  logLevel: ""  # @schema choices:trace,debug,info,warn,warning,error,fatal,panic; anycase
  # -- Log format, in place of `global.logging.format`.
  logFormat: ""  # @schema choices:text,json; anycase

  ## The image.
  image:
    # -- Repository of the image.
    repository: ghcr.io/dexidp/dex  # @schema format:repository
    # -- Tag of the image.
    tag: v2.46.0  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Pull policy. Empty means that of `global.image`.
    imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never

  ## The init container that copies the Argo CD binary into the pod.
  initImage:
    # -- Repository of the image. Empty means that of `global.image`.
    repository: ""  # @schema format:repository
    # -- Tag of the image. Empty means that of `global.image`.
    tag: ""  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Pull policy. Empty means that of `global.image`.
    imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never
    # -- Requests and limits of the container.
    resources: {}  # @schema fields:requests,limits,claims; format:quantity

  # -- Security context of the container. `null` removes it.
  containerSecurityContext:
    runAsNonRoot: true
    runAsUser: 1001
    readOnlyRootFilesystem: true
    allowPrivilegeEscalation: false
    seccompProfile:
      type: RuntimeDefault
    capabilities:
      drop:
        - ALL

  # BEGIN container (generated: edit values.blocks.yaml)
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
  # END container

  ## Ports that the pod listens on.
  containerPorts:
    # -- Port of HTTP.
    http: 5556  # @schema range:1..65535
    # -- Port of gRPC.
    grpc: 5557  # @schema range:1..65535
    # -- Port of the metrics.
    metrics: 5558  # @schema range:1..65535

  ## The readiness probe.
  readinessProbe:
    # -- Use this probe.
    enabled: false
    # -- Path to request.
    httpPath: /healthz/ready
    # -- Port to request, by name or number.
    httpPort: metrics  # @schema kind:countOrText
    # -- `HTTP` or `HTTPS`.
    httpScheme: HTTP  # @schema choices:HTTP,HTTPS
    # BEGIN probe (generated: edit values.blocks.yaml)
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
    # END probe

  ## The liveness probe.
  livenessProbe:
    # -- Use this probe.
    enabled: false
    # -- Path to request.
    httpPath: /healthz/live
    # -- Port to request, by name or number.
    httpPort: metrics  # @schema kind:countOrText
    # -- `HTTP` or `HTTPS`.
    httpScheme: HTTP  # @schema choices:HTTP,HTTPS
    # BEGIN probe (generated: edit values.blocks.yaml)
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
    # END probe

  ## The startup probe.
  startupProbe:
    # -- Use this probe.
    enabled: false
    # -- Path to request.
    httpPath: /healthz/ready
    # -- Port to request, by name or number.
    httpPort: metrics  # @schema kind:countOrText
    # -- `HTTP` or `HTTPS`.
    httpScheme: HTTP  # @schema choices:HTTP,HTTPS
    # -- Misses in a row that count as failure.
    failureThreshold: 20  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds before the first check.
    initialDelaySeconds: 10  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 10  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 1  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # END probe

  # -- Labels of the Deployment, merged over the global ones.
  deploymentLabels: {}  # @schema items:text
  # -- Annotations of the Deployment, merged over the global ones.
  deploymentAnnotations: {}  # @schema items:text
  # -- Update strategy, merged over `global.deploymentStrategy`.
  deploymentStrategy: {}

  # BEGIN pod (generated: edit values.blocks.yaml)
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
  # END pod

  ## The ServiceAccount of the pods.
  serviceAccount:
    # -- Its name. Empty means the component's full name, if the chart makes it.
    name: argocd-dex-server  # @schema optional
    # BEGIN serviceAccount (generated: edit values.blocks.yaml)
    # -- Make the ServiceAccount.
    create: true
    # -- Its labels.
    labels: {}  # @schema items:text; needs:create
    # -- Its annotations, such as a cloud identity.
    annotations: {}  # @schema items:text; needs:create
    # -- Whether pods that do not say otherwise mount its token.
    automountServiceAccountToken: true  # @schema passedOn; needs:create
    # END serviceAccount

  ## A PodDisruptionBudget.
  pdb:
    # BEGIN pdb (generated: edit values.blocks.yaml)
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
    # END pdb

  ## A VerticalPodAutoscaler.
  vpa:
    # BEGIN vpa (generated: edit values.blocks.yaml)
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
    # END vpa

  ## The component's NetworkPolicy.
  networkPolicy:
    # BEGIN networkPolicy (generated: edit values.blocks.yaml)
    # -- Make it even if `global.networkPolicy.create` is off. `false` does not opt out of that; `skip` does.
    create: null  # @schema kind:boolean
    # -- Make none for this component, whatever the other switches say.
    skip: false
    # -- Ingress rules that replace the built-in ones.
    ingress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # -- Egress rules. With any, the pods reach only these, DNS and what they need inside the release.
    egress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # END networkPolicy

  # -- Service port of HTTP.
  servicePortHttp: 5556  # @schema range:1..65535
  # -- Name of the HTTP port.
  servicePortHttpName: http  # @schema format:label
  # -- Service port of gRPC.
  servicePortGrpc: 5557  # @schema range:1..65535
  # -- Name of the gRPC port.
  servicePortGrpcName: grpc  # @schema format:label
  # -- Service port of the metrics.
  servicePortMetrics: 5558  # @schema range:1..65535

  ## Prometheus metrics.
  metrics:
    # -- Expose the metrics through a Service.
    enabled: false
    ## The Service of the metrics.
    service:
      # -- Name of that port.
      portName: http-metrics  # @schema format:label
      # -- Its labels.
      labels: {}  # @schema items:text
      # -- Its annotations.
      annotations: {}  # @schema items:text
    ## A ServiceMonitor for the Prometheus Operator.
    serviceMonitor:
      # BEGIN serviceMonitor (generated: edit values.blocks.yaml)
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
      # END serviceMonitor

  ## The component's TLS Secret, from a certificate that you hold.
  certificateSecret:  # @schema needs:enabled
    # -- Make it.
    enabled: false
    # -- The certificate, as PEM.
    crt: ""
    # -- Its private key, as PEM.
    key: ""
    # -- The certificate of its authority, as PEM.
    ca: ""
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  # -- Changes merged into the component's objects, each `{target, patch}`, as a list or a map by any name. Targets are `workload`,
  # `service`, `pdb` and so on.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## A single Redis.
redis:
  # -- Run a single Redis, unless `redis-ha.enabled` is set.
  enabled: true
  # -- Name of the component in object names and labels.
  name: redis  # @schema format:label
  # -- Secret whose key `auth` holds the password, in place of `argocd-redis`. Needs `redisSecretInit.enabled: false`.
  existingSecret: ""

  ## The image.
  image:
    # -- Repository of the image.
    repository: ecr-public.aws.com/docker/library/redis  # @schema format:repository
    # -- Tag of the image.
    tag: "8.10.1-alpine"  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Pull policy. Empty means that of `global.image`.
    imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never

  ## The built-in scratch volumes.
  emptyDir:
    # -- No effect: this pod has no scratch volume.
    sizeLimit: ""  # @schema unused

  # -- Security context of the container. `null` removes it.
  containerSecurityContext:
    readOnlyRootFilesystem: true
    allowPrivilegeEscalation: false
    capabilities:
      drop:
        - ALL

  # BEGIN container (generated: edit values.blocks.yaml)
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

  # -- Lifecycle hooks of the main container.
  lifecycle: {}
  # -- Requests and limits of the container.
  resources: {}  # @schema fields:requests,limits,claims; format:quantity
  # END container

  ## Ports that the pod listens on.
  containerPorts:
    # -- Port of Redis.
    redis: 6379  # @schema range:1..65535
    # -- Port of the metrics.
    metrics: 9121  # @schema range:1..65535

  ## The readiness probe.
  readinessProbe:
    # -- Use this probe.
    enabled: false
    # -- Seconds before the first check.
    initialDelaySeconds: 30  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 15  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 15  # @schema optional
    # -- Misses in a row that count as failure.
    failureThreshold: 5  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # END probe

  ## The liveness probe.
  livenessProbe:
    # -- Use this probe.
    enabled: false
    # -- Seconds before the first check.
    initialDelaySeconds: 30  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 15  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 15  # @schema optional
    # -- Misses in a row that count as failure.
    failureThreshold: 5  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # END probe

  ## The startup probe.
  startupProbe:
    # -- Use this probe.
    enabled: false
    # -- Misses in a row that count as failure.
    failureThreshold: 20  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds before the first check.
    initialDelaySeconds: 10  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 10  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 1  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # END probe

  # -- Labels of the Deployment, merged over the global ones.
  deploymentLabels: {}  # @schema items:text
  # -- Annotations of the Deployment, merged over the global ones.
  deploymentAnnotations: {}  # @schema items:text
  # -- Update strategy. `global.deploymentStrategy` does not apply.
  deploymentStrategy: {}

  # -- Security context of the pod. `global.securityContext` does not apply.
  securityContext:
    runAsNonRoot: true
    runAsUser: 999
    seccompProfile:
      type: RuntimeDefault

  # -- No effect: only the `secret-init` container sees an API token.
  automountServiceAccountToken: true  # @schema unused

  # BEGIN pod (generated: edit values.blocks.yaml)
  # -- Labels of the pods, merged over `global.podLabels`.
  podLabels: {}  # @schema items:text
  # -- Annotations of the pods, merged over `global.podAnnotations`.
  podAnnotations: {}  # @schema items:text
  # -- Pull Secrets, in place of `global.imagePullSecrets`.
  imagePullSecrets: []  # @schema id:name; scalar:name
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
  # END pod

  ## The ServiceAccount of the pods.
  serviceAccount:
    # -- Make the ServiceAccount.
    create: false
    # -- Whether pods that do not say otherwise mount its token.
    automountServiceAccountToken: false  # @schema passedOn; needs:create
    # BEGIN serviceAccount (generated: edit values.blocks.yaml)
    # -- Its name. Empty means the component's full name, if the chart makes it.
    name: ""  # @schema optional
    # -- Its labels.
    labels: {}  # @schema items:text; needs:create
    # -- Its annotations, such as a cloud identity.
    annotations: {}  # @schema items:text; needs:create
    # END serviceAccount

  ## A PodDisruptionBudget.
  pdb:
    # BEGIN pdb (generated: edit values.blocks.yaml)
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
    # END pdb

  ## A VerticalPodAutoscaler.
  vpa:
    # BEGIN vpa (generated: edit values.blocks.yaml)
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
    # END vpa

  ## The component's NetworkPolicy.
  networkPolicy:
    # BEGIN networkPolicy (generated: edit values.blocks.yaml)
    # -- Make it even if `global.networkPolicy.create` is off. `false` does not opt out of that; `skip` does.
    create: null  # @schema kind:boolean
    # -- Make none for this component, whatever the other switches say.
    skip: false
    # -- Ingress rules that replace the built-in ones.
    ingress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # -- Egress rules. With any, the pods reach only these, DNS and what they need inside the release.
    egress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # END networkPolicy

  ## The Service.
  service:
    # -- Its labels.
    labels: {}  # @schema items:text
    # -- Its annotations.
    annotations: {}  # @schema items:text

  # -- Port of the Service.
  servicePort: 6379  # @schema range:1..65535

  ## TLS to the release's own Redis, single or HA. For a Redis of your own, see `externalRedis.tls`.
  tls:
    # -- Serve only TLS, and have Argo CD verify it. Redis HA needs its HAProxy for this.
    enabled: false
    # -- Secret with a certificate for the name of Redis's Service, or with Redis HA for that of HAProxy's. Required.
    secretName: ""
    # -- Key of the certificate in that Secret.
    certFile: tls.crt
    # -- Key of the private key in that Secret.
    keyFile: tls.key
    # -- Key of the authority's certificate in that Secret. Empty means the authorities that each image trusts.
    caCertFile: ca.crt  # @schema optional

  ## A sidecar that exports Redis's metrics.
  exporter:
    ## The image.
    image:
      # -- Repository of the image.
      repository: ghcr.io/oliver006/redis_exporter  # @schema format:repository
      # -- Tag of the image.
      tag: v1.86.0  # @schema format:tag
      # -- Digest (`sha256:...`) that pins the image.
      digest: ""  # @schema format:digest
      # -- Pull policy. Empty means that of `global.image`.
      imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never
    # -- Environment variables, as a list or a map by name. They are templated, and replace built-in ones of the same name.
    env: null  # @schema kind:named; id:name; scalar:value; templated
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
    ## The readiness probe.
    readinessProbe:
      # -- Use this probe.
      enabled: false
      # -- Seconds before the first check.
      initialDelaySeconds: 30  # @schema optional
      # -- Seconds between checks.
      periodSeconds: 15  # @schema optional
      # -- Seconds that a check may take.
      timeoutSeconds: 15  # @schema optional
      # -- Misses in a row that count as failure.
      failureThreshold: 5  # @schema optional
      # BEGIN probe (generated: edit values.blocks.yaml)
      # -- Passes in a row that count as success.
      successThreshold: 1  # @schema kind:integer; optional
      # END probe
    ## The liveness probe.
    livenessProbe:
      # -- Use this probe.
      enabled: false
      # -- Seconds before the first check.
      initialDelaySeconds: 30  # @schema optional
      # -- Seconds between checks.
      periodSeconds: 15  # @schema optional
      # -- Seconds that a check may take.
      timeoutSeconds: 15  # @schema optional
      # -- Misses in a row that count as failure.
      failureThreshold: 5  # @schema optional
      # BEGIN probe (generated: edit values.blocks.yaml)
      # -- Passes in a row that count as success.
      successThreshold: 1  # @schema kind:integer; optional
      # END probe
    # -- Run the exporter.
    enabled: false

  ## Prometheus metrics.
  metrics:
    # -- Expose the metrics through a Service.
    enabled: false
    ## The Service of the metrics.
    service:
      # -- Type of the Service.
      type: ClusterIP  # @schema choices:ClusterIP,NodePort,LoadBalancer
      # -- `None` makes a `ClusterIP` Service headless.
      clusterIP: None  # @schema optional
      # -- Port of the Service.
      servicePort: 9121  # @schema range:1..65535
      # -- Name of that port.
      portName: http-metrics  # @schema format:label
      # -- Its labels.
      labels: {}  # @schema items:text
      # -- Its annotations.
      annotations: {}  # @schema items:text
    ## A ServiceMonitor for the Prometheus Operator.
    serviceMonitor:
      # BEGIN serviceMonitor (generated: edit values.blocks.yaml)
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
      # END serviceMonitor

  # -- Changes merged into the component's objects, each `{target, patch}`, as a list or a map by any name. Targets are `workload`,
  # `service`, `pdb` and so on.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## Redis with Sentinel, behind HAProxy.
redis-ha:
  # -- Run highly available Redis in place of the single one.
  enabled: false
  # -- Replaces `redis-ha` in object names and labels.
  nameOverride: ""  # @schema format:name
  # -- Prefix of object names, in place of `<release>-redis-ha`.
  fullnameOverride: ""  # @schema format:name
  # -- Number of Redis pods, each with a Sentinel. Failover needs three or more.
  replicas: 3  # @schema range:1..99; decides
  # -- The StatefulSet's policy, as `controller.podManagementPolicy`.
  podManagementPolicy: ""  # @schema choices:OrderedReady,Parallel
  # -- Require a password.
  auth: true
  # -- Secret whose key `auth` holds the password, for Redis and its clients.
  existingSecret: argocd-redis  # @schema optional

  ## The Redis container.
  redis:
    # -- Name under which Sentinel knows the primary.
    masterGroupName: argocd
    # -- `redis.conf` directives, such as `maxmemory`.
    config:  # @schema items:any
      save: '""'
    # -- Commands that Redis refuses.
    disableCommands:  # @schema items:text
      - FLUSHDB
      - FLUSHALL
    # -- Requests and limits of the Redis container, in place of `redis-ha.resources`.
    resources: {}  # @schema fields:requests,limits,claims; format:quantity

  ## The Sentinel container.
  sentinel:
    # -- Have the Sentinels ask for a password: that of `existingSecret`, or else Redis's. Unset, they do if there is one.
    auth: null  # @schema kind:boolean
    # -- Secret with that password.
    existingSecret: ""  # @schema needs:auth|auth=null
    # -- Its key in that Secret.
    authKey: sentinel-password  # @schema needs:existingSecret as no-secret
    # -- Silence after which a Sentinel takes the primary for lost.
    downAfterMilliseconds: 2000  # @schema range:1..
    # -- Time that a failover may take before it is tried again.
    failoverTimeoutMilliseconds: 10000  # @schema range:1..
    # -- Lifecycle hooks of the container.
    lifecycle: {}
    # -- Requests and limits of the container.
    resources: {}  # @schema fields:requests,limits,claims; format:quantity

  ## The init container that prepares the configuration.
  init:
    # -- Requests and limits of the container. Empty means those of Redis.
    resources: {}  # @schema fields:requests,limits,claims; format:quantity

  ## Storage. Argo CD keeps only a cache in Redis, so it needs none. Kubernetes refuses changes to it on an existing release.
  persistentVolume:
    # -- Give each Redis pod a PersistentVolumeClaim.
    enabled: false
    # -- Size of each claim.
    size: "10Gi"  # @schema format:quantity
    # -- StorageClass of the claims. Empty means the cluster's default.
    storageClass: ""
    # -- Access modes of the claims.
    accessModes:  # @schema items:text
      - ReadWriteOnce
    # -- Labels of the claims.
    labels: {}  # @schema items:text
    # -- Annotations of the claims.
    annotations: {}  # @schema items:text

  # -- Require distinct nodes. `false` only prefers them.
  hardAntiAffinity: true
  # -- Affinity terms added to the preset.
  additionalAffinities: {}  # @schema needs:!affinity

  ## The image.
  image:
    # -- Repository of the image.
    repository: ecr-public.aws.com/docker/library/redis  # @schema format:repository
    # -- Tag of the image.
    tag: "8.10.1-alpine"  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Pull policy. Empty means that of `global.image`.
    imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never

  # BEGIN container (generated: edit values.blocks.yaml)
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
  # END container

  ## The readiness probe.
  readinessProbe:
    # -- Use this probe.
    enabled: true
    # -- Seconds before the first check.
    initialDelaySeconds: 1  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 2  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 2  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # -- Misses in a row that count as failure.
    failureThreshold: 3  # @schema optional
    # END probe

  ## The liveness probe.
  livenessProbe:
    # -- Use this probe.
    enabled: true
    # -- Seconds before the first check.
    initialDelaySeconds: 30  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 15  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 15  # @schema optional
    # -- Misses in a row that count as failure.
    failureThreshold: 5  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # END probe

  ## The startup probe.
  startupProbe:
    # -- Use this probe.
    enabled: false
    # -- Misses in a row that count as failure.
    failureThreshold: 20  # @schema optional
    # BEGIN probe (generated: edit values.blocks.yaml)
    # -- Seconds before the first check.
    initialDelaySeconds: 10  # @schema optional
    # -- Seconds between checks.
    periodSeconds: 10  # @schema optional
    # -- Seconds that a check may take.
    timeoutSeconds: 1  # @schema optional
    # -- Passes in a row that count as success.
    successThreshold: 1  # @schema kind:integer; optional
    # END probe

  # -- Labels of the StatefulSet, merged over the global ones.
  statefulsetLabels: {}  # @schema items:text
  # -- Annotations of the StatefulSet, merged over the global ones.
  statefulsetAnnotations: {}  # @schema items:text

  # -- Security context of the pod. `global.securityContext` does not apply.
  securityContext:
    runAsNonRoot: true
    runAsUser: 1000
    fsGroup: 1000

  # -- Affinity in Kubernetes' form, as a map or as templated YAML text. It replaces the presets.
  affinity: null  # @schema kind:mapOrText; templated

  ## One topology spread constraint. A list in Kubernetes' form works too.
  topologySpreadConstraints:  # @schema orList
    # -- Use this constraint, in place of the global ones.
    enabled: false
    # -- Largest difference in pods between domains. Empty means 1.
    maxSkew: ""  # @schema kind:integer; range:1..; optional
    # -- Node label of the domains. Empty means `topology.kubernetes.io/zone`.
    topologyKey: ""
    # -- `DoNotSchedule` or `ScheduleAnyway`. Empty means the latter.
    whenUnsatisfiable: ""  # @schema choices:DoNotSchedule,ScheduleAnyway

  # -- Mount an API token in the pod.
  automountServiceAccountToken: false  # @schema passedOn

  # BEGIN pod (generated: edit values.blocks.yaml)
  # -- Labels of the pods, merged over `global.podLabels`.
  podLabels: {}  # @schema items:text
  # -- Annotations of the pods, merged over `global.podAnnotations`.
  podAnnotations: {}  # @schema items:text
  # -- Pull Secrets, in place of `global.imagePullSecrets`.
  imagePullSecrets: []  # @schema id:name; scalar:name
  # -- Old revisions to keep, in place of `global.revisionHistoryLimit`.
  revisionHistoryLimit: null  # @schema kind:integer; optional
  # -- Node selector, in place of `global.nodeSelector`.
  nodeSelector: {}  # @schema items:text
  # -- Tolerations, in place of `global.tolerations`.
  tolerations: []
  # -- Anti-affinity preset of this component alone: `none`, `soft` or `hard`.
  podAntiAffinity: ""  # @schema choices:none,soft,hard; decides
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
  # END pod

  ## The ServiceAccount of the pods.
  serviceAccount:
    # -- Whether pods that do not say otherwise mount its token.
    automountServiceAccountToken: false  # @schema passedOn; needs:create
    # BEGIN serviceAccount (generated: edit values.blocks.yaml)
    # -- Make the ServiceAccount.
    create: true
    # -- Its name. Empty means the component's full name, if the chart makes it.
    name: ""  # @schema optional
    # -- Its labels.
    labels: {}  # @schema items:text; needs:create
    # -- Its annotations, such as a cloud identity.
    annotations: {}  # @schema items:text; needs:create
    # END serviceAccount

  ## A PodDisruptionBudget.
  podDisruptionBudget:
    # -- Make it. Unset makes it when a budget is given.
    enabled: null  # @schema kind:boolean
    # BEGIN pdb (generated: edit values.blocks.yaml)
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
    # END pdb

  ## A VerticalPodAutoscaler.
  vpa:
    # BEGIN vpa (generated: edit values.blocks.yaml)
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
    # END vpa

  ## The component's NetworkPolicy.
  networkPolicy:
    # BEGIN networkPolicy (generated: edit values.blocks.yaml)
    # -- Make it even if `global.networkPolicy.create` is off. `false` does not opt out of that; `skip` does.
    create: null  # @schema kind:boolean
    # -- Make none for this component, whatever the other switches say.
    skip: false
    # -- Ingress rules that replace the built-in ones.
    ingress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # -- Egress rules. With any, the pods reach only these, DNS and what they need inside the release.
    egress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
    # END networkPolicy

  ## A sidecar that exports Redis's metrics.
  exporter:
    # -- Repository of the exporter's image.
    image: ghcr.io/oliver006/redis_exporter  # @schema format:repository
    # -- Tag of the exporter's image.
    tag: v1.86.0  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Requests and limits of the container.
    resources: {}  # @schema fields:requests,limits,claims; format:quantity
    # -- Run the exporter.
    enabled: false
    ## A ServiceMonitor for the Prometheus Operator.
    serviceMonitor:
      # -- Another spelling of `scrapeTimeout`.
      timeout: ""  # @schema format:interval
      # -- Path to scrape. Empty means `/metrics`.
      telemetryPath: ""
      # -- Its labels.
      labels: {}  # @schema items:text
      # -- Time between scrapes.
      interval: ""  # @schema optional; format:interval
      # BEGIN serviceMonitor (generated: edit values.blocks.yaml)
      # -- Make it, if the metrics are on and the cluster has its API (see `global.assumeMonitoringAPI`).
      enabled: false  # @schema needs:enabled
      # -- Its namespace. Empty means the release's.
      namespace: ""  # @schema format:label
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
      # END serviceMonitor

  ## HAProxy, which sends clients to the primary.
  haproxy:
    # -- Run HAProxy in front of Redis. Without it, Argo CD asks Sentinel for the primary.
    enabled: true
    # -- Number of pods.
    replicas: 3  # @schema optional
    # -- Labels of the HAProxy pods. In core mode the CLI finds them by `app.kubernetes.io/name`.
    labels:  # @schema items:text
      app.kubernetes.io/name: argocd-redis-ha-haproxy

    ## The address families that HAProxy listens on.
    IPv6:
      # -- Listen on IPv6 as well as IPv4. Turn it off on kernels without IPv6.
      enabled: true

    ## Idle times after which HAProxy closes a connection.
    timeout:
      # -- Idle time allowed on the Redis side.
      server: "330s"
      # -- Idle time allowed on the client side.
      client: "330s"

    # -- Require distinct nodes. `false` only prefers them.
    hardAntiAffinity: true
    # -- Affinity terms added to the preset.
    additionalAffinities: {}  # @schema needs:!affinity

    ## The image.
    image:
      # -- Repository of the image.
      repository: ecr-public.aws.com/docker/library/haproxy  # @schema format:repository
      # -- Tag of the image.
      tag: "3.3.10-alpine"  # @schema format:tag
      # -- Digest (`sha256:...`) that pins the image.
      digest: ""  # @schema format:digest
      # -- Pull policy. Empty means that of `global.image`.
      imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never
    # BEGIN container (generated: edit values.blocks.yaml)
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
    # END container

    ## The readiness probe.
    readinessProbe:
      # -- Use this probe.
      enabled: true
      # -- Seconds before the first check.
      initialDelaySeconds: 1  # @schema optional
      # -- Seconds between checks.
      periodSeconds: 3  # @schema optional
      # BEGIN probe (generated: edit values.blocks.yaml)
      # -- Seconds that a check may take.
      timeoutSeconds: 1  # @schema optional
      # -- Passes in a row that count as success.
      successThreshold: 1  # @schema kind:integer; optional
      # -- Misses in a row that count as failure.
      failureThreshold: 3  # @schema optional
      # END probe

    ## The liveness probe.
    livenessProbe:
      # -- Use this probe.
      enabled: true
      # -- Seconds before the first check.
      initialDelaySeconds: 5  # @schema optional
      # -- Seconds between checks.
      periodSeconds: 3  # @schema optional
      # BEGIN probe (generated: edit values.blocks.yaml)
      # -- Seconds that a check may take.
      timeoutSeconds: 1  # @schema optional
      # -- Passes in a row that count as success.
      successThreshold: 1  # @schema kind:integer; optional
      # -- Misses in a row that count as failure.
      failureThreshold: 3  # @schema optional
      # END probe

    ## The startup probe.
    startupProbe:
      # -- Use this probe.
      enabled: false
      # -- Misses in a row that count as failure.
      failureThreshold: 20  # @schema optional
      # BEGIN probe (generated: edit values.blocks.yaml)
      # -- Seconds before the first check.
      initialDelaySeconds: 10  # @schema optional
      # -- Seconds between checks.
      periodSeconds: 10  # @schema optional
      # -- Seconds that a check may take.
      timeoutSeconds: 1  # @schema optional
      # -- Passes in a row that count as success.
      successThreshold: 1  # @schema kind:integer; optional
      # END probe
    # -- Labels of the Deployment, merged over the global ones.
    deploymentLabels: {}  # @schema items:text
    # -- Annotations of the Deployment, merged over the global ones.
    deploymentAnnotations: {}  # @schema items:text
    # -- Update strategy. `global.deploymentStrategy` does not apply.
    deploymentStrategy: {}

    # -- Security context of the pod. `global.securityContext` does not apply.
    securityContext:
      runAsNonRoot: true
      runAsUser: 99
      fsGroup: 99
    # -- Affinity in Kubernetes' form, as a map or as templated YAML text. It replaces the presets.
    affinity: null  # @schema kind:mapOrText; templated
    # -- Mount an API token in the pod.
    automountServiceAccountToken: false  # @schema passedOn
    # BEGIN pod (generated: edit values.blocks.yaml)
    # -- Labels of the pods, merged over `global.podLabels`.
    podLabels: {}  # @schema items:text
    # -- Annotations of the pods, merged over `global.podAnnotations`.
    podAnnotations: {}  # @schema items:text
    # -- Pull Secrets, in place of `global.imagePullSecrets`.
    imagePullSecrets: []  # @schema id:name; scalar:name
    # -- Old revisions to keep, in place of `global.revisionHistoryLimit`.
    revisionHistoryLimit: null  # @schema kind:integer; optional
    # -- Node selector, in place of `global.nodeSelector`.
    nodeSelector: {}  # @schema items:text
    # -- Tolerations, in place of `global.tolerations`.
    tolerations: []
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
    # END pod

    ## The ServiceAccount of the pods.
    serviceAccount:
      # -- Whether pods that do not say otherwise mount its token.
      automountServiceAccountToken: false  # @schema passedOn; needs:create
      # BEGIN serviceAccount (generated: edit values.blocks.yaml)
      # -- Make the ServiceAccount.
      create: true
      # -- Its name. Empty means the component's full name, if the chart makes it.
      name: ""  # @schema optional
      # -- Its labels.
      labels: {}  # @schema items:text; needs:create
      # -- Its annotations, such as a cloud identity.
      annotations: {}  # @schema items:text; needs:create
      # END serviceAccount

    ## A PodDisruptionBudget.
    podDisruptionBudget:
      # -- Make it. Unset makes it when a budget is given.
      enabled: null  # @schema kind:boolean
      # BEGIN pdb (generated: edit values.blocks.yaml)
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
      # END pdb

    ## A VerticalPodAutoscaler.
    vpa:
      # BEGIN vpa (generated: edit values.blocks.yaml)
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
      # END vpa

    ## The component's NetworkPolicy.
    networkPolicy:
      # BEGIN networkPolicy (generated: edit values.blocks.yaml)
      # -- Make it even if `global.networkPolicy.create` is off. `false` does not opt out of that; `skip` does.
      create: null  # @schema kind:boolean
      # -- Make none for this component, whatever the other switches say.
      skip: false
      # -- Ingress rules that replace the built-in ones.
      ingress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
      # -- Egress rules. With any, the pods reach only these, DNS and what they need inside the release.
      egress: []  # @schema needs:!skip as skipped, create|global.networkPolicy.create
      # END networkPolicy

    ## Prometheus metrics.
    metrics:
      # -- Expose the metrics through a Service.
      enabled: true
      ## A ServiceMonitor for the Prometheus Operator.
      serviceMonitor:
        # -- Another spelling of `scrapeTimeout`.
        timeout: ""  # @schema format:interval
        # -- Path to scrape. Empty means `/metrics`.
        telemetryPath: ""
        # -- Its labels.
        labels: {}  # @schema items:text
        # -- Time between scrapes.
        interval: ""  # @schema optional; format:interval
        # BEGIN serviceMonitor (generated: edit values.blocks.yaml)
        # -- Make it, if the metrics are on and the cluster has its API (see `global.assumeMonitoringAPI`).
        enabled: false  # @schema needs:enabled
        # -- Its namespace. Empty means the release's.
        namespace: ""  # @schema format:label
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
        # END serviceMonitor

    # -- Changes merged into the component's objects, each `{target, patch}`, as a list or a map by any name. Targets are `workload`,
    # `service`, `pdb` and so on.
    patches: null  # @schema kind:named; id:target,patch; fields:target,patch

  # -- Changes merged into the component's objects, each `{target, patch}`, as a list or a map by any name. Targets are `workload`,
  # `service`, `pdb` and so on.
  patches: null  # @schema kind:named; id:target,patch; fields:target,patch

## A Redis that the release does not run. Needs `redis.enabled: false`.
externalRedis:
  # -- Host name of the Redis.
  host: ""
  # -- Its port.
  port: 6379  # @schema range:1..65535
  # -- User name, for a Redis with ACLs.
  username: ""  # @schema needs:!existingSecret
  # -- Password. The chart keeps it in a Secret.
  password: ""  # @schema needs:!existingSecret
  # -- Secret that holds the credentials, in place of `username` and `password`.
  existingSecret: ""
  # -- Key of the user name in that Secret. It may be absent there.
  existingSecretUsernameKey: redis-username  # @schema needs:existingSecret
  # -- Key of the password in that Secret.
  existingSecretPasswordKey: redis-password  # @schema needs:existingSecret
  # -- Annotations of the Secret that the chart makes for `password`.
  secretAnnotations: {}  # @schema items:text; needs:!existingSecret

  ## Sentinels to ask for the primary, in place of `host`.
  sentinel:
    # -- Their addresses, each `host:port`.
    hosts: []  # @schema items:text
    # -- Name under which they know the primary. Empty means `master`.
    master: ""  # @schema needs:hosts

  ## TLS to Redis.
  tls:
    # -- Connect with TLS.
    enabled: false
    # -- Accept any server certificate.
    insecureSkipVerify: false  # @schema needs:enabled as incomplete
    # -- Secret that holds the files named below. Empty trusts the system's authorities.
    existingSecret: ""  # @schema needs:enabled as incomplete
    # -- Key of the CA certificate in that Secret. Empty trusts the system's authorities.
    caKey: ca.crt  # @schema optional; needs:existingSecret
    # -- Key of the client certificate in that Secret, for mutual TLS.
    certKey: ""
    # -- Key of the client's private key in that Secret, for mutual TLS.
    keyKey: ""

## The init container of the Redis pod that generates its password.
redisSecretInit:
  # -- Generate the Secret `argocd-redis` if it does not exist.
  enabled: true

  ## The image.
  image:
    # -- Repository of the image. Empty means that of `global.image`.
    repository: ""  # @schema format:repository
    # -- Tag of the image. Empty means that of `global.image`.
    tag: ""  # @schema format:tag
    # -- Digest (`sha256:...`) that pins the image.
    digest: ""  # @schema format:digest
    # -- Pull policy. Empty means that of `global.image`.
    imagePullPolicy: ""  # @schema choices:Always,IfNotPresent,Never

  # -- Pull Secrets, in place of `global.imagePullSecrets`.
  imagePullSecrets: []  # @schema id:name; scalar:name
  # -- Arguments added to the command.
  extraArgs: []  # @schema items:text
  # -- Requests and limits of the container. Empty means `redis-ha.init.resources`, or else those of Redis.
  resources: {}  # @schema fields:requests,limits,claims; format:quantity
  # -- Security context of the container. `null` removes it.
  containerSecurityContext:
    allowPrivilegeEscalation: false
    capabilities:
      drop:
        - ALL
    readOnlyRootFilesystem: true
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault

  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  name: redis-secret-init  # @schema unused
  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  runtimeClassName: ""  # @schema unused
  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  jobAnnotations: {}  # @schema unused
  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  podAnnotations: {}  # @schema unused
  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  podLabels: {}  # @schema unused
  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  securityContext: {}  # @schema unused

  ## No effect: the password comes from an init container of the Redis pod, not from a Job.
  serviceAccount:
    # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
    create: true  # @schema unused
    # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
    name: ""  # @schema unused
    # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
    annotations: {}  # @schema unused
    # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
    automountServiceAccountToken: true  # @schema unused

  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  priorityClassName: ""  # @schema unused
  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  affinity: {}  # @schema unused
  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  nodeSelector: {}  # @schema unused
  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  tolerations: []  # @schema unused
  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  hostNetwork: false  # @schema unused
  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  dnsConfig: {}  # @schema unused
  # -- No effect: the password comes from an init container of the Redis pod, not from a Job.
  dnsPolicy: ClusterFirst  # @schema unused
