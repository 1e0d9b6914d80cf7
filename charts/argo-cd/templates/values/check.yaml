{{- /* Helm names the first file that it renders in every error. It starts with the last of the deepest files. */}}
{{- include "argocd.init" . }}
