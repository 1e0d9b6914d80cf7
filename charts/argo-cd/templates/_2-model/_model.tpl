{{/*
Stage 2. (dict root values): builds the release as .argocd on the root context. Later stages only read it, and add to
its `errors`, `warnings` and `registry`. Its fields are:
  values              the values of stage 1
  namespace, labels   those of the release's objects
  kubeVersion         the version of Kubernetes
  monitoringAPI       the API version of the Prometheus Operator's kinds, or "" if the cluster lacks it
  wiring              by component and ConfigMap, the key that each variable comes from
  traits              by component, how it differs from the others
  redis               which Redis is used, and how (_redis.tpl)
  components          by values key (_component.tpl)
  calls               who calls whom inside the release (_calls.tpl)
  givenParams         the user's configs.params, as flat text
  params, cm          the data of argocd-cmd-params-cm and argocd-cm
  progressiveSyncs    the older ways in which the values switch them (_progressive-syncs.tpl)
  bootstrapObjects    what the bootstrap Job creates (_bootstrap.tpl)
*/}}
{{- define "argocd.model" }}
  {{- $root := .root }}
  {{- $model := $root.argocd }}
  {{- $_ := set $model "values" .values }}
  {{- $_ := set $model "namespace" (include "argocd.namespace" $root) }}
  {{- $_ := set $model "labels" (include "argocd.labels" (dict "context" $root) | fromJson) }}
  {{- $_ := set $model "kubeVersion" (.values.kubeVersionOverride | default $root.Capabilities.KubeVersion.Version) }}
  {{- $_ := set $model "monitoringAPI" (include "argocd.model.monitoringAPI" $root) }}
  {{- $_ := set $model "wiring" ($root.Files.Get "files/wiring.json" | fromJson).components }}
  {{- $_ := set $model "traits" ($root.Files.Get "files/traits.yaml" | fromYaml) }}
  {{- include "argocd.model.redis" $root }}
  {{- include "argocd.model.bootstrap" $root }}
  {{- include "argocd.model.components" $root }}
  {{- $_ := set $model "calls" (include "argocd.model.calls" $root | fromYamlArray) }}
  {{- include "argocd.model.params" $root }}
  {{- include "argocd.model.cm" $root }}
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
