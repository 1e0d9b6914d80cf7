{{- include "argocd.print" (dict "root" . "objects" (list "server/certificate" "server/certificateSecret")) }}
