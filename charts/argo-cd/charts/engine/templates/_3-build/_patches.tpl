{{/* (dict component object patch): merges one of the user's patches into an object. */}}
{{- define "argocd.patch" }}
  {{- if ne (dig "kind" .object.kind .patch | toString) .object.kind }}
    {{- include "argocd.refuse" (dict "component" .component "key" "patches"
      "finding" (printf "a patch cannot change the kind of a %s" .object.kind)
      "remedy" "Remove kind, or correct the target") }}
  {{- end }}
  {{- $patch := omit .patch "kind" | deepCopy }}
  {{- include "argocd.patch.map" (dict "component" .component "into" .object "patch" $patch) }}

  {{- $directive := `"\$(patch|retainKeys|setElementOrder|deleteFromPrimitiveList)[^"]*":` }}
  {{- with regexFind $directive (toJson .object) | trimAll `":` }}
    {{- include "argocd.refuse" (dict "component" $.component "key" "patches"
      "finding" (printf "%s is not understood where it stands" .)
      "remedy" "Use null to remove a field, $patch: delete on an entry with a name, and a whole list to replace one") }}
  {{- end }}
{{- end }}

{{/*
(dict component into patch): maps merge, null deletes, and lists are replaced, but for those of named entries.
In a map, `$patch: delete` is the same as null, and `$patch: replace` empties the map first.
*/}}
{{- define "argocd.patch.map" }}
  {{- $directive := get .patch "$patch" | toString }}
  {{- /* The rest of the build needs an object's frame, so replacing that is refused. */}}
  {{- $isFrame := pick .into "metadata" "labels" "template" "containers" }}
  {{- if and (eq $directive "replace") (not $isFrame) }}
    {{- range keys .into }}{{ $_ := unset $.into . }}{{ end }}
    {{- $_ := unset .patch "$patch" }}
  {{- else if eq $directive "merge" }}
    {{- $_ := unset .patch "$patch" }}
  {{- end }}

  {{- range $field, $new := .patch }}
    {{- $isRemoval := or (kindIs "invalid" $new) (include "argocd.patch.deletes" $new) }}
    {{- if and (eq $field "annotations") (kindIs "map" $new) }}
      {{- $new = include "argocd.text.annotations" $new | fromJson }}
    {{- end }}
    {{- $old := index $.into $field }}
    {{- $hasNamedEntries := eq $field "env" "volumes" "volumeMounts" "containers" "initContainers" "ports" }}
    {{- $shape := include "argocd.patch.missedShape" (dict "field" $field "old" $old "new" $new
      "isRemoval" $isRemoval) }}
    {{- if $shape }}
      {{- include "argocd.refuse" (dict "component" $.component "key" "patches"
        "finding" (printf "%s must be a %s" $field $shape)
        "remedy" "Write it as it stands in the object") }}
    {{- else if $isRemoval }}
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

{{/* Not empty if a value is a map that says `$patch: delete`. */}}
{{- define "argocd.patch.deletes" }}
  {{- if and (kindIs "map" .) (eq (get . "$patch" | toString) "delete") }}true{{ end }}
{{- end }}

{{/* (dict field old new isRemoval): "map" or "list", if the field needs that shape and the patch gave another. */}}
{{- define "argocd.patch.missedShape" }}
  {{- $wanted := kindOf .old }}
  {{- if eq .field "labels" "annotations" "data" "stringData" }}{{ $wanted = "map" }}{{ end }}
  {{- if eq .field "containers" "initContainers" }}{{ $wanted = "slice" }}{{ end }}
  {{- $fits := eq $wanted (kindOf .new) }}
  {{- if .isRemoval }}{{ $fits = not (eq .field "metadata" "spec" "jobTemplate" "template" "containers") }}{{ end }}
  {{- if and (eq $wanted "map" "slice") (not $fits) }}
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

  {{- if $allHaveID }}{{ include "argocd.patch.warnOfAbsent" (dict "list" . "id" $id) }}{{ end }}

  {{- if and (not $allHaveID) (eq .field "ports") }}
    {{- $_ := set .into .field .entries }}
  {{- else if not $allHaveID }}
    {{- include "argocd.refuse" (dict "component" .component "key" "patches"
      "finding" (printf "an entry of %s has no %s" .field $id)
      "remedy" "Give each entry one") }}
  {{- else if eq .field "env" "volumes" "volumeMounts" }}
    {{- range .entries }}
      {{- if eq (get . "$patch" | toString) "replace" }}{{ $_ := unset . "$patch" }}{{ end }}
    {{- end }}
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
    {{- if include "argocd.patch.deletes" $entry }}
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
  {{- if or $list (ne .field "containers") }}
    {{- $_ := set .into .field $list }}
  {{- else }}
    {{- include "argocd.refuse" (dict "component" .component "key" "patches"
      "finding" "a patch deletes the last container, and a pod needs one"
      "remedy" "Change the container with the patch instead, or turn the component off") }}
  {{- end }}
{{- end }}

{{/* (dict list id), where `list` is the argument of argocd.patch.list: deletions that find nothing. */}}
{{- define "argocd.patch.warnOfAbsent" }}
  {{- $present := dict }}
  {{- range index .list.into .list.field }}{{ $_ := set $present (index . $.id | toString) true }}{{ end }}
  {{- range $entry := .list.entries }}
    {{- $name := index $entry $.id | toString }}
    {{- if and (include "argocd.patch.deletes" $entry) (not (hasKey $present $name)) }}
      {{- include "argocd.warn" (dict "id" "nothing-to-delete" "about" (print $.list.field "." $name)
        "component" $.list.component "key" "patches"
        "finding" (printf "%s has no %q to delete" $.list.field $name)
        "remedy" (printf "Correct the %s, or remove that entry" $.id)) }}
    {{- end }}
  {{- end }}
{{- end }}
