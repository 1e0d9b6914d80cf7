{{/* Takes the root context: components whose own switch does not do what it seems to. */}}
{{- define "argocd.checks.networkPolicies" }}
  {{- $values := .argocd.values }}
  {{- $global := $values.global.networkPolicy }}
  {{- $saidNo := list }}
  {{- range $key, $component := .argocd.components }}
    {{- if deepEqual (get $.argocd.changed (print $key ".networkPolicy.create")) false }}
      {{- $saidNo = append $saidNo $component }}
    {{- end }}
    {{- if and $component.enabled ($component.values.networkPolicy).skip $global.create $global.defaultDenyIngress }}
      {{- include "argocd.warn" (dict "id" "unreachable" "component" $component "key" "networkPolicy.skip"
        "problem" "leaves its pods under global.networkPolicy.defaultDenyIngress, so nothing reaches them"
        "remedy" "Give them a policy of your own, or set networkPolicy.ingress instead") }}
    {{- end }}
  {{- end }}

  {{- /* The community chart's defaults say false on all its eight components, and many files copy them. */}}
  {{- if and $global.create (lt (len $saidNo) 8) }}
    {{- range $saidNo }}
      {{- if and .enabled (not .values.networkPolicy.skip) }}
        {{- include "argocd.warn" (dict "id" "no-opt-out" "component" . "key" "networkPolicy.create"
          "problem" "is false, which does not opt out while global.networkPolicy.create is true"
          "remedy" (printf "Set %s.networkPolicy.skip to true, or remove this" .key)) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
