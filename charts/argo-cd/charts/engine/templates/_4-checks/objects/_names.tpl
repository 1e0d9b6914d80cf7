{{/* What the API server would refuse halfway through an install. */}}

{{/* (dict item problem remedy) */}}
{{- define "argocd.refuseObject" }}
  {{- $object := .item.object }}
  {{- include "argocd.refuse" (dict "root" .item.root "key" .item.key
    "finding" (printf "%s %q %s" $object.kind $object.metadata.name .problem)
    "remedy" .remedy) }}
{{- end }}

{{/* (dict item names): `names` has the earlier items, by the identity of their objects. */}}
{{- define "argocd.checks.name" }}
  {{- $name := include "argocd.withoutPlaceholders" .item.object.metadata.name }}
  {{- if eq .item.object.kind "Service" }}
    {{- /* Kubernetes 1.36 is the first to let a Service's name start with a digit. */}}
    {{- $startsWrongly := and (regexMatch `^\d` $name) (semverCompare "<1.36.0-0" .item.root.argocd.kubeVersion) }}
    {{- if or $startsWrongly (gt (len $name) 63) (not (regexMatch `^[a-z\d]+(-+[a-z\d]+)*$` $name)) }}
      {{- include "argocd.refuseObject" (dict "item" .item
        "problem" "is not a valid name"
        "remedy" `Choose a release name, fullnameOverride and component name of lower-case letters, digits and '-',
          starting with a letter`) }}
    {{- end }}
  {{- else if or (gt (len $name) 253) (not (regexMatch `^[a-z\d]+((-+|\.)[a-z\d]+)*$` $name)) }}
    {{- include "argocd.refuseObject" (dict "item" .item
      "problem" "is not a valid name"
      "remedy" "Rename it with at most 253 lower-case letters, digits, '-' and '.'") }}
  {{- end }}
  {{- include "argocd.checks.madeOnce" . }}
{{- end }}

{{/* (dict item names). A hook may have the name of an object that comes later. */}}
{{- define "argocd.checks.madeOnce" }}
  {{- $object := .item.object }}
  {{- $meta := $object.metadata }}
  {{- $hook := and (kindIs "map" $meta.annotations) (get $meta.annotations "helm.sh/hook") | default "" }}
  {{- $namespace := $meta.namespace | default .item.root.Release.Namespace }}
  {{- $identity := list (toString $object.apiVersion | dir) $object.kind $namespace $meta.name $hook | join " " }}
  {{- $earlier := get .names $identity }}
  {{- if and $earlier $earlier.isUsers }}
    {{- include "argocd.warn" (dict "id" "same-object" "about" $meta.name "root" .item.root "key" .item.key
      "finding" (printf "%s %q is also made by %s" $object.kind (toString $meta.name) $earlier.key)
      "remedy" "Rename one of them") }}
  {{- else if $earlier }}
    {{- include "argocd.refuseObject" (dict "item" .item
      "problem" (printf "is also made by %s" $earlier.key)
      "remedy" "Rename or remove one of them") }}
  {{- end }}
  {{- $_ := set .names $identity .item }}
{{- end }}

{{/* (dict item names): an entry of extraObjects or rawObjects. Helm's own message would name a line of ours. */}}
{{- define "argocd.checks.usersObject" }}
  {{- $object := .item.object }}
  {{- if not (and $object.apiVersion $object.kind) }}
    {{- include "argocd.refuse" (dict "root" .item.root "key" .item.key
      "problem" "is not the YAML of an object with apiVersion and kind"
      "remedy" "Check its indentation and quotes, or write it as a map") }}
  {{- else if and (kindIs "map" $object.metadata) $object.metadata.name }}
    {{- include "argocd.checks.madeOnce" . }}
  {{- end }}
{{- end }}

{{/* Takes the item of a ConfigMap or Secret. */}}
{{- define "argocd.checks.entries" }}
  {{- $size := 0 }}
  {{- range $name, $text := .entries }}
    {{- $size = add $size (len $text) }}
    {{- $filled := include "argocd.withoutPlaceholders" $name }}
    {{- if or (gt (len $filled) 253) (not (regexMatch `^\.?[-\w][-.\w]*$` $filled)) }}
      {{- include "argocd.refuseObject" (dict "item" $
        "problem" (printf "cannot have the key %q" $name)
        "remedy" "Use at most 253 letters, digits, '-', '_' and '.'") }}
    {{- end }}
  {{- end }}
  {{- if gt $size 1048576 }}
    {{- include "argocd.refuseObject" (dict "item" .
      "problem" (printf "would hold %d bytes, and Kubernetes allows 1048576 (1 MiB)" $size)
      "remedy" "Shorten it") }}
  {{- end }}
{{- end }}
