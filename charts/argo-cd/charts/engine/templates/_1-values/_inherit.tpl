{{/*
(dict into own global except): fills `into` with a component's own values, and what they inherit from `global`.
`except` lists the keys that this component does not inherit. The rules of inheritance stand only here.
*/}}
{{- define "argocd.inherit" }}
  {{- $values := .into }}
  {{- $own := .own }}
  {{- range $name, $value := $own }}{{ $_ := set $values $name $value }}{{ end }}

  {{- /* The global values, under the names that components have for them. */}}
  {{- $global := omit .global "extraVolumes" "extraVolumeMounts" }}
  {{- $_ := set $global "volumes" .global.extraVolumes }}
  {{- $_ := set $global "volumeMounts" .global.extraVolumeMounts }}
  {{- $_ := set $global "podAntiAffinity" .global.affinity.podAntiAffinity }}
  {{- range .except }}{{ $_ := unset $global . }}{{ end }}

  {{- /* The component's value replaces the global one, unless it is null, "", [] or {}. */}}
  {{- range list
    "hostAliases"
    "hostUsers"
    "imagePullSecrets"
    "nodeSelector"
    "podAntiAffinity"
    "priorityClassName"
    "revisionHistoryLimit"
    "runtimeClassName"
    "schedulerName"
    "tolerations"
    "topologySpreadConstraints" }}
    {{- if not (include "argocd.isSet" (index $own .)) }}{{ $_ := set $values . (index $global .) }}{{ end }}
  {{- end }}

  {{- /* Maps merge, and the component wins. */}}
  {{- range list
    "deploymentAnnotations"
    "deploymentLabels"
    "deploymentStrategy"
    "podAnnotations"
    "podLabels"
    "securityContext"
    "statefulsetAnnotations"
    "statefulsetLabels" }}
    {{- $merged := dict }}
    {{- with index $global . }}{{ include "argocd.merge" (dict "into" $merged "from" .) }}{{ end }}
    {{- with index $own . }}{{ include "argocd.merge" (dict "into" $merged "from" .) }}{{ end }}
    {{- $_ := set $values . $merged }}
  {{- end }}

  {{- /* Lists append: the global one, then the component's under both of its spellings. */}}
  {{- range $name, $extra := dict
    "env" "extraEnv"
    "envFrom" "extraEnvFrom"
    "volumeMounts" "extraVolumeMounts"
    "volumes" "extraVolumes" }}
    {{- $entries := list }}
    {{- range list (index $global $name) (index $own $name) (index $own $extra) | compact }}
      {{- $entries = concat $entries . }}
    {{- end }}
    {{- $_ := set $values $name $entries }}
  {{- end }}

  {{- /* Either switch is enough, and `skip` beats both. */}}
  {{- with $own.networkPolicy }}
    {{- $create := and (or .create $global.networkPolicy.create) (not .skip) }}
    {{- $_ := set $values "networkPolicy" (set (omit . "create") "create" $create) }}
  {{- end }}
{{- end }}
