{{/*
Sets .argocd.bootstrapObjects to a list of (dict key object [isImplied]), each object with its API version and
namespace. One that is implied is the chart's own.
*/}}
{{- define "argocd.model.bootstrap" }}
  {{- $model := .argocd }}
  {{- $entries := list }}
  {{- $hasDefaultProject := or $model.values.server.enabled $model.values.closeDefaultProject }}
  {{- range $place, $given := $model.values.bootstrap.objects }}
    {{- $key := printf "bootstrap.objects[%d]" $place }}
    {{- $object := dict }}
    {{- if kindIs "map" $given }}{{ $object = deepCopy $given }}{{ else }}{{ $object = fromYaml $given }}{{ end }}
    {{- $meta := ternary $object.metadata dict (kindIs "map" $object.metadata) }}
    {{- $isOurKind := has $object.kind (list "Application" "ApplicationSet" "AppProject") }}

    {{- if or $object.Error (and (kindIs "string" $given) (regexMatch `(?m)^\w[\s\S]*^---\s+\S` $given)) }}
      {{- include "argocd.refuse" (dict "root" $ "key" $key
        "problem" "is not the YAML of one object"
        "remedy" "Write it as a map, with an entry for each object") }}
    {{- else if not (and $isOurKind (has $object.apiVersion (list nil "argoproj.io/v1alpha1"))) }}
      {{- include "argocd.refuse" (dict "root" $ "key" $key
        "problem" "is not an Application, ApplicationSet or AppProject of argoproj.io/v1alpha1"
        "remedy" "Correct its kind and apiVersion, or move it to rawObjects") }}
    {{- else if not (and (include "argocd.text" $meta.name) (kindIs "map" $object.spec)) }}
      {{- include "argocd.refuse" (dict "root" $ "key" $key
        "problem" "is not a whole object"
        "remedy" "Give it metadata.name and spec") }}
    {{- else if not (and (kindIs "map" (or $meta.labels dict)) (kindIs "map" (or $meta.annotations dict))) }}
      {{- include "argocd.refuse" (dict "root" $ "key" (print $key ".metadata")
        "finding" "labels and annotations must be maps"
        "remedy" "Write each entry as `key: value`") }}
    {{- else }}
      {{- $_ := set $object "apiVersion" "argoproj.io/v1alpha1" }}
      {{- $_ := set $meta "name" (include "argocd.text" $meta.name) }}
      {{- $_ := set $meta "namespace" (include "argocd.text" $meta.namespace | default $model.namespace) }}
      {{- include "argocd.text.convert" (dict "parent" $meta "field" "labels") }}
      {{- include "argocd.text.convert" (dict "parent" $meta "field" "annotations") }}
      {{- $entries = append $entries (dict "key" $key "object" $object) }}
      {{- if and (eq $object.kind "AppProject") (eq $meta.name "default") (eq $meta.namespace $model.namespace) }}
        {{- $hasDefaultProject = true }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- /* It is the server that otherwise makes this project. */}}
  {{- if not $hasDefaultProject }}
    {{- $project := include "argocd.model.defaultProject" $model.namespace | fromYaml }}
    {{- $entries = append $entries (dict "key" "server.enabled" "object" $project "isImplied" true) }}
  {{- end }}
  {{- $_ := set $model "bootstrapObjects" $entries }}
{{- end }}

{{- define "argocd.model.defaultProject" }}
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: default
  namespace: {{ toJson . }}
spec:
  sourceRepos: ["*"]
  destinations: [{server: "*", namespace: "*"}]
  clusterResourceWhitelist: [{group: "*", kind: "*"}]
{{- end }}

{{/* Takes the root context. Not empty if one of those objects is an Application that takes Helm's fields over. */}}
{{- define "argocd.managesItself" }}
  {{- range .argocd.bootstrapObjects }}
    {{- $annotations := .object.metadata.annotations | default dict }}
    {{- if hasKey $annotations "argocd.argoproj.io/client-side-apply-migration-manager" }}true{{ end }}
  {{- end }}
{{- end }}

{{/* Takes the root context: a line for each entry that differs from the object that was once made of it. */}}
{{- define "argocd.bootstrap.differences" }}
  {{- range $entry := .argocd.bootstrapObjects }}
    {{- with $live := get $.argocd.live.bootstrapped .key }}
      {{- $fields := list }}
      {{- range $field := keys $entry.object.spec ($live.spec | default dict) | uniq | sortAlpha }}
        {{- $given := include "argocd.leaves" (dict "path" "" "value" (index $entry.object.spec $field)) }}
        {{- if ne $given (include "argocd.leaves" (dict "path" "" "value" (dig "spec" $field nil $live))) }}
          {{- $fields = append $fields (print "spec." $field) }}
        {{- end }}
      {{- end }}
      {{- with $fields }}
        {{- printf "%s, the %s %s: %s\n" $entry.key $live.kind $live.metadata.name (join ", " .) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict path value): a line for each field that is set. Argo CD leaves out those that are empty or false. */}}
{{- define "argocd.leaves" }}
  {{- if eq (kindOf .value) "map" "slice" }}
    {{- range $step, $child := .value }}
      {{- include "argocd.leaves" (dict "path" (printf "%s.%v" $.path $step) "value" $child) }}
    {{- end }}
  {{- else if .value }}
    {{- println .path (toJson .value) }}
  {{- end }}
{{- end }}
