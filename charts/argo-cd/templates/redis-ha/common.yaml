{{- range list "redis-ha" "redis-ha.haproxy" }}
  {{- include "argocd.render" (list $ . "argocd.serviceAccount" "argocd.pdb" "argocd.vpa" "argocd.redis.networkPolicy" "argocd.serviceMonitor") }}
{{- end }}
{{- include "argocd.render" (list . "redis-ha" "argocd.redis.role" "argocd.roleBinding") }}
