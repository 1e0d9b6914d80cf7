{{/* The variables through which a component reads argocd-cmd-params-cm and argocd-cm, as JSON. */}}
{{- define "argocd.env.wired" }}
  {{- $comma := "" }}
  {{- "[" }}
  {{- range $configMap, $variables := index .root.argocd.wiring .key }}
    {{- range $name, $key := $variables }}
      {{- $comma }}{"name":"{{ $name }}","valueFrom":{"configMapKeyRef":{"name":"{{ $configMap }}","key":"{{ $key }}","optional":true}}}{{ $comma = "," }}
    {{- end }}
  {{- end }}
  {{- "]" }}
{{- end }}

{{/* How the CLI finds this release's pods, as JSON: each is a value of the label app.kubernetes.io/name. */}}
{{- define "argocd.cliNames" }}
  {{- $components := .argocd.components }}
  {{- $names := dict
    "ARGOCD_SERVER_NAME" $components.server.nameLabel
    "ARGOCD_REPO_SERVER_NAME" $components.repoServer.nameLabel
    "ARGOCD_APPLICATION_CONTROLLER_NAME" $components.controller.nameLabel }}
  {{- merge $names .argocd.redis.cliNames | toJson }}
{{- end }}

{{/* (list component overrides): those names as variables. */}}
{{- define "argocd.env.names" }}
  {{- range $name, $value := merge (last .) (include "argocd.cliNames" (first .).root | fromJson) }}
- {name: {{ $name }}, value: {{ toJson $value }}}
  {{- end }}
{{- end }}

{{/*
(list component extra): a pod annotation that changes when a setting changes that the component reads only at start.
Those are its wired keys, and whatever the caller adds.
*/}}
{{- define "argocd.checksum" }}
  {{- $component := first . }}
  {{- $state := $component.root.argocd }}
  {{- $sources := dict "argocd-cmd-params-cm" (and $state.values.configs.params.create $state.params) "argocd-cm" (and $state.values.configs.cm.create $state.cm) }}
  {{- $read := dict }}
  {{- range $configMap, $variables := index $state.wiring $component.key }}
    {{- with get $sources $configMap }}
      {{- $data := . }}
      {{- range $name, $key := $variables }}{{ with get $data $key }}{{ $_ := set $read $name . }}{{ end }}{{ end }}
    {{- end }}
  {{- end -}}
checksum/settings: {{ list $read (rest .) | toJson | sha256sum | quote }}
{{- end }}
