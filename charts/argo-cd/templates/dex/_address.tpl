{{/* (list $ params): where the server finds Dex. */}}
{{- define "argocd.dex.server" }}
  {{- $root := first . }}
  {{- $values := ($root.argocd).values | default $root.Values }}
  {{- $plain := eq (get (last .) "dexserver.disable.tls" | toString | lower) "true" }}
  {{- ternary "http" "https" $plain }}://{{ (include "argocd.fullnames" $root | fromJson).dex }}:{{ toJson $values.dex.servicePortHttp }}
{{- end }}
