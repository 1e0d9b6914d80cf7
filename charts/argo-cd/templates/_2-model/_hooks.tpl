{{/* Takes the root context, and adds the components whose pod runs a script once. It reads the others. */}}
{{- define "argocd.model.hooks" }}
  {{- $values := .argocd.values }}
  {{- include "argocd.model.hook" (dict "root" . "key" "tests" "name" "test" "objectName" "health"
    "enabled" $values.tests.enabled) }}
  {{- include "argocd.model.hook" (dict "root" . "key" "bootstrap" "name" "bootstrap"
    "enabled" (not (empty .argocd.bootstrapObjects))) }}
  {{- include "argocd.model.hook" (dict "root" . "key" "upgradeCheck" "name" "upgrade-check"
    "enabled" (not (deepEqual $values.upgradeCheck.enabled false))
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

{{/* Takes the root context. An upgrade waits for this hook, so it must be able to run wherever the server can. */}}
{{- define "argocd.model.upgradeCheck.values" }}
{{- $components := .argocd.components }}
{{- $like := ternary $components.server $components.controller $components.server.enabled }}
{{- include "argocd.optionalFields" (pick $like.values
  "containerSecurityContext" "hostNetwork" "hostUsers" "imagePullSecrets" "nodeSelector" "priorityClassName"
  "runtimeClassName" "schedulerName" "securityContext" "tolerations") }}
affinity: {{ pick ($like.values.affinity | default dict) "nodeAffinity" | toJson }}
additionalAffinities: {{ pick ($like.values.additionalAffinities | default dict) "nodeAffinity" | toJson }}
resources: {{ .argocd.values.upgradeCheck.resources | default $components.server.values.resources | toJson }}
image: {{ include "argocd.model.upgradeCheck.image" $like }}
{{- include "argocd.model.hook.withoutMesh" . }}
{{- end }}

{{/*
Takes the component that the check runs like, and gives JSON. The check must outlive a wrong image, so it has the one
that runs now. Where that is not known, only the public image is sure to have another tag.
*/}}
{{- define "argocd.model.upgradeCheck.image" }}
  {{- $own := .argocd.values.upgradeCheck.image }}
  {{- $global := .argocd.values.global.image }}
  {{- $live := get .argocd.live.objects (print .kind "/" .fullname) | default dict }}
  {{- $image := pick $own "repository" "tag" }}
  {{- $isPublic := eq ($own.repository | default $global.repository) "quay.io/argoproj/argocd" }}
  {{- if and $isPublic (not $global.registry) (not $own.tag) }}
    {{- $_ := set $image "tag" .root.Chart.AppVersion }}
  {{- end }}
  {{- if and $live (not (or $own.repository $own.tag)) (include "argocd.isRolledOut" $live) }}
    {{- $_ := set $image "reference" (first $live.spec.template.spec.containers).image }}
  {{- end }}
  {{- toJson $image }}
{{- end }}

{{/* Takes a live workload. Not empty if its pods are all of its present template, and one is Ready. */}}
{{- define "argocd.isRolledOut" }}
  {{- $status := .status | default dict }}
  {{- if and $status.readyReplicas (eq (int $status.updatedReplicas) (int $status.replicas)) }}true{{ end }}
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
