{{/*
Says, as JSON, each object that `argocd admin export` leaves out. .Values.notifications names that Secret.
A Secret that Helm or an operator makes comes back by itself.
*/}}
{{- $objects := list
  (lookup "v1" "ConfigMap" .Release.Namespace "argocd-gpg-keys-cm")
  (lookup "v1" "ConfigMap" .Release.Namespace "argocd-notifications-cm") }}
{{- range (lookup "v1" "Secret" .Release.Namespace "").items }}
  {{- $name := .metadata.name }}
  {{- $labels := .metadata.labels | default dict }}
  {{- $isReferable := or (eq (get $labels "app.kubernetes.io/part-of") "argocd") (eq $name "argocd-server-tls") }}
  {{- $isExported := or (eq $name "argocd-secret") (hasKey $labels "argocd.argoproj.io/secret-type") }}
  {{- $isRemade := or .metadata.ownerReferences (eq (get $labels "app.kubernetes.io/managed-by") "Helm") }}
  {{- if or (eq $name $.Values.notifications) (and $isReferable (not (or $isExported $isRemade))) }}
    {{- $objects = append $objects (merge (dict "apiVersion" "v1" "kind" "Secret") .) }}
  {{- end }}
{{- end }}
{{- range $objects }}
  {{- if .data }}
    {{- $labels := pick (.metadata.labels | default dict) "app.kubernetes.io/part-of" }}
    {{- $metadata := dict "name" .metadata.name "labels" $labels }}
    {{- include "say" (set (pick . "apiVersion" "kind" "type" "data") "metadata" $metadata | toJson) }}
  {{- end }}
{{- end }}
