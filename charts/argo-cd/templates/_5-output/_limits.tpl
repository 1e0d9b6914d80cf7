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
  {{- if eq .kind "Service" }}
    {{- /* Kubernetes 1.36 is the first to let a Service's name start with a digit. */}}
    {{- $startsWrongly := and (regexMatch `^\d` .name) (semverCompare "<1.36.0-0" .root.argocd.kubeVersion) }}
    {{- if or $startsWrongly (gt (len .name) 63) (not (regexMatch `^[a-z\d]+(-+[a-z\d]+)*$` .name)) }}
      {{- include "argocd.limits.refuse" (dict "subject" .
        "problem" "is not a valid name"
        "remedy" `Choose a release name, fullnameOverride and component name of lower-case letters, digits and '-',
          starting with a letter`) }}
    {{- end }}
  {{- else if or (gt (len .name) 253) (not (regexMatch `^[a-z\d]+((-+|\.)[a-z\d]+)*$` .name)) }}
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
    {{- if or (gt (len $name) 253) (not (regexMatch `^\.?[-\w][-.\w]*$` $name)) }}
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

{{/* (dict subject metadata), whose labels and annotations are text. */}}
{{- define "argocd.limits.metadata" }}
  {{- $keyRemedy := "Use at most 63 letters, digits, '-', '_' and '.', after an optional domain and '/'" }}
  {{- range $name, $text := .metadata.labels }}
    {{- if not (include "argocd.isLabelKey" $name) }}
      {{- include "argocd.limits.refuse" (dict "subject" $.subject
        "problem" (printf "cannot have the label %q" $name)
        "remedy" $keyRemedy) }}
    {{- else if not (include "argocd.isLabelValue" $text) }}
      {{- include "argocd.limits.refuse" (dict "subject" $.subject
        "problem" (printf "has a value for the label %q that is not valid" $name)
        "remedy" "Use at most 63 letters, digits, '-', '_' and '.', or make it an annotation") }}
    {{- end }}
  {{- end }}

  {{- $size := 0 }}
  {{- range $name, $text := .metadata.annotations }}
    {{- $size = add $size (len $name) (len $text) }}
    {{- if not (include "argocd.isLabelKey" (lower $name)) }}
      {{- include "argocd.limits.refuse" (dict "subject" $.subject
        "problem" (printf "cannot have the annotation %q" $name)
        "remedy" $keyRemedy) }}
    {{- end }}
  {{- end }}
  {{- if gt $size 262144 }}
    {{- include "argocd.limits.refuse" (dict "subject" .subject
      "problem" (printf "would have %d bytes of annotations, and Kubernetes allows 262144" $size)
      "remedy" "Shorten them") }}
  {{- end }}
{{- end }}

{{- define "argocd.isLabelKey" }}
  {{- $pattern := `^([a-z\d]+((-+|\.)[a-z\d]+)*/)?[A-Za-z\d]([-.\w]*[A-Za-z\d])?$` }}
  {{- if and (le (len (base .)) 63) (regexMatch $pattern .) }}true{{ end }}
{{- end }}

{{- define "argocd.isLabelValue" }}
  {{- if and (le (len .) 63) (regexMatch `^([A-Za-z\d]([-.\w]*[A-Za-z\d])?)?$` .) }}true{{ end }}
{{- end }}
