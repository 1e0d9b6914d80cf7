{{- include "argocd.init" . }}
{{- $tls := .argocd.values.configs.tls }}
{{- if $tls.create }}
  {{- include "argocd.config" (dict "root" . "key" "configs.tls.certificates" "kind" "ConfigMap"
    "name" "argocd-tls-certs-cm" "data" $tls.certificates "annotations" $tls.annotations) }}
{{- end }}
