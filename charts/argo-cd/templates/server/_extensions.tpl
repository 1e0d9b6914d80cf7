{{/* An init container for each UI extension. */}}
{{- define "argocd.server.extensionInstallers" }}
{{- $extensions := .values.extensions }}
{{- range $extension := $extensions.extensionList }}
{{- $env := prepend ($extension.env | default list) (dict "name" "EXTENSIONS_DIR" "value" "/tmp/extensions") }}
- name: {{ include "argocd.text" $extension.name | toJson }}
  {{- include "argocd.container" (dict "root" $.root "image" $extensions.image
    "resources" $extensions.resources "securityContext" $extensions.containerSecurityContext) | nindent 2 }}
  env: {{ include "argocd.lastWins" (dict "by" "name" "entries" $env) }}
  volumeMounts:
    - {name: extensions, mountPath: /tmp/extensions/}
    - {name: tmp, mountPath: /tmp}
{{- end }}
{{- end }}
