{{- include "argocd.print" (dict "root" . "objects" (list
  "redis-ha/serviceAccount" "redis-ha.haproxy/serviceAccount")) }}
