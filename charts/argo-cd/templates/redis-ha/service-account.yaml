{{- include "argocd.init" . }}
{{- range pick .argocd.components "redis-ha" "redis-ha.haproxy" }}
  {{- if .values.serviceAccount.create }}
    {{- include "argocd.object" (dict "component" . "target" "serviceAccount"
      "manifest" (include "argocd.serviceAccount" .)) }}
  {{- end }}
{{- end }}
