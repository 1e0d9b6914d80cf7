{{/* The variables through which a component reads argocd-cmd-params-cm and argocd-cm, as a line of JSON each. */}}
{{- define "argocd.env.wired" }}
  {{- range $configMap, $variables := index .argocd.wiring .key }}
    {{- range $name, $key := $variables }}
- {"name":"{{ $name }}","valueFrom":{"configMapKeyRef":{"key":"{{ $key }}","name":"{{ $configMap }}","optional":true}}}
    {{- end }}
  {{- end }}
{{- end }}

{{/* How the CLI finds this release's pods, as JSON: each is a value of the label app.kubernetes.io/name. */}}
{{- define "argocd.cliNames" }}
  {{- $components := .argocd.components }}
  {{- merge (dict "ARGOCD_SERVER_NAME" $components.server.nameLabel "ARGOCD_REPO_SERVER_NAME" $components.repoServer.nameLabel
    "ARGOCD_APPLICATION_CONTROLLER_NAME" $components.controller.nameLabel) .argocd.redis.cliNames | toJson }}
{{- end }}

{{/* (list component overrides): those names as variables. */}}
{{- define "argocd.env.names" }}
  {{- range $name, $value := merge (last .) (include "argocd.cliNames" (first .) | fromJson) }}
- {name: {{ $name }}, value: {{ toJson $value }}}
  {{- end }}
{{- end }}
