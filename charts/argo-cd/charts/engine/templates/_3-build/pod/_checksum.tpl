{{/*
(dict component [also]): a pod annotation that changes with each setting that the component reads only at start.
Those are its wired keys, and whatever the list `also` holds.
*/}}
{{- define "argocd.checksum" }}
{{- $model := .component.argocd }}
{{- $configMaps := dict
  "argocd-cmd-params-cm" (and $model.values.configs.params.create $model.params)
  "argocd-cm" (and $model.values.configs.cm.create $model.cm) }}
{{- $read := dict }}
{{- range $configMap, $variables := index $model.wiring .component.key }}
  {{- $data := get $configMaps $configMap | default dict }}
  {{- range $variable, $key := $variables }}
    {{- with get $data $key }}{{ $_ := set $read $variable . }}{{ end }}
  {{- end }}
{{- end }}
checksum/settings: {{ list $read (.also | default list) | toJson | sha256sum | quote }}
{{- end }}
