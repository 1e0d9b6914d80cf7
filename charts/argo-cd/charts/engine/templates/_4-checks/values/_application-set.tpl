{{/* Takes the ApplicationSet controller: settings that have several spellings, and disagree. */}}
{{- define "argocd.checks.applicationSet" }}
  {{- $replicas := include "argocd.text" .argocd.values.applicationSet.replicas }}
  {{- $replicaCount := include "argocd.text" .values.replicaCount }}
  {{- if and $replicas $replicaCount (ne $replicas $replicaCount) }}
    {{- include "argocd.warn" (dict "id" "overridden" "component" . "key" "replicaCount"
      "problem" "is an older spelling, which counts only while applicationSet.replicas is null"
      "remedy" (printf "Set applicationSet.replicas to %s instead" $replicaCount)) }}
  {{- end }}
  {{- include "argocd.checks.progressiveSyncs" . }}
{{- end }}

{{- define "argocd.checks.progressiveSyncs" }}
  {{- range .argocd.progressiveSyncs.respelt }}
    {{- include "argocd.warn" (dict "id" "renamed" "root" $.root "key" .key
      "finding" (printf "Argo CD no longer knows %s, so the chart passes %s" .old .new)
      "remedy" "Set applicationSet.progressiveSyncs.enabled instead") }}
  {{- end }}

  {{- $param := "applicationsetcontroller.enable.progressive.syncs" }}
  {{- range pick .argocd.cm $param "applicationsetcontroller.enable.progressive.rollouts" | keys }}
    {{- include "argocd.warn" (dict "id" "unread" "root" $.root "key" (printf "configs.cm.%q" .)
      "finding" "nothing reads it there"
      "remedy" (printf "It belongs in configs.params as %s, or set applicationSet.progressiveSyncs.enabled" $param)) }}
  {{- end }}

  {{- $switch := .values.progressiveSyncs.enabled }}
  {{- $winner := first .argocd.progressiveSyncs.sources }}
  {{- range .argocd.progressiveSyncs.sources }}
    {{- if and (kindIs "bool" $switch) (ne .isOn $switch) }}
      {{- include "argocd.refuse" (dict "component" $ "key" "progressiveSyncs.enabled"
        "problem" (printf "is %t, and %s says %t" $switch .place .isOn)
        "remedy" "Remove the latter") }}
    {{- else if and (not (kindIs "bool" $switch)) (ne .isOn $winner.isOn) }}
      {{- include "argocd.warn" (dict "id" "overridden" "root" $.root "key" .place
        "problem" (printf "says %t, but %s wins with %t" .isOn $winner.place $winner.isOn)
        "remedy" "Set applicationSet.progressiveSyncs.enabled in place of both") }}
    {{- end }}
  {{- end }}
{{- end }}
