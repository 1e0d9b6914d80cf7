{{/* Takes the backup. */}}
{{- define "argocd.checks.backup" }}
  {{- $values := .argocd.values }}
  {{- range $name := list "size" "storageClassName" }}
    {{- if and $values.backup.existingClaim (hasKey $.argocd.changed (print "backup." $name)) }}
      {{- include "argocd.warn" (dict "id" "overridden" "component" $ "key" $name
        "problem" "has no effect beside backup.existingClaim"
        "remedy" "Remove one of them") }}
    {{- end }}
  {{- end }}
  {{- if and (hasKey .argocd.changed "backup.maxAgeHours") (not $values.controller.metrics.rules.enabled) }}
    {{- include "argocd.warn.switchedOff" (dict "component" . "key" "maxAgeHours"
      "switch" "controller.metrics.rules.enabled") }}
  {{- end }}
{{- end }}
