{{/* Takes the root context, and adds the components whose pod runs a task once. */}}
{{- define "argocd.model.hooks" }}
  {{- $values := .argocd.values }}
  {{- include "argocd.model.hook" (dict "root" . "key" "tests" "name" "test" "objectName" "health"
    "enabled" $values.tests.enabled) }}
  {{- include "argocd.model.hook" (dict "root" . "key" "bootstrap" "name" "bootstrap"
    "enabled" (not (empty .argocd.bootstrapObjects))) }}
  {{- include "argocd.model.hook" (dict "root" . "key" "teamsJob" "name" "teams"
    "enabled" (or (not (empty .argocd.teams)) $values.closeDefaultProject .argocd.live.hasProjectsToDelete)
    "values" (include "argocd.model.hook.withoutMesh" . | fromYaml)) }}
  {{- include "argocd.model.hook" (dict "root" . "key" "upgradeCheck" "name" "upgrade-check"
    "enabled" (not (deepEqual $values.upgradeCheck.enabled false))
    "values" (include "argocd.model.hook.withoutMesh" . | fromYaml)) }}
  {{- /* Kubernetes adds 11 characters to a CronJob's name. */}}
  {{- include "argocd.model.hook" (dict "root" . "key" "backup" "name" "backup" "nameLimit" 52
    "enabled" $values.backup.enabled
    "values" (include "argocd.model.backup.values" . | fromYaml)) }}
  {{- include "argocd.model.hook" (dict "root" . "key" "tokensJob" "name" "tokens" "nameLimit" 52
    "enabled" (not (empty (include "argocd.tokens.needJob" .)))
    "values" (merge (include "argocd.model.hook.withoutMesh" . | fromYaml) (pick $values.tokensJob "resources"))) }}
{{- end }}

{{/* (dict root key name enabled [objectName] [nameLimit] [values]): `values` replace those that hooks share. */}}
{{- define "argocd.model.hook" }}
  {{- $values := include "argocd.model.hook.values" . | fromYaml }}
  {{- range $name, $value := .values }}{{ $_ := set $values $name $value }}{{ end }}
  {{- $_ := set $values "patches" (get .root.argocd.values .key).patches }}
  {{- include "argocd.model.component" (dict "root" .root "key" .key "values" $values "enabled" .enabled
    "fullname" (include "argocd.hookName" (dict "root" .root
      "name" (.objectName | default .name) "limit" .nameLimit))) }}
{{- end }}

{{/* (dict root name [limit]) */}}
{{- define "argocd.hookName" }}
  {{- $base := include "argocd.fullname" .root }}
  {{- include "argocd.fitName" (dict "base" $base "suffix" (print "-" .name) "limit" (.limit | default 63)) }}
{{- end }}

{{/* It gets its other values from the server's pod, in _3-build/pod/_hook.tpl. */}}
{{- define "argocd.model.hook.values" }}
name: {{ .name }}
podAntiAffinity: none
automountServiceAccountToken: true
serviceAccount: {create: true}
{{- end }}

{{/* Takes the root context. A new volume is root's, unless the pod has a group for it. OpenShift gives it one. */}}
{{- define "argocd.model.backup.values" }}
{{- $values := .argocd.values }}
resources: {{ toJson $values.backup.resources }}
{{- if not $values.openshift.enabled }}
securityContext: {fsGroup: 999, fsGroupChangePolicy: OnRootMismatch}
{{- end }}
{{- include "argocd.model.hook.withoutMesh" . }}
{{- end }}

{{/* A sidecar would keep the pod from ending, and these call nothing but the Kubernetes API. */}}
{{- define "argocd.model.hook.withoutMesh" }}
podLabels: {sidecar.istio.io/inject: "false"}
podAnnotations: {linkerd.io/inject: disabled}
{{- end }}
