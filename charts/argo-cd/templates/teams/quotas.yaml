{{- include "argocd.print" (dict "root" . "objects" (list "teams/quota")) }}

{{- define "argocd.build.teams.quotas" }}
  {{- range $team := .argocd.teams }}
    {{- range .localNamespaces }}
      {{- include "argocd.build.team.quotas" (dict "root" $ "team" $team "namespace" . "id" "teams/quota") }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* (dict root team namespace id): what bounds one namespace, on whichever cluster it is. */}}
{{- define "argocd.build.team.quotas" }}
  {{- $object := dict "root" .root "key" .team.key "id" .id }}
  {{- if .team.quota }}
    {{- include "argocd.releaseObject" (set $object "manifest" (include "argocd.team.resourceQuota" .)) }}
  {{- end }}
  {{- if values .team.limits | compact }}
    {{- include "argocd.releaseObject" (set $object "manifest" (include "argocd.team.limitRange" .)) }}
  {{- end }}
{{- end }}

{{- /* Each takes (dict root team namespace). */}}
{{- define "argocd.team.resourceQuota" }}
apiVersion: v1
kind: ResourceQuota
metadata:
  {{- include "argocd.team.quotaMetadata" . | nindent 2 }}
spec:
  hard: {{ toJson .team.quota }}
{{- end }}

{{- define "argocd.team.limitRange" }}
apiVersion: v1
kind: LimitRange
metadata:
  {{- include "argocd.team.quotaMetadata" . | nindent 2 }}
spec:
  limits:
    - type: Container
      {{- range $field, $amounts := .team.limits }}
      {{- if and $amounts (kindIs "map" $amounts) }}
      {{ $field }}: {{ include "argocd.text.map" (list $amounts) }}
      {{- end }}
      {{- end }}
{{- end }}

{{- define "argocd.team.quotaMetadata" }}
name: {{ printf "%s-team-%s" (include "argocd.fullname" .root) .team.name | toJson }}
namespace: {{ toJson .namespace }}
labels:
  {{ include "argocd.teamLabel" . }}: {{ toJson .team.name }}
{{- end }}
