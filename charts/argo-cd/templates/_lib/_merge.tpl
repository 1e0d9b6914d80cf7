{{/*
Merges .from into .into. Maps merge, null deletes, and lists are replaced. For a patch, whose errors go to .blame, except:
  env, volumes, volumeMounts          see argocd.merge.lastWins
  containers, initContainers, ports   entries merge by name, in place
An entry of those lists with `$patch: delete` is removed.
*/}}
{{- define "argocd.merge" }}
  {{- range $key, $new := .from }}
    {{- $old := index $.into $key }}
    {{- $wanted := and $.blame (include "argocd.merge.misfit" (list $key $old $new)) }}
    {{- if $wanted }}
      {{- include "argocd.refuse" (list $.blame (printf ": %s must be a %s. Write it as it stands in the object." $key $wanted)) }}
    {{- else if kindIs "invalid" $new }}
      {{- $_ := unset $.into $key }}
    {{- else if kindIs "map" $new }}
      {{- /* A copy, since the old map may be shared with other objects. */}}
      {{- $_ := set $.into $key (omit (ternary $old dict (kindIs "map" $old))) }}
      {{- include "argocd.merge" (dict "into" (index $.into $key) "from" $new "blame" $.blame) }}
    {{- else if and $.blame (kindIs "slice" $new) (eq $key "env" "volumes" "volumeMounts" "containers" "initContainers" "ports") }}
      {{- include "argocd.merge.list" (dict "into" $.into "key" $key "from" $new "blame" $.blame) }}
    {{- else }}
      {{- $_ := set $.into $key $new }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (list key old new): the shape that a patch should have given the key, if it gave another. */}}
{{- define "argocd.merge.misfit" }}
  {{- $key := first . }}
  {{- $wanted := kindOf (index . 1) }}
  {{- if eq $key "labels" "annotations" "data" "stringData" }}{{ $wanted = "map" }}{{ else if eq $key "containers" "initContainers" }}{{ $wanted = "slice" }}{{ end }}
  {{- $removal := and (kindIs "invalid" (last .)) (not (eq $key "metadata" "spec" "template" "containers")) }}
  {{- if and (eq $wanted "map" "slice") (ne $wanted (kindOf (last .))) (not $removal) }}{{ replace "slice" "list" $wanted }}{{ end }}
{{- end }}

{{- define "argocd.merge.list" }}
  {{- $id := ternary "mountPath" "name" (eq .key "volumeMounts") }}
  {{- $list := index .into .key | default list }}
  {{- $keyed := true }}
  {{- range .from }}{{ $keyed = and $keyed (kindIs "map" .) (include "argocd.isSet" (index . $id)) }}{{ end }}
  {{- if and (not $keyed) (eq .key "ports") }}
    {{- $list = .from }}
  {{- else if not $keyed }}
    {{- include "argocd.refuse" (list .blame (printf ": an entry of %s has no %s. Give each entry one." .key $id)) }}
  {{- else if eq .key "env" "volumes" "volumeMounts" }}
    {{- $list = include "argocd.merge.lastWins" (list $id (concat $list .from)) | fromJsonArray }}
  {{- else }}
    {{- $named := dict }}
    {{- range $list }}{{ $_ := set $named (toString .name) . }}{{ end }}
    {{- range .from }}
      {{- $match := get $named (toString .name) }}
      {{- if and $match (eq (get . "$patch" | toString) "delete") }}{{ $list = without $list $match }}
      {{- else if $match }}{{ include "argocd.merge" (dict "into" $match "from" . "blame" $.blame) }}
      {{- else if eq $.key "ports" }}{{ $list = append $list . }}
      {{- else }}
        {{- include "argocd.refuse" (list $.blame (printf ": %s has no container %q, only [%s]. Name one of those, or add yours with extraContainers or initContainers." $.key .name (keys $named | sortAlpha | join ", "))) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- $_ := set .into .key $list }}
{{- end }}

{{/*
(list field entries) as JSON, keeping the last entry for each value of the field. It keeps its own place,
so that $(VAR) still sees what the user put before it.
*/}}
{{- define "argocd.merge.lastWins" }}
  {{- $id := first . }}
  {{- $last := dict }}
  {{- range $i, $entry := last . }}{{ $_ := set $last (index $entry $id | toString) $i }}{{ end }}
  {{- $comma := "" }}[
  {{- range $i, $entry := last . }}
    {{- if and (eq $i (index $entry $id | toString | get $last)) (ne (get $entry "$patch" | toString) "delete") }}
      {{- $comma }}{{ toJson $entry }}{{ $comma = "," }}
    {{- end }}
  {{- end }}]
{{- end }}
