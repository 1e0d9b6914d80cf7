{{/*
(dict root type secrets): builds Secrets that Argo CD finds by their type label. `secrets` maps each name to
(dict key data labels annotations external).
*/}}
{{- define "argocd.credentials" }}
  {{- $model := .root.argocd }}
  {{- $id := print "configs/" .type }}
  {{- $typeLabel := dict "argocd.argoproj.io/secret-type" .type }}
  {{- /* A release may hold thousands, nearly all with the same labels and annotations. */}}
  {{- $finished := dict }}
  {{- range $name, $secret := .secrets }}
    {{- $given := list $secret.labels $secret.annotations | toJson }}
    {{- if not (hasKey $finished $given) }}
      {{- $labels := include "argocd.text.map" (list $model.labels $secret.labels $typeLabel) | fromJson }}
      {{- $_ := set $finished $given (dict "labels" $labels "annotations" $secret.annotations) }}
      {{- include "argocd.finishMetadata" (get $finished $given) }}
    {{- end }}
    {{- $meta := get $finished $given }}

    {{- if $secret.external }}
      {{- $manifest := include "argocd.externalSecret" (dict "root" $.root "name" $name
        "labels" $meta.labels "annotations" $meta.annotations "data" $secret.data "external" $secret.external) }}
      {{- include "argocd.releaseObject" (dict "root" $.root "key" $secret.key "id" $id "manifest" $manifest) }}
    {{- else }}
      {{- with $model.live.credentials }}
        {{- $name = include "argocd.credentialName" (dict "name" $name "live" .) }}
      {{- end }}
      {{- $meta = set (pick $meta "labels" "annotations") "name" $name }}
      {{- $item := dict "root" $.root "key" $secret.key "id" $id "object" (dict "apiVersion" "v1" "kind" "Secret"
        "metadata" (set $meta "namespace" $model.namespace) "type" "Opaque" "stringData" $secret.data) }}
      {{- include "argocd.finishData" $item }}
      {{- include "argocd.keep" $item }}
    {{- end }}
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
