{{/*
(list $ <component's values key> <template>...): prints each template's manifest, if it has one, as a finished object.
A template's last word is its patch target. If the component's values have a section of that name, such as `pdb`,
its `enabled` or `create` switches the object, and its labels and annotations go on it.
*/}}
{{- define "argocd.render" }}
  {{- include "argocd.init" (first .) }}
  {{- $component := index (first .).argocd.components (index . 1) }}
  {{- range $template := ternary list (slice . 2) (not ($component).enabled) }}
    {{- $target := splitList "." $template | last }}
    {{- $section := get $component.values $target | default dict }}
    {{- with and (dig "enabled" (dig "create" true $section) $section) (include $template $component | trim) }}
      {{- $manifest := include "argocd.yaml.escape" . }}
      {{- $_ := set $component.targets $target true }}
      {{- /* It is parsed only if it has metadata, a pod or data, or something is to be laid over it. */}}
      {{- if or (contains "\nmetadata:" .) (eq $target "workload" "configMap") $section.labels $section.annotations $component.annotations $component.values.patches }}
        {{- $object := fromYaml $manifest }}
        {{- with $object.Error }}{{ fail (printf "chart bug: %s is not valid YAML: %s" $template .) }}{{ end }}
        {{- include "argocd.render.object" (dict "component" $component "object" $object "target" $target "section" $section) }}
      {{- else }}
        {{- include "argocd.emit.asWritten" (list $component $manifest) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Lays over a manifest the component's name and labels, the pod options and the user's patches. */}}
{{- define "argocd.render.object" }}
  {{- $component := .component }}
  {{- $object := .object }}
  {{- $own := $object.metadata | default dict }}
  {{- $meta := dict "name" ($own.name | default $component.fullname) "namespace" ($own.namespace | default $component.namespace) "labels" (omit $component.labels) "annotations" dict }}
  {{- with list $own.labels .section.labels | compact }}{{ include "argocd.text.into" (prepend . $meta.labels) }}{{ end }}
  {{- with list $component.annotations $own.annotations .section.annotations | compact }}{{ include "argocd.text.into" (prepend . $meta.annotations) }}{{ end }}
  {{- $_ := set $object "metadata" $meta }}

  {{- $hasPod := eq $object.kind "Deployment" "StatefulSet" "Job" "Pod" }}
  {{- if eq $object.kind "Deployment" "StatefulSet" }}{{ include "argocd.workload" (list $component $object) }}{{ end }}
  {{- if $hasPod }}{{ include "argocd.pod" (list $component ($object.spec.template | default $object)) }}{{ end }}
  {{- range $component.values.patches }}
    {{- if eq .target $.target }}{{ include "argocd.patch" (list $component $object .patch) }}{{ end }}
  {{- end }}
  {{- if $hasPod }}{{ include "argocd.pod.finish" (list $component $object) }}{{ end }}
  {{- include "argocd.emit" (list $component.root $component.key $object) }}
{{- end }}

{{/* (list component object patch) */}}
{{- define "argocd.patch" }}
  {{- $object := index . 1 }}
  {{- $blame := dict "argocd" (first .).argocd "key" (print (first .).key ".patches") }}
  {{- include "argocd.refuse.when" (list $blame (ne (dig "kind" $object.kind (last .) | toString) $object.kind)
    (printf ": a patch cannot change the kind of a %s. Remove kind, or correct the target." $object.kind)) }}
  {{- include "argocd.merge" (dict "into" $object "from" (omit (last .) "kind" | deepCopy) "blame" $blame) }}
{{- end }}
