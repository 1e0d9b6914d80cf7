{{- include "argocd.print" (dict "root" . "objects" (list
  "redis-ha/serviceMonitor" "redis-ha.haproxy/serviceMonitor")) }}
