{{/*
Prints a ConfigMap or Secret of Argo CD's own, from a dict of:
  root, kind, name, data
  key         the values key that it comes from
  values      optional: a section with annotations
  component   optional: the values key of the component that it is labelled with
  labels      optional
An empty Secret has no `data` field: Helm would wipe what the server has stored there on the next rollback.
*/}}
{{- define "argocd.config" }}
  {{- $owner := get .root.argocd.components (.component | default "") | default dict }}
  {{- $labels := include "argocd.labels" (dict "context" .root "name" (trimPrefix "argocd-" .name) "component" ($owner.values).name) | fromJson }}
  {{- include "argocd.text.into" (list $labels .labels) }}
  {{- $object := dict "apiVersion" "v1" "kind" .kind "metadata" (dict "name" .name "labels" $labels "annotations" (.values).annotations) }}
  {{- if eq .kind "Secret" }}{{ $_ := set (set $object "type" "Opaque") "stringData" .data }}{{ else }}{{ $_ := set $object "data" .data }}{{ end }}
  {{- include "argocd.emit" (list .root .key $object) }}
{{- end }}

{{/*
(dict into from prefix stop): copies a map's entries, with nested maps as dotted keys, which is what `--set a.b=c` makes.
They win over a dotted key of the same name, which may be a default. Maps stay whole at keys that match `stop`, if given.
*/}}
{{- define "argocd.config.flatten" }}
  {{- $nested := dict }}
  {{- range $key, $value := .from }}
    {{- $path := print ($.prefix | default "") $key }}
    {{- $_ := set (ternary $nested $.into (and (kindIs "map" $value) (not (and $.stop (regexMatch $.stop $path))))) $path $value }}
  {{- end }}
  {{- range $path, $map := $nested }}{{ include "argocd.config.flatten" (dict "into" $.into "from" $map "prefix" (print $path ".") "stop" $.stop) }}{{ end }}
{{- end }}
