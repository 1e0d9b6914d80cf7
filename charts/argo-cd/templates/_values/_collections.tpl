{{/* Reads a free-form map. Its entries are texts, maps, anything, or (with no `items` hint) Kubernetes' fields. */}}
{{- define "argocd.values.map" -}}
  {{- $key := . -}}
  {{- $items := .rule.items | default "fields" -}}
  {{- $_ := set . "value" (.given | default dict) -}}
  {{- if not (kindIs "map" .value) -}}
    {{- include "argocd.values.refuse" (list . "must be a map") -}}
    {{- $_ = set . "value" dict -}}
  {{- else if eq $items "text" -}}
    {{- include "argocd.values.texts" (list . .path .value) -}}
  {{- else if eq $items "map" -}}
    {{- $entries := dict -}}
    {{- range $name, $entry := .value -}}
      {{- $path := print $key.path "." $name -}}
      {{- if kindIs "map" $entry -}}
        {{- $_ = set $entries $name $entry -}}
        {{- include "argocd.values.texts" (list $key $path $entry) -}}
      {{- else if $entry -}}
        {{- include "argocd.values.refuse" (list (set (pick $key "walk" "rule" "off") "path" $path) "must be a map of its fields") -}}
      {{- end -}}
    {{- end -}}
    {{- $_ = set . "value" $entries -}}
  {{- else if and (eq $items "fields") .value -}}
    {{- $_ = set . "value" (include "argocd.values.retyped" (toJson .value) | fromJson) -}}
  {{- end -}}
  {{- if .rule.fields }}{{ include "argocd.values.fields" . }}{{ end -}}
{{- end -}}

{{/* Keeps the known fields of a map. Its `format` is that of the entries one level down, as in resources.limits.cpu. */}}
{{- define "argocd.values.fields" -}}
  {{- $key := . -}}
  {{- range $name, $field := .value -}}
    {{- $child := set (pick $key "walk" "rule" "off") "path" (print $key.path "." $name) -}}
    {{- if not (has $name $key.rule.fields) -}}
      {{- $_ := unset $key.value $name -}}
      {{- include "argocd.values.warn" (list $child (printf "is left out, since there is no such field. Use %s" (join ", " $key.rule.fields))) -}}
    {{- else if and $key.rule.format (kindIs "map" $field) -}}
      {{- range $entry, $value := $field -}}
        {{- if $value }}{{ include "argocd.values.format" (dict "walk" $key.walk "rule" $key.rule "off" $key.off "path" (print $child.path "." $entry) "value" (include "argocd.text" $value)) }}{{ end -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}

{{- define "argocd.values.texts" -}}
  {{- $key := first . -}}
  {{- $path := index . 1 -}}
  {{- range $name, $entry := last . -}}
    {{- if kindIs "float64" $entry -}}
      {{- include "argocd.values.lostDigits" (list (set (pick $key "walk" "rule") "path" (print $path "." $name)) $entry) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}

{{/* Reads a list, or a map by name in its place. The entries are gathered as JSON, because `append` is quadratic. */}}
{{- define "argocd.values.list" -}}
  {{- $json := "" -}}
  {{- if or (kindIs "slice" .given) (and (kindIs "map" .given) (or (eq .rule.kind "named") .rule.orMap)) -}}
    {{- $json = include "argocd.values.entries" . | trimSuffix "," -}}
    {{- if not .rule.items }}{{ $json = include "argocd.values.retyped" $json }}{{ end -}}
    {{- if and .rule.orMap .given (kindIs "map" .given) -}}
      {{- include "argocd.values.warn" (list . "is a map, so its keys are ignored and its values are the objects. Write a list") -}}
    {{- end -}}
  {{- else if .given -}}
    {{- include "argocd.values.refuse" (list . "must be a list") -}}
  {{- end -}}
  {{- $_ := set . "value" (print "[" $json "]" | fromJsonArray) -}}
{{- end -}}

{{- define "argocd.values.entries" -}}
  {{- $key := . -}}
  {{- $rule := .rule -}}
  {{- $items := .rule.items | default "map" -}}
  {{- $byName := and (kindIs "map" .given) (eq $rule.kind "named") -}}
  {{- $path := ternary "%s.%s" "%s[%d]" (kindIs "map" .given) -}}
  {{- range $at, $entry := .given -}}
    {{- if not (kindIs "invalid" $entry) -}}
      {{- $isScalar := not (or (kindIs "map" $entry) (kindIs "slice" $entry)) -}}
      {{- $text := and (or $rule.scalar (eq $items "text")) (or (and (kindIs "map" $entry) $entry.value) $entry) -}}
      {{- if kindIs "float64" $text -}}
        {{- include "argocd.values.lostDigits" (list (set (pick $key "walk" "rule") "path" (printf $path $key.path $at)) $text) -}}
      {{- end -}}
      {{- if and $isScalar $rule.scalar (or $byName (eq $rule.kind "list")) }}{{ $entry = dict $rule.scalar (include "argocd.text" $entry) }}{{ end -}}
      {{- $problem := "" -}}
      {{- if eq $items "text" -}}
        {{- if not $isScalar }}{{ $problem = "must be text. Put it in quotes if it holds a colon or a bracket" }}{{ end -}}
        {{- $entry = include "argocd.text" $entry -}}
      {{- else if kindIs "map" $entry -}}
        {{- if and $byName (has "name" $rule.id) (not $entry.name) }}{{ $entry = set (omit $entry "name") "name" $at }}{{ end -}}
        {{- range $field := $rule.id -}}
          {{- $id := index $entry $field -}}
          {{- if and $id (kindIs (ternary "map" "string" (eq $field "patch")) $id) -}}
          {{- else if or $id (kindIs "bool" $id) -}}
            {{- $problem = printf "has a %s that is not %s" $field (ternary "a map. Write it as it stands in the object" "text. Put it in quotes" (eq $field "patch")) -}}
          {{- else if not (kindIs "map" $id | and (eq $field "patch")) -}}
            {{- $problem = printf "has no %s. Each entry needs %s" $field (join " and " $rule.id) -}}
          {{- end -}}
        {{- end -}}
        {{- if and $entry.env (eq $items "map") -}}
          {{- $env := dict "walk" $key.walk "rule" (dict "kind" "named" "id" (list "name") "scalar" "value") "path" (printf $path $key.path $at | printf "%s.env") "given" $entry.env "off" $key.off -}}
          {{- include "argocd.values.list" $env -}}
          {{- $entry = set (omit $entry) "env" $env.value -}}
        {{- end -}}
      {{- else if not (and (eq $items "object") (kindIs "string" $entry)) -}}
        {{- $problem = print "must be a map" (ternary "" (print " with " (join " and " $rule.id)) (empty $rule.id)) -}}
      {{- end -}}
      {{- if $problem -}}
        {{- include "argocd.values.refuse" (list (set (pick $key "walk" "rule" "off") "path" (printf $path $key.path $at)) $problem) -}}
      {{- else -}}
        {{- toJson $entry }},
      {{- end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}

{{/*
Gives Kubernetes' fields, in JSON, the types that its API demands: `runAsUser: "999"` loses its quotes, and the `value: true`
of a variable or a toleration gains them. Maps of users' own text, such as matchLabels, are stepped over.
*/}}
{{- define "argocd.values.retyped" -}}
  {{- $ownText := `"(?:matchLabels|labels|annotations|volumeAttributes|options|nodeSelector)":\{[^{}]*\}` -}}
  {{- $typed := "runAs(?:User|Group|NonRoot)|fsGroup|readOnly(?:RootFilesystem)?|allowPrivilegeEscalation|privileged|optional|defaultMode|containerPort|port|number|weight|max(?:Skew|Surge|Unavailable)|minDomains|averageUtilization|\\w+Threshold|(?:toleration|period|timeout|initialDelay|stabilizationWindow|expiration)Seconds" -}}
  {{- $json := regexReplaceAll (printf `(%s)|("(?:%s)":)"(true|false|0|[1-9]\d*)"` $ownText $typed) . "$1$2$3" -}}
  {{- $text := `("(?:name|key|operator|tolerationSeconds)":(?:"[^"]*"|\d+),"value":|"(?:values|args|command)":\[(?:"(?:[^"\\]|\\.)*",)*)(true|false|-?\d[\d.]*)([,}\]])` -}}
  {{- $json = regexReplaceAll $text $json `$1"$2"$3` -}}
  {{- /* One pass quotes one entry of each list. */ -}}
  {{- if eq $json . }}{{ $json }}{{ else }}{{ include "argocd.values.retyped" $json }}{{ end -}}
{{- end -}}
