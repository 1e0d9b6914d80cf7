{{/* The init container of _2-model/_setup.tpl. Each helper takes a component, and is empty unless it has that. */}}

{{- define "argocd.setup.isHere" }}
  {{- if and .argocd.setup.tasks (eq .argocd.setup.by .key) }}true{{ end }}
{{- end }}

{{- define "argocd.setup.container" }}
{{- if include "argocd.setup.isHere" . }}
- name: setup
  {{- include "argocd.container" (dict "root" .root "image" .values.image
    "resources" .values.resources "securityContext" .values.containerSecurityContext) | nindent 2 }}
  command:
    - bash
    - -c
    - {{ include "argocd.script" (dict "root" .root "path" "files/setup.sh") | toJson }}
    - setup.sh
    - /var/run/secrets/kubernetes.io/serviceaccount
    - /entries
  args: {{ toJson .argocd.setup.tasks }}
  terminationMessagePolicy: FallbackToLogsOnError
  volumeMounts:
    {{- include "argocd.mount.apiAccess" . | nindent 4 }}
    - {name: setup-tmp, mountPath: /tmp}
    {{- if .argocd.setup.manifests }}
    - {name: setup-entries, mountPath: /entries}
    {{- end }}
{{- end }}
{{- end }}

{{- define "argocd.setup.volumes" }}
{{- if include "argocd.setup.isHere" . }}
{{- include "argocd.volume.apiAccess" . }}
- {name: setup-tmp, emptyDir: {}}
{{- if .argocd.setup.manifests }}
- {name: setup-entries, secret: {secretName: argocd-setup}}
{{- end }}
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
{{- range and (include "argocd.setup.isHere" .) .argocd.shared | default dict }}
{{- if or .viaSetup (eq .name "argocd-ssh-known-hosts-cm") }}
- apiGroups: [""]
  resources: [{{ lower .kind }}s]
  resourceNames: [{{ toJson .name }}]
  verbs: [get, patch]
{{- end }}
{{- end }}
{{- end }}
