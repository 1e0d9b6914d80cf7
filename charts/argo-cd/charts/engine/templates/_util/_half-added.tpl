{{/*
A component that is half added would otherwise render nothing, in silence. These helpers take the root context. Their
errors are for whoever edits the chart: no values can cause them.
*/}}

{{/* The values, files/traits.yaml and files/sizing.yaml must know the same components. */}}
{{- define "argocd.halfAdded.tables" }}
  {{- $traits := .argocd.traits }}
  {{- with $traits.Error }}{{ fail (print "files/traits.yaml cannot be read: " .) }}{{ end }}
  {{- $files := .Subcharts.engine.Files }}
  {{- $defaults := ($files.Get "files/keys.json" | fromJson).defaults }}
  {{- range $key, $section := $defaults }}
    {{- $isComponent := and (kindIs "map" $section) (pick $section "patches" "extraContainers") }}
    {{- if and $isComponent (not (hasKey $traits $key)) }}
      {{- include "argocd.halfAdded" (dict "key" $key "lacks" "row in files/traits.yaml") }}
    {{- end }}
  {{- end }}

  {{- $sizes := ($files.Get "files/sizing.yaml" | fromYaml).containers }}
  {{- range $key, $row := $traits }}
    {{- if not (hasKey $defaults (splitList "." $key | first)) }}
      {{- include "argocd.halfAdded" (dict "key" $key
        "lacks" "section in values.yaml, or `make generate` has not run") }}
    {{- else if not (or ($row).isHook (hasKey $sizes $key)) }}
      {{- include "argocd.halfAdded" (dict "key" $key "lacks" "size in files/sizing.yaml") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Every row must have reached the model. Redis HA is there only while it is on. */}}
{{- define "argocd.halfAdded.model" }}
  {{- range $key, $row := .argocd.traits }}
    {{- if or (hasKey $.argocd.components $key) ($row).ofRedisHA }}{{ continue }}{{ end }}
    {{- if or ($row).isHook ($row).ownModel }}
      {{- include "argocd.halfAdded" (dict "key" $key "lacks" "helper in _2-model that adds it to the model") }}
    {{- end }}
    {{- include "argocd.halfAdded" (dict "key" $key "lacks" "entry in _component-keys.tpl: run `make generate`") }}
  {{- end }}
{{- end }}

{{- define "argocd.halfAdded.workloads" }}
  {{- range $key, $component := .argocd.components }}
    {{- if and .enabled (not .traits.isHook) (not (dig $key "workload" nil $.argocd.built.objects)) }}
      {{- include "argocd.halfAdded" (dict "key" $key
        "lacks" "builder of the target `workload` that _3-build/_build.tpl calls") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict key lacks) */}}
{{- define "argocd.halfAdded" }}
  {{- fail (printf "the component %s is half added: it has no %s" .key .lacks) }}
{{- end }}
