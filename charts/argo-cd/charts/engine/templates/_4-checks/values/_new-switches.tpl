{{/*
Takes the root context. The community chart reads neither of these switches, so its users have `enabled: false` beside
a component that runs. The hooks follow most of the server's keys, so only the others count there.
*/}}
{{- define "argocd.checks.newSwitches" }}
  {{- range $name, $pattern := dict
    "applicationSet" `^applicationSet\.`
    "server" `^server\.(replicas|(autoscaling|ingress\w*|\w*route)\.enabled)$` }}
    {{- $beside := list }}
    {{- range $key, $value := ternary dict $.argocd.changed (get $.argocd.values $name).enabled }}
      {{- if and $value (regexMatch $pattern $key) }}{{ $beside = append $beside $key }}{{ end }}
    {{- end }}
    {{- if $beside }}
      {{- include "argocd.warn" (dict "id" "not-running" "root" $ "key" (print $name ".enabled")
        "problem" (printf `is false, so the release has no such pods, though %s is set. The community chart ignores
          this switch` (first $beside))
        "remedy" (printf "Set %s.enabled to true, or remove the keys beside it" $name)) }}
    {{- end }}
  {{- end }}
{{- end }}
