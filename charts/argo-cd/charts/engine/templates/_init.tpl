{{/*
Every template starts with this. The first call takes the values through stages 1 to 4, and keeps the result on the root
context, as .argocd. So it does not matter which file Helm renders first. Each stop keeps the next step from tripping
over what is known to be wrong.
*/}}
{{- define "argocd.init" }}
  {{- if not .argocd }}
    {{- $_ := set . "argocd" (dict "errors" dict "warnings" dict) }}
    {{- include "argocd.init.engine" . }}
    {{- include "argocd.values.nesting" . }}
    {{- include "argocd.stopOnErrors" . }}

    {{- $values := dict }}
    {{- $changed := dict }}
    {{- $needs := dict }}
    {{- include "argocd.values" (dict "root" . "into" $values "changed" $changed "needs" $needs) }}
    {{- include "argocd.stopOnErrors" . }}

    {{- include "argocd.model" (dict "root" . "values" $values "changed" $changed "needs" $needs) }}
    {{- include "argocd.checks.values" . }}
    {{- include "argocd.stopOnErrors" . }}

    {{- $_ := set .argocd "built" (dict "items" dict "byID" dict "objects" dict "pods" dict "users" dict) }}
    {{- include "argocd.build" . }}
    {{- include "argocd.halfAdded.workloads" . }}
    {{- include "argocd.checks.objects" . }}
    {{- include "argocd.checks.settings" . }}
    {{- include "argocd.build.spoke" . }}
    {{- include "argocd.stopOnErrors" . }}
    {{- include "argocd.stopIfStrict" . }}
    {{- include "argocd.build.release.warnings" . }}
  {{- end }}
{{- end }}

{{/*
Takes the root context, and puts this library at .Subcharts.engine. Helm lists it under its alias, unless a parent chart
has two copies or lists no dependency. Helm also copies `global` to that key of the values, where nothing expects it.
*/}}
{{- define "argocd.init.engine" }}
  {{- $name := ternary "argo-cd-engine" "engine" (hasKey .Subcharts "argo-cd-engine") }}
  {{- $_ := set .Subcharts "engine" (get .Subcharts $name) }}
  {{- if not (unset (get .Values $name | default dict) "global") }}{{ $_ := unset .Values $name }}{{ end }}
{{- end }}
