{{- include "argocd.print" (dict "root" . "objects" (list "redis-ha/vpa" "redis-ha.haproxy/vpa")) }}
