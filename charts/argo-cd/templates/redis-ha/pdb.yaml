{{- include "argocd.print" (dict "root" . "objects" (list "redis-ha/pdb" "redis-ha.haproxy/pdb")) }}
