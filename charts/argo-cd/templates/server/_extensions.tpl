{{/* An init container for each UI extension. */}}
{{- define "argocd.server.extensionInstallers" }}
{{- $extensions := .values.extensions }}
{{- $env := list (dict "name" "EXTENSIONS_DIR" "value" "/tmp/extensions") }}
{{- $mounts := list (dict "name" "extensions" "mountPath" "/tmp/extensions/") (dict "name" "tmp" "mountPath" "/tmp") }}
{{- if $extensions.inheritGlobal }}
  {{- $global := .argocd.values.global }}
  {{- $env = concat $env (include "argocd.expand" (dict "root" .root "value" $global.env) | fromJsonArray) }}
  {{- $mounts = concat $mounts $global.extraVolumeMounts }}
{{- end }}
{{- range $extension := $extensions.extensionList }}
- name: {{ include "argocd.text" $extension.name | toJson }}
  {{- include "argocd.container" (dict "root" $.root "image" $extensions.image
    "resources" $extensions.resources "securityContext" $extensions.containerSecurityContext) | nindent 2 }}
  env: {{ include "argocd.lastWins" (dict "by" "name" "entries" (concat $env ($extension.env | default list))) }}
  {{- $ownMounts := $extension.volumeMounts | default list }}
  volumeMounts: {{ include "argocd.lastWins" (dict "by" "mountPath" "entries" (concat $mounts $ownMounts)) }}
{{- end }}
{{- end }}
