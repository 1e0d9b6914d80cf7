{{- include "argocd.print" (dict "root" . "objects" (list "notifications/serviceAccount")) }}
