{{/* Takes the root context, and adds the components whose pod runs a script once. It reads the server. */}}
{{- define "argocd.model.hooks" }}
  {{- $values := .argocd.values }}
  {{- $server := .argocd.components.server }}
  {{- $hasServer := not (empty (include "argocd.hasPods" $server)) }}
  {{- include "argocd.model.hook" (dict "root" . "key" "tests" "name" "test" "objectName" "health"
    "enabled" $values.tests.enabled) }}
  {{- include "argocd.model.hook" (dict "root" . "key" "bootstrap" "name" "bootstrap"
    "enabled" (not (empty .argocd.bootstrapObjects))) }}
  {{- include "argocd.model.hook" (dict "root" . "key" "secretBackup" "name" "secret-backup"
    "enabled" (and $values.secretBackup.enabled $values.configs.secret.createSecret $hasServer)
    "values" (include "argocd.model.secretBackup.values" $server | fromYaml)) }}
  {{- include "argocd.model.hook" (dict "root" . "key" "upgradeCheck" "name" "upgrade-check"
    "enabled" $values.upgradeCheck.enabled
    "values" (include "argocd.model.upgradeCheck.values" . | fromYaml)) }}
  {{- /* Kubernetes adds 11 characters to a CronJob's name. */}}
  {{- include "argocd.model.hook" (dict "root" . "key" "backup" "name" "backup" "nameLimit" 52
    "enabled" $values.backup.enabled
    "values" (include "argocd.model.backup.values" . | fromYaml)) }}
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

{{- define "argocd.model.hook.values" }}
name: {{ .name }}
image: {}
podAntiAffinity: none
automountServiceAccountToken: true
serviceAccount: {create: true}
containerSecurityContext:
  runAsNonRoot: true
  readOnlyRootFilesystem: true
  allowPrivilegeEscalation: false
  seccompProfile: {type: RuntimeDefault}
  capabilities: {drop: [ALL]}
{{- end }}

{{/* Takes the server. Every upgrade waits for this hook, so it must be able to run wherever the server can. */}}
{{- define "argocd.model.secretBackup.values" }}
{{- include "argocd.optionalFields" (pick .values
  "containerSecurityContext" "hostNetwork" "hostUsers" "image" "imagePullSecrets" "nodeSelector" "priorityClassName"
  "resources" "runtimeClassName" "schedulerName" "securityContext" "tolerations") }}
affinity: {{ pick (.values.affinity | default dict) "nodeAffinity" | toJson }}
additionalAffinities: {{ pick (.values.additionalAffinities | default dict) "nodeAffinity" | toJson }}
{{- include "argocd.model.hook.withoutMesh" . }}
{{- end }}

{{/* Takes the root context. The check must outlive a wrong tag, and only the public image is sure to have another. */}}
{{- define "argocd.model.upgradeCheck.values" }}
{{- $check := .argocd.values.upgradeCheck }}
{{- $global := .argocd.values.global.image }}
{{- $repository := $check.image.repository | default $global.repository }}
{{- $isPublic := and (eq $repository "quay.io/argoproj/argocd") (not $global.registry) }}
image:
  repository: {{ toJson $check.image.repository }}
  tag: {{ $check.image.tag | default (ternary .Chart.AppVersion "" $isPublic) | toJson }}
resources: {{ toJson $check.resources }}
{{- include "argocd.model.hook.withoutMesh" . }}
{{- end }}

{{/* Takes the root context. A new volume is root's, unless the pod has a group for it. OpenShift gives it one. */}}
{{- define "argocd.model.backup.values" }}
{{- $values := .argocd.values }}
resources: {{ toJson $values.backup.resources }}
{{- if not (or $values.openshift.enabled (hasKey ($values.global.securityContext | default dict) "fsGroup")) }}
securityContext: {fsGroup: 999, fsGroupChangePolicy: OnRootMismatch}
{{- end }}
{{- include "argocd.model.hook.withoutMesh" . }}
{{- end }}

{{/* A sidecar would keep the pod from ending, and these call nothing but the Kubernetes API. */}}
{{- define "argocd.model.hook.withoutMesh" }}
podLabels: {sidecar.istio.io/inject: "false"}
podAnnotations: {linkerd.io/inject: disabled}
{{- end }}
