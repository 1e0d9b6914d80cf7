{{- include "argocd.print" (dict "root" . "objects" (list "server/hpa")) }}
