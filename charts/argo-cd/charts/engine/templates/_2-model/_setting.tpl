{{/* What the values make of one option of a component's program. Each takes (dict component [flag] variable). */}}

{{/*
Where it is set, as JSON with any of `flag`, `env` and `key`. The first of those wins.
A variable that is taken from elsewhere cannot be known, and is "".
*/}}
{{- define "argocd.setting.sources" }}
  {{- $model := .component.argocd }}
  {{- $found := dict }}
  {{- $key := dig .component.key "argocd-cmd-params-cm" .variable "" $model.wiring }}
  {{- with and $model.values.configs.params.create (get $model.params $key) }}{{ $_ := set $found "key" . }}{{ end }}

  {{- range .component.values.env }}
    {{- if eq (toString .name) $.variable }}{{ $_ := set $found "env" (include "argocd.text" .value) }}{{ end }}
  {{- end }}

  {{- $previous := "" }}
  {{- range $argument := and .flag .component.values.extraArgs | default list }}
    {{- if eq $argument $.flag }}
      {{- $_ := set $found "flag" "true" }}
    {{- else if hasPrefix (print $.flag "=") $argument }}
      {{- $_ := set $found "flag" (trimPrefix (print $.flag "=") $argument) }}
    {{- else if and (eq $previous $.flag) (not (hasPrefix "-" $argument)) }}
      {{- $_ := set $found "flag" $argument }}
    {{- end }}
    {{- $previous = $argument }}
  {{- end }}
  {{- toJson $found }}
{{- end }}

{{/* The text that the program ends up with. */}}
{{- define "argocd.setting" }}
  {{- $found := include "argocd.setting.sources" . | fromJson }}
  {{- $found.flag | default (ternary $found.env $found.key (hasKey $found "env")) | default "" }}
{{- end }}

{{/* For a switch: "true", "false", or nothing if the program keeps its default. */}}
{{- define "argocd.setting.switch" }}
  {{- $isFlag := hasKey (include "argocd.setting.sources" . | fromJson) "flag" }}
  {{- include "argocd.setting.boolean" (dict "text" (include "argocd.setting" .) "isFlag" $isFlag) }}
{{- end }}

{{/* (dict text isFlag): only a flag may be as short as 1 or t. Argo CD ignores such a variable. */}}
{{- define "argocd.setting.boolean" }}
  {{- $word := lower .text }}
  {{- if eq $word "true" "false" }}
    {{- $word }}
  {{- else if and .isFlag (eq $word "t" "1" "f" "0") }}
    {{- eq $word "t" "1" }}
  {{- end }}
{{- end }}

{{/* Takes a component: the other namespaces of its Applications. The key counts in a user's own ConfigMap too. */}}
{{- define "argocd.applicationNamespaces" }}
  {{- $setting := dict "component" . "flag" "--application-namespaces" "variable" "ARGOCD_APPLICATION_NAMESPACES" }}
  {{- get .argocd.params "application.namespaces" | default (include "argocd.setting" $setting) }}
{{- end }}

{{/* Takes the root context: the same for ApplicationSets. */}}
{{- define "argocd.applicationSetNamespaces" }}
  {{- include "argocd.setting" (dict "component" .argocd.components.applicationSet
    "flag" "--applicationset-namespaces" "variable" "ARGOCD_APPLICATIONSET_CONTROLLER_NAMESPACES") }}
{{- end }}

{{/* Takes the repo-server. Not empty if it serves without TLS. */}}
{{- define "argocd.repoServer.isPlaintext" }}
  {{- $setting := dict "component" . "flag" "--disable-tls" "variable" "ARGOCD_REPO_SERVER_DISABLE_TLS" }}
  {{- if eq (include "argocd.setting.switch" $setting) "true" }}true{{ end }}
{{- end }}
