{{- include "argocd.print" (dict "root" . "objects" (list "configs/argocd-tls-certs-cm")) }}

{{- define "argocd.build.config.tlsCerts" }}
  {{- $tls := .argocd.values.configs.tls }}
  {{- if $tls.create }}
    {{- include "argocd.config" (dict "root" . "key" "configs.tls.certificates" "kind" "ConfigMap"
      "name" "argocd-tls-certs-cm" "data" $tls.certificates "annotations" $tls.annotations) }}
  {{- end }}
{{- end }}
