{{- include "argocd.print" (dict "root" . "objects" (list "applicationSet/service")) }}
