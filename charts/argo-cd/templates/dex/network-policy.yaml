{{- include "argocd.print" (dict "root" . "objects" (list "dex/networkPolicy")) }}
