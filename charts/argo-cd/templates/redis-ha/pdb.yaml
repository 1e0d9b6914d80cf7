{{- range list "redis-ha" "redis-ha.haproxy" }}{{ include "argocd.render" (list $ . "argocd.pdb") }}{{ end }}
