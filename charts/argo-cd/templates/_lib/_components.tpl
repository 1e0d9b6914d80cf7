{{/*
How the components differ, for the helpers that they share:
  notInherited    keys that `global` does not reach; existing values files rely on that
  selectByName    the workload's selector, which cannot change, has no instance label
  ownInitFirst    the user's init containers run before the chart's
  metricsName     the name label of the metrics Service, with %s for the component's name
  metricsTarget   the container port behind that Service, if not "metrics"
*/}}
{{- define "argocd.components.traits" }}
controller: {notInherited: [deploymentStrategy], metricsName: metrics}
server: {ownInitFirst: true, metricsName: "%s-metrics"}
repoServer: {metricsName: "%s-metrics"}
applicationSet: {metricsName: metrics}
notifications: {metricsName: metrics}
commitServer: {metricsName: metrics, metricsTarget: 8087}
dex: {metricsName: "%s"}
redis: {notInherited: [securityContext, volumes, volumeMounts, deploymentStrategy], selectByName: true, metricsName: "%s"}
{{- end }}

{{- define "argocd.components" }}
  {{- $fullnames := include "argocd.fullnames" . | fromJson }}
  {{- range $key, $traits := include "argocd.components.traits" . | fromYaml }}
    {{- include "argocd.component" (dict "root" $ "key" $key "traits" $traits "values" (index $.argocd.values $key) "fullname" (get $fullnames $key)) }}
  {{- end }}
{{- end }}

{{/* Completes (dict root key traits values fullname) into the context that a component's manifests get, and registers it. */}}
{{- define "argocd.component" }}
  {{- $name := .values.name }}
  {{- $selector := include "argocd.selectorLabels" (dict "context" .root "name" $name) | fromJson }}
  {{- include "argocd.inherit" . }}
  {{- $_ := set . "enabled" (ne (toJson .values.enabled) "false") }}
  {{- $_ := set . "labels" (include "argocd.labels" (dict "context" .root "component" $name "name" $name) | fromJson) }}
  {{- $_ := set . "selector" $selector }}
  {{- $_ := set . "workloadSelector" (ternary (pick $selector "app.kubernetes.io/name") $selector (hasKey .traits "selectByName")) }}
  {{- $_ := set . "nameLabel" (get $selector "app.kubernetes.io/name") }}
  {{- $_ := set . "kind" "Deployment" }}
  {{- $_ := set . "serviceAccountName" (include "argocd.serviceAccountName.of" (list .values.serviceAccount .fullname)) }}
  {{- $_ := set . "targets" dict }}
  {{- $_ := set .root.argocd.components .key . }}
{{- end }}

{{/* Expands the templated values. It runs once all names are known, since those values call the public helpers. */}}
{{- define "argocd.component.expand" }}
  {{- if .enabled }}
    {{- range $key, $list := pick .values "env" "extraContainers" "initContainers" }}
      {{- if $list }}{{ $_ := set $.values $key (include "argocd.tpl" (list $.root $list) | fromJsonArray) }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}
