{{/* Replaces a component's .values by a copy that has inherited from `global`. The rules stand only here. */}}
{{- define "argocd.inherit" }}
  {{- $own := .values }}
  {{- $all := .argocd.values.global }}
  {{- $global := merge (dict "volumes" $all.extraVolumes "volumeMounts" $all.extraVolumeMounts "podAntiAffinity" $all.affinity.podAntiAffinity) (omit $all "affinity" "volumes" "volumeMounts" "podAntiAffinity" "envFrom") }}
  {{- range .traits.notInherited }}{{ $_ := unset $global . }}{{ end }}
  {{- $values := omit $own }}

  {{- /* The component's value replaces the global one, unless it is null, "", [] or {}. */}}
  {{- range list "nodeSelector" "tolerations" "topologySpreadConstraints" "imagePullSecrets" "priorityClassName" "runtimeClassName" "schedulerName" "revisionHistoryLimit" "hostAliases" "hostUsers" "podAntiAffinity" }}
    {{- if not (include "argocd.isSet" (index $own .)) }}{{ $_ := set $values . (index $global .) }}{{ end }}
  {{- end }}

  {{- /* Maps merge, and the component wins. */}}
  {{- range list "podLabels" "podAnnotations" "deploymentLabels" "deploymentAnnotations" "statefulsetLabels" "statefulsetAnnotations" "deploymentStrategy" "securityContext" }}
    {{- $merged := dict }}
    {{- range list (index $global .) (index $own .) | compact }}{{ include "argocd.merge" (dict "into" $merged "from" .) }}{{ end }}
    {{- $_ := set $values . $merged }}
  {{- end }}

  {{- /* Lists append: global, then both of the component's spellings. */}}
  {{- range list "env" "envFrom" "volumes" "volumeMounts" }}
    {{- $_ := set $values . (concat (index $global . | default list) (index $own . | default list) (index $own (print "extra" (title .)) | default list)) }}
  {{- end }}

  {{- /* Either switch is enough. */}}
  {{- with $own.networkPolicy }}{{ $_ := set $values "networkPolicy" (set (omit .) "create" (or .create $all.networkPolicy.create)) }}{{ end }}
  {{- $_ := set . "values" $values }}
{{- end }}
