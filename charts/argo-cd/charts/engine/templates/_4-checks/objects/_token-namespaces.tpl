{{/* Takes the root context. Helm would fail on a token's Role halfway through, if its namespace is not there. */}}
{{- define "argocd.checks.tokenNamespaces" }}
  {{- $built := .argocd.built }}
  {{- $made := dict .Release.Namespace true }}
  {{- range concat (values $built.users) (get $built.byID "teams/namespace" | default dict | values) }}
    {{- if and (eq (toString .object.kind) "Namespace") (kindIs "map" .object.metadata) }}
      {{- $_ := set $made (toString .object.metadata.name) true }}
    {{- end }}
  {{- end }}
  {{- /* A parent chart may make it. */}}
  {{- range ternary .argocd.tokens dict .Chart.IsRoot }}
    {{- if or (hasKey $made .namespace) (include "argocd.hasPlaceholder" .namespace) }}{{ continue }}{{ end }}
    {{- if include "argocd.live.lacksNamespace" .namespace }}
      {{- include "argocd.refuse" (dict "root" $ "key" (print .key ".namespace")
        "problem" (printf "is %s, which does not exist" .namespace)
        "remedy" (printf "Run `kubectl create namespace %s` first" .namespace)) }}
    {{- end }}
  {{- end }}
{{- end }}
