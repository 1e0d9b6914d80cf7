{{/*
Stage 2. (dict root values changed needs): builds the release as .argocd on the root context. Later stages only read it,
and add to its `errors`, `warnings` and `built`. Its fields are:
  values              the values of stage 1
  changed             by key, those of them that are set and differ from their defaults
  needs               by key, what must hold for it to have an effect
  namespace, labels   those of the release's objects
  kubeVersion         the version of Kubernetes
  monitoringAPI       the API version of the Prometheus Operator's kinds, or "" if the cluster lacks it
  wiring              by component and ConfigMap, the key that each variable comes from
  rules               what Argo CD reads, and how: files/rules.json and settings.yaml, with the `formats` that they name
  traits              by component, how it differs from the others
  sizing              the fleet and what follows from it, if the values give its size (_sizing.tpl)
  redis               which Redis is used, and how (_redis.tpl)
  teams               by name (_teams.tpl)
  clusters            those of the values, where there are teams (_team-clusters.tpl)
  spokes              the other clusters that get a half of the release, with clusterTokens and askedSpoke (_spokes.tpl)
  tokens              those that the chart keeps in Secrets, by account (_tokens.tpl)
  live                what is in the cluster now (_live.tpl)
  components          by values key (_component.tpl)
  calls               who calls whom inside the release (_calls.tpl)
  givenParams         the user's configs.params, as flat text
  params, cm, rbac    the data of argocd-cmd-params-cm, argocd-cm and argocd-rbac-cm
  impersonatesAll     whether configs.cm itself turns impersonation on, and not only a team
  exclusions          the texts that make up resource.exclusions, by their key
  accounts            the local accounts of argocd-cm, as Argo CD spells them (_accounts.tpl)
  shared              the objects in which users store entries too (_shared.tpl)
  clientCertificate   what the repo-server asks of its callers (_client-certificate.tpl)
  setup               what the init container of that name does (_setup.tpl)
  progressiveSyncs    the older ways in which the values switch them (_progressive-syncs.tpl)
  bootstrapObjects    what the bootstrap Job creates (_bootstrap.tpl)
*/}}
{{- define "argocd.model" }}
  {{- $root := .root }}
  {{- $model := $root.argocd }}
  {{- $files := $root.Subcharts.engine.Files }}
  {{- $_ := set $model "values" .values }}
  {{- $_ := set $model "changed" .changed }}
  {{- $_ := set $model "needs" .needs }}
  {{- $_ := set $model "namespace" (include "argocd.namespace" $root) }}
  {{- $_ := set $model "labels" (include "argocd.labels" (dict "context" $root) | fromJson) }}
  {{- $_ := set $model "kubeVersion" (.values.kubeVersionOverride | default $root.Capabilities.KubeVersion.Version) }}
  {{- $_ := set $model "monitoringAPI" (include "argocd.model.monitoringAPI" $root) }}
  {{- $_ := set $model "wiring" ($files.Get "files/wiring.json" | fromJson).components }}
  {{- $_ := set $model "rules" ($files.Get "files/rules.json" | fromJson) }}
  {{- $_ := set $model.rules "formats" ($files.Get "files/setting-formats.yaml" | fromYaml) }}
  {{- $_ := merge $model.rules ($files.Get "files/settings.yaml" | fromYaml) }}
  {{- $_ := set $model "traits" ($files.Get "files/traits.yaml" | fromYaml) }}
  {{- include "argocd.halfAdded.tables" $root }}
  {{- $plugins := .values.configs.cmp }}
  {{- if and $plugins.sidecars $plugins.plugins }}{{ $_ := set $plugins "create" true }}{{ end }}
  {{- include "argocd.model.givenParams" $root }}
  {{- include "argocd.model.sizing" $root }}
  {{- include "argocd.model.redis" $root }}
  {{- include "argocd.model.spokes" $root }}
  {{- include "argocd.model.teams" $root }}
  {{- include "argocd.model.tokens" $root }}
  {{- include "argocd.model.bootstrap" $root }}
  {{- include "argocd.model.live" $root }}
  {{- include "argocd.model.components" $root }}
  {{- include "argocd.model.spokes.halves" $root }}
  {{- /* A flag of the CLI, over which the server would exit. It always serves gRPC-Web. */}}
  {{- $server := $model.components.server.values }}
  {{- $_ := set $server "extraArgs" (without $server.extraArgs "--grpc-web") }}
  {{- $_ := set $model "calls" (include "argocd.model.callsMade" $root | fromJsonArray) }}
  {{- include "argocd.model.params" $root }}
  {{- include "argocd.model.teams.applicationSetController" $root }}
  {{- include "argocd.model.cm" $root }}
  {{- include "argocd.model.rbac" $root }}
  {{- include "argocd.model.accounts" $root }}
  {{- include "argocd.model.shared" $root }}
  {{- include "argocd.model.clientCertificate" $root }}
  {{- include "argocd.model.setup" $root }}
  {{- include "argocd.model.progressiveSyncs" $model.components.applicationSet }}
{{- end }}

{{- define "argocd.model.monitoringAPI" }}
  {{- $values := .argocd.values }}
  {{- $served := .Capabilities.APIVersions }}
  {{- $version := include "argocd.wantedMonitoringAPI" . }}
  {{- if or $values.global.assumeMonitoringAPI ($served.Has $version) ($served.Has "monitoring.coreos.com/v1") }}
    {{- $version }}
  {{- end }}
{{- end }}

{{- define "argocd.wantedMonitoringAPI" }}
  {{- .argocd.values.apiVersionOverrides.monitoring | default "monitoring.coreos.com/v1" }}
{{- end }}
