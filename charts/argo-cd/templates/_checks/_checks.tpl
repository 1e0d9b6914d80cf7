{{- define "argocd.checks" }}{{ end }}
