{{/* (dict component object patch): merges one of the user's patches into an object. */}}
{{- define "argocd.patch" }}
  {{- if ne (dig "kind" .object.kind .patch | toString) .object.kind }}
    {{- include "argocd.refuse" (dict "component" .component "key" "patches"
      "finding" (printf "a patch cannot change the kind of a %s" .object.kind)
      "remedy" "Remove kind, or correct the target") }}
  {{- end }}
  {{- $patch := omit .patch "kind" | deepCopy }}
  {{- include "argocd.patch.map" (dict "component" .component "into" .object "patch" $patch) }}
{{- end }}

{{/* (dict component into patch): maps merge, null deletes, and lists are replaced, but for those of named entries. */}}
{{- define "argocd.patch.map" }}
  {{- range $field, $new := .patch }}
    {{- $old := index $.into $field }}
    {{- $hasNamedEntries := eq $field "env" "volumes" "volumeMounts" "containers" "initContainers" "ports" }}
    {{- $shape := include "argocd.patch.missedShape" (dict "field" $field "old" $old "new" $new) }}
    {{- if $shape }}
      {{- include "argocd.refuse" (dict "component" $.component "key" "patches"
        "finding" (printf "%s must be a %s" $field $shape)
        "remedy" "Write it as it stands in the object") }}
    {{- else if kindIs "invalid" $new }}
      {{- $_ := unset $.into $field }}
    {{- else if kindIs "map" $new }}
      {{- if not (kindIs "map" $old) }}{{ $_ := set $.into $field dict }}{{ end }}
      {{- include "argocd.patch.map" (dict "component" $.component "into" (index $.into $field) "patch" $new) }}
    {{- else if and (kindIs "slice" $new) $hasNamedEntries }}
      {{- include "argocd.patch.list" (dict "component" $.component "into" $.into "field" $field "entries" $new) }}
    {{- else }}
      {{- $_ := set $.into $field $new }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict field old new): "map" or "list", if the patch should have given the field that shape and gave another. */}}
{{- define "argocd.patch.missedShape" }}
  {{- $wanted := kindOf .old }}
  {{- if eq .field "labels" "annotations" "data" "stringData" }}{{ $wanted = "map" }}{{ end }}
  {{- if eq .field "containers" "initContainers" }}{{ $wanted = "slice" }}{{ end }}
  {{- $isRemoval := and (kindIs "invalid" .new) (not (eq .field "metadata" "spec" "template" "containers")) }}
  {{- if and (eq $wanted "map" "slice") (ne $wanted (kindOf .new)) (not $isRemoval) }}
    {{- replace "slice" "list" $wanted }}
  {{- end }}
{{- end }}

{{/*
(dict component into field entries): a variable, volume or mount replaces its namesake; a container or port merges
into it. An entry with `$patch: delete` removes it. Ports without names replace the whole list.
*/}}
{{- define "argocd.patch.list" }}
  {{- $id := ternary "mountPath" "name" (eq .field "volumeMounts") }}
  {{- $allHaveID := true }}
  {{- range .entries }}
    {{- if not (and (kindIs "map" .) (include "argocd.isSet" (index . $id))) }}{{ $allHaveID = false }}{{ end }}
  {{- end }}

  {{- if and (not $allHaveID) (eq .field "ports") }}
    {{- $_ := set .into .field .entries }}
  {{- else if not $allHaveID }}
    {{- include "argocd.refuse" (dict "component" .component "key" "patches"
      "finding" (printf "an entry of %s has no %s" .field $id)
      "remedy" "Give each entry one") }}
  {{- else if eq .field "env" "volumes" "volumeMounts" }}
    {{- $entries := concat (index .into .field | default list) .entries }}
    {{- $_ := set .into .field (include "argocd.lastWins" (dict "by" $id "entries" $entries) | fromJsonArray) }}
  {{- else }}
    {{- include "argocd.patch.mergeByName" . }}
  {{- end }}
{{- end }}

{{- define "argocd.patch.mergeByName" }}
  {{- $list := index .into .field | default list }}
  {{- $byName := dict }}
  {{- range $list }}{{ $_ := set $byName (toString .name) . }}{{ end }}
  {{- range $entry := .entries }}
    {{- $namesake := get $byName (toString $entry.name) }}
    {{- if and $namesake (eq (get $entry "$patch" | toString) "delete") }}
      {{- $list = without $list $namesake }}
    {{- else if $namesake }}
      {{- include "argocd.patch.map" (dict "component" $.component "into" $namesake "patch" $entry) }}
    {{- else if eq $.field "ports" }}
      {{- $list = append $list $entry }}
    {{- else }}
      {{- $names := keys $byName | sortAlpha | join ", " }}
      {{- include "argocd.refuse" (dict "component" $.component "key" "patches"
        "finding" (printf "%s has no container %q, only [%s]" $.field $entry.name $names)
        "remedy" "Name one of those, or add yours with extraContainers or initContainers") }}
    {{- end }}
  {{- end }}
  {{- $_ := set .into .field $list }}
{{- end }}
