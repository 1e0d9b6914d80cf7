{{- include "argocd.print" (dict "root" . "objects" (list "redis/serviceAccount")) }}
