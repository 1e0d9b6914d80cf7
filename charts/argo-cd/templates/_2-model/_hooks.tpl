{{/* (dict root key name enabled): adds a component whose pod runs a script once, in the Argo CD image. */}}
{{- define "argocd.model.hook" }}
  {{- $values := include "argocd.model.hook.values" . | fromYaml }}
  {{- $_ := set $values "patches" (get .root.argocd.values .key).patches }}
  {{- $base := include "argocd.fullname" .root }}
  {{- include "argocd.model.component" (dict "root" .root "key" .key "values" $values "enabled" .enabled
    "fullname" (include "argocd.fitName" (dict "base" $base "suffix" (print "-" .name) "limit" 63))) }}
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
