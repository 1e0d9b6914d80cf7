{{- include "argocd.print" (dict "root" . "objects" (list "commitServer/service")) }}
