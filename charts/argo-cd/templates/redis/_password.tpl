{{/* How the single Redis and Redis HA get their password. */}}

{{/* Takes the component. */}}
{{- define "argocd.redis.passwordEnv" }}
{{- if ne .argocd.redis.password "none" }}
- name: REDIS_PASSWORD
  valueFrom:
    secretKeyRef:
      name: {{ toJson .argocd.redis.secret }}
      key: {{ toJson .argocd.redis.passwordKey }}
{{- end }}
{{- end }}

{{/* (dict root resources): it falls back to those resources, or it would cost a Guaranteed pod that class. */}}
{{- define "argocd.redis.secretInit.container" }}
{{- $values := .root.argocd.values.redisSecretInit }}
{{- $resources := $values.resources | default .resources }}
- name: secret-init
  {{- include "argocd.container" (dict "root" .root "image" $values.image
    "resources" $resources "securityContext" $values.containerSecurityContext) | nindent 2 }}
  command: [argocd, admin, redis-initial-password]
  {{- with $values.extraArgs }}
  args: {{ toJson . }}
  {{- end }}
  {{- with include "argocd.redis.secretInit.env" .root | fromJsonArray }}
  env: {{ toJson . }}
  {{- end }}
  volumeMounts:
    {{- include "argocd.mount.apiAccess" . | nindent 4 }}
{{- end }}

{{/*
Takes the root context. As JSON, the server's variables that are global or name a proxy. Any other would restart Redis
when it changes, and Redis would forget the revoked sessions.
*/}}
{{- define "argocd.redis.secretInit.env" }}
  {{- $host := get .argocd.components .argocd.setup.by }}
  {{- $global := dict }}
  {{- range .argocd.values.global.env }}{{ $_ := set $global (toString .name) true }}{{ end }}
  {{- $env := list }}
  {{- range (include "argocd.followedVariables" $host.values | fromJson).env }}
    {{- $name := toString .name }}
    {{- if or (hasKey $global $name) (hasSuffix "_proxy" (lower $name)) }}{{ $env = append $env . }}{{ end }}
  {{- end }}
  {{- toJson $env }}
{{- end }}

{{- define "argocd.redis.secretInit.rules" }}
- apiGroups: [""]
  resources: [secrets]
  resourceNames: [argocd-redis]
  verbs: [get]
- apiGroups: [""]
  resources: [secrets]
  verbs: [create]
{{- end }}
