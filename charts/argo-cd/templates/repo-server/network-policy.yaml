{{- include "argocd.print" (dict "root" . "objects" (list "repoServer/networkPolicy")) }}
