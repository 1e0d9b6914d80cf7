{{/* The init container of _2-model/_setup.tpl. Each helper takes a component, and is empty unless it has that. */}}

{{- define "argocd.setup.isHere" }}
  {{- if and .argocd.setup.tasks (eq .argocd.setup.by .key) }}true{{ end }}
{{- end }}

{{- define "argocd.setup.container" }}
{{- if include "argocd.setup.isHere" . }}
{{- $variables := include "argocd.followedVariables" .values | fromJson }}
- name: setup
  {{- include "argocd.container" (dict "root" .root "image" (include "argocd.task.image" . | fromJson)
    "resources" .values.resources "securityContext" .values.containerSecurityContext) | nindent 2 }}
  command: {{ include "argocd.task.command" (dict "root" .root) }}
  env:
    {{- include "argocd.task.env" (dict "root" .root "tasks" .argocd.setup.tasks) | nindent 4 }}
    {{- include "argocd.listEntries" $variables.env | nindent 4 }}
  {{- include "argocd.optionalFields" (pick $variables "envFrom") | nindent 2 }}
  terminationMessagePolicy: FallbackToLogsOnError
  volumeMounts:
    {{- include "argocd.mount.apiAccess" . | nindent 4 }}
    - {name: setup-tmp, mountPath: /tmp}
{{- end }}
{{- end }}

{{- define "argocd.setup.volumes" }}
{{- if include "argocd.setup.isHere" . }}
{{- include "argocd.volume.apiAccess" . }}
- {name: setup-tmp, emptyDir: {}}
{{- end }}
{{- end }}

{{/* It runs only when a pod starts, so a change to what it writes must make a new pod. */}}
{{- define "argocd.setup.checksum" }}
{{- if include "argocd.setup.isHere" . }}
{{- $hosts := dig "ConfigMap/argocd-ssh-known-hosts-cm" "entries" "from-values" "" .argocd.shared }}
checksum/setup: {{ list $hosts .argocd.setup.manifests .argocd.live.takeOver | toJson | sha256sum | quote }}
{{- /* No checksum sees what another tool fills in afterwards. */}}
{{- $placeholders := list }}
{{- range splitList "\n" $hosts }}
  {{- if include "argocd.hasPlaceholder" . }}{{ $placeholders = append $placeholders . }}{{ end }}
{{- end }}
{{- with $placeholders }}
argo-cd-chart/known-hosts: {{ join "\n" . | println | toJson }}
{{- end }}
{{- end }}
{{- end }}

{{/* What it needs where the pod is not the server's. */}}
{{- define "argocd.setup.rules" }}
{{- if include "argocd.setup.isHere" . }}
{{- range .argocd.shared }}
{{- if or .viaSetup (eq .name "argocd-ssh-known-hosts-cm") }}
- apiGroups: [""]
  resources: [{{ lower .kind }}s]
  resourceNames: [{{ toJson .name }}]
  verbs: [get, patch]
{{- end }}
{{- end }}
{{- if .argocd.setup.manifests }}
- apiGroups: [""]
  resources: [secrets]
  resourceNames: [argocd-setup]
  verbs: [get]
{{- end }}
{{- end }}
{{- end }}
