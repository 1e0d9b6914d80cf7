{{/*
These refuse now what the API server would refuse halfway through an install. An object is described to them as a
subject: (dict root key kind name namespace), where `key` is the values key to blame.
*/}}

{{/* (dict subject problem remedy) */}}
{{- define "argocd.limits.refuse" }}
  {{- include "argocd.refuse" (dict "root" .subject.root "key" .subject.key
    "finding" (printf "%s %q %s" .subject.kind .subject.name .problem)
    "remedy" .remedy) }}
{{- end }}

{{/* Takes a subject. */}}
{{- define "argocd.limits.name" }}
  {{- $name := include "argocd.withoutPlaceholders" .name }}
  {{- if eq .kind "Service" }}
    {{- /* Kubernetes 1.36 is the first to let a Service's name start with a digit. */}}
    {{- $startsWrongly := and (regexMatch `^\d` $name) (semverCompare "<1.36.0-0" .root.argocd.kubeVersion) }}
    {{- if or $startsWrongly (gt (len $name) 63) (not (regexMatch `^[a-z\d]+(-+[a-z\d]+)*$` $name)) }}
      {{- include "argocd.limits.refuse" (dict "subject" .
        "problem" "is not a valid name"
        "remedy" `Choose a release name, fullnameOverride and component name of lower-case letters, digits and '-',
          starting with a letter`) }}
    {{- end }}
  {{- else if or (gt (len $name) 253) (not (regexMatch `^[a-z\d]+((-+|\.)[a-z\d]+)*$` $name)) }}
    {{- include "argocd.limits.refuse" (dict "subject" .
      "problem" "is not a valid name"
      "remedy" "Rename it with at most 253 lower-case letters, digits, '-' and '.'") }}
  {{- end }}
  {{- with include "argocd.registry.claimName" . }}
    {{- include "argocd.limits.refuse" (dict "subject" $
      "problem" (printf "is also made by %s" .)
      "remedy" "Rename one of them") }}
  {{- end }}
{{- end }}

{{/* (dict subject entries): the data of a ConfigMap or Secret, as text. */}}
{{- define "argocd.limits.data" }}
  {{- $size := 0 }}
  {{- range $name, $text := .entries }}
    {{- $size = add $size (len $text) }}
    {{- $filled := include "argocd.withoutPlaceholders" $name }}
    {{- if or (gt (len $filled) 253) (not (regexMatch `^\.?[-\w][-.\w]*$` $filled)) }}
      {{- include "argocd.limits.refuse" (dict "subject" $.subject
        "problem" (printf "cannot have the key %q" $name)
        "remedy" "Use at most 253 letters, digits, '-', '_' and '.'") }}
    {{- end }}
  {{- end }}
  {{- if gt $size 1048576 }}
    {{- include "argocd.limits.refuse" (dict "subject" .subject
      "problem" (printf "would hold %d bytes, and Kubernetes allows 1048576 (1 MiB)" $size)
      "remedy" "Shorten it") }}
  {{- end }}
{{- end }}
