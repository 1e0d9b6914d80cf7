{{- include "argocd.print" (dict "root" . "objects" (list "redis-ha/networkPolicy" "redis-ha.haproxy/networkPolicy")) }}
