{{/* Takes an item, and holds its labels and annotations to Kubernetes' rules. */}}
{{- define "argocd.checks.metadata" }}
  {{- $metadata := .object.metadata }}
  {{- $keyRemedy := "Use at most 63 letters, digits, '-', '_' and '.', after an optional domain and '/'" }}
  {{- range $name, $text := $metadata.labels }}
    {{- $entry := dict "item" $ "maps" "labels|selector" "name" $name "text" $text }}
    {{- if not (include "argocd.isLabelKey" $name) }}
      {{- include "argocd.refuseEntry" (dict "entry" $entry
        "problem" (printf "cannot have the label %q" $name)
        "remedy" $keyRemedy) }}
    {{- else if not (include "argocd.isLabelValue" $text) }}
      {{- include "argocd.refuseEntry" (dict "entry" $entry
        "problem" (printf "has a value for the label %q that is not valid" $name)
        "remedy" "Use at most 63 letters, digits, '-', '_' and '.', or make it an annotation") }}
    {{- end }}
  {{- end }}

  {{- $size := 0 }}
  {{- range $name, $text := $metadata.annotations }}
    {{- $size = add $size (len $name) (len $text) }}
    {{- if not (include "argocd.isLabelKey" (lower $name)) }}
      {{- $entry := dict "item" $ "maps" "annotations" "name" $name "text" $text }}
      {{- include "argocd.refuseEntry" (dict "entry" $entry
        "problem" (printf "cannot have the annotation %q" $name)
        "remedy" $keyRemedy) }}
    {{- end }}
  {{- end }}
  {{- if gt $size 262144 }}
    {{- include "argocd.refuseObject" (dict "item" .
      "problem" (printf "would have %d bytes of annotations, and Kubernetes allows 262144" $size)
      "remedy" "Shorten them") }}
  {{- end }}
{{- end }}

{{/*
(dict entry problem remedy): blames each values key that holds the entry, or else the object. `entry` is
(dict item maps name text), where `maps` is a pattern for how such keys end.
*/}}
{{- define "argocd.refuseEntry" }}
  {{- $entry := .entry }}
  {{- $isBlamed := false }}
  {{- range $key, $value := $entry.item.root.argocd.changed }}
    {{- $isSuchMap := and (kindIs "map" $value) (regexMatch (printf "(?i)(%s)$" $entry.maps) $key) }}
    {{- if and $isSuchMap (deepEqual (index $value $entry.name) $entry.text) }}
      {{- $isBlamed = true }}
      {{- include "argocd.refuse" (dict "root" $entry.item.root "key" $key
        "problem" $.problem
        "remedy" $.remedy) }}
    {{- end }}
  {{- end }}
  {{- if not $isBlamed }}
    {{- include "argocd.refuseObject" (dict "item" $entry.item "problem" .problem "remedy" .remedy) }}
  {{- end }}
{{- end }}

{{- define "argocd.isLabelKey" }}
  {{- $key := include "argocd.withoutPlaceholders" . }}
  {{- $pattern := `^([a-z\d]+((-+|\.)[a-z\d]+)*/)?[A-Za-z\d]([-.\w]*[A-Za-z\d])?$` }}
  {{- if and (le (len (base $key)) 63) (regexMatch $pattern $key) }}true{{ end }}
{{- end }}

{{- define "argocd.isLabelValue" }}
  {{- $text := include "argocd.withoutPlaceholders" . }}
  {{- if and (le (len $text) 63) (regexMatch `^([A-Za-z\d]([-.\w]*[A-Za-z\d])?)?$` $text) }}true{{ end }}
{{- end }}
