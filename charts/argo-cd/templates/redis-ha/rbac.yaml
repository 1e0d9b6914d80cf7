{{- include "argocd.print" (dict "root" . "objects" (list "redis-ha/role" "redis-ha/roleBinding")) }}
