{{/*
(list component extra...): a pod annotation that changes when a setting changes that the component reads only at start.
Those are its wired keys, and whatever the caller adds.
*/}}
{{- define "argocd.checksum" }}
  {{- $state := (first .).argocd }}
  {{- $sources := dict "argocd-cmd-params-cm" (and $state.values.configs.params.create $state.params) "argocd-cm" (and $state.values.configs.cm.create $state.cm) }}
  {{- $read := dict }}
  {{- range $configMap, $variables := index $state.wiring (first .).key }}
    {{- $data := get $sources $configMap | default dict }}
    {{- range $name, $key := $variables }}{{ with get $data $key }}{{ $_ := set $read $name . }}{{ end }}{{ end }}
  {{- end -}}
checksum/settings: {{ list $read (rest .) | toJson | sha256sum | quote }}
{{- end }}
