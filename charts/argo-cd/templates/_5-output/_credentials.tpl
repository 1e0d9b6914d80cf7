{{/*
(dict root type secrets): prints Secrets that Argo CD finds by their type label. `secrets` maps each name to
(dict key data labels annotations external). A release may hold thousands, nearly all with the same labels and
annotations, so unlike argocd.print this checks each set of those only once.
*/}}
{{- define "argocd.printCredentials" }}
  {{- $model := .root.argocd }}
  {{- $typeLabel := dict "argocd.argoproj.io/secret-type" .type }}
  {{- $finished := dict }}
  {{- range $name, $secret := .secrets }}
    {{- if and $model.live.credentials (not $secret.external) }}
      {{- $name = include "argocd.credentialName" (dict "name" $name "live" $model.live.credentials) }}
    {{- end }}
    {{- $subject := dict "root" $.root "key" $secret.key "kind" "Secret" "name" $name "namespace" $model.namespace }}
    {{- include "argocd.limits.name" $subject }}

    {{- $id := list $secret.labels $secret.annotations | toJson }}
    {{- if not (hasKey $finished $id) }}
      {{- $labels := include "argocd.text.map" (list $model.labels $secret.labels $typeLabel) | fromJson }}
      {{- $meta := dict "labels" $labels "annotations" $secret.annotations }}
      {{- include "argocd.finishMetadata" (dict "subject" $subject "metadata" $meta) }}
      {{- $_ := set $finished $id (dict "metadata" $meta "text" (include "argocd.yaml" $meta | indent 2)) }}
    {{- end }}

    {{- if $secret.external }}
      {{- $meta := (get $finished $id).metadata }}
      {{- $manifest := include "argocd.externalSecret" (dict "root" $.root "name" $name
        "labels" $meta.labels "annotations" $meta.annotations "data" $secret.data "external" $secret.external) }}
      {{- include "argocd.releaseObject" (dict "root" $.root "key" $secret.key "manifest" $manifest) }}
      {{- continue }}
    {{- end }}

    {{- $body := dict "type" "Opaque" "stringData" $secret.data }}
    {{- include "argocd.finishData" (dict "subject" $subject "object" $body) }}
---
apiVersion: v1
kind: Secret
metadata:
{{ (get $finished $id).text }}
{{ include "argocd.yaml" (dict "name" $name "namespace" $model.namespace) | indent 2 }}
{{ include "argocd.yaml" $body }}
  {{- end }}
{{- end }}

{{/*
(dict name live): the name of a plain Secret. Helm cannot take over one that an ExternalSecret made, and Kubernetes
deletes that with its owner. So the entry gets another name then, and keeps it.
*/}}
{{- define "argocd.credentialName" }}
  {{- $other := print .name "-plain" }}
  {{- $hasOther := hasKey .live $other }}
  {{- $isOwned := false }}
  {{- range dig .name "ownerReferences" list .live }}{{ $isOwned = or $isOwned (eq .kind "ExternalSecret") }}{{ end }}
  {{- if or $isOwned (and $hasOther (not (hasKey .live .name))) }}{{ $other }}{{ else }}{{ .name }}{{ end }}
{{- end }}
