{{/* The variables through which a component reads argocd-cmd-params-cm and argocd-cm, as JSON. */}}
{{- define "argocd.env.wired" }}
  {{- $entries := list }}
  {{- range $configMap, $variables := index .argocd.wiring .key }}
    {{- range $variable, $key := $variables }}
      {{- $source := dict "configMapKeyRef" (dict "name" $configMap "key" $key "optional" true) }}
      {{- $entries = append $entries (dict "name" $variable "valueFrom" $source) }}
    {{- end }}
  {{- end }}
  {{- toJson $entries }}
{{- end }}

{{/* How the CLI finds this release's pods, as JSON: each is a value of the label app.kubernetes.io/name. */}}
{{- define "argocd.cliNames" }}
  {{- $components := .argocd.components }}
  {{- $names := dict
    "ARGOCD_APPLICATION_CONTROLLER_NAME" $components.controller.nameLabel
    "ARGOCD_REDIS_NAME" (get $components "redis-ha" | default $components.redis).nameLabel
    "ARGOCD_REPO_SERVER_NAME" $components.repoServer.nameLabel
    "ARGOCD_SERVER_NAME" $components.server.nameLabel }}
  {{- with get $components "redis-ha.haproxy" }}{{ $_ := set $names "ARGOCD_REDIS_HAPROXY_NAME" .nameLabel }}{{ end }}
  {{- toJson $names }}
{{- end }}

{{/* (dict root [controllerName]): those names as variables. */}}
{{- define "argocd.env.cliNames" }}
{{- $names := include "argocd.cliNames" .root | fromJson }}
{{- with .controllerName }}{{ $_ := set $names "ARGOCD_APPLICATION_CONTROLLER_NAME" . }}{{ end }}
{{- range $variable, $name := $names }}
- name: {{ $variable }}
  value: {{ toJson $name }}
{{- end }}
{{- end }}
