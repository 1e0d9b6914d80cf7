{{- include "argocd.init" . }}
{{- $tls := .argocd.values.configs.tls }}
{{- if $tls.create }}
  {{- include "argocd.config" (dict "root" . "kind" "ConfigMap" "name" "argocd-tls-certs-cm" "data" $tls.certificates "key" "configs.tls.certificates" "values" $tls) }}
{{- end }}
