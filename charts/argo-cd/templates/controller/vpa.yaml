{{- include "argocd.print" (dict "root" . "objects" (list "controller/vpa")) }}
