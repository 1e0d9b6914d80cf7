{{/* Errors and warnings that no single key shows. */}}
{{- define "argocd.checks" -}}
  {{- include "argocd.checks.settings" . -}}
  {{- include "argocd.checks.credentials" . -}}
  {{- include "argocd.checks.namespaces" . -}}
  {{- include "argocd.checks.features" . -}}
  {{- include "argocd.checks.objects" . -}}
  {{- range .argocd.components -}}
    {{- if .enabled -}}
      {{- include "argocd.checks.pod" . -}}
      {{- include "argocd.checks.scaling" . -}}
      {{- include "argocd.checks.exposure" . -}}
    {{- end -}}
  {{- end -}}
  {{- if .argocd.components.server.enabled }}{{ include "argocd.checks.server" .argocd.components.server }}{{ end -}}
{{- end -}}

{{/* (list component text): messages about a key of that component. */}}
{{- define "argocd.checks.warn" -}}
  {{- include "argocd.warn" (list (first .).root (print (first .).key "." (last .))) -}}
{{- end -}}

{{- define "argocd.checks.refuse" -}}
  {{- include "argocd.refuse" (list (first .).root (print (first .).key "." (last .))) -}}
{{- end -}}
