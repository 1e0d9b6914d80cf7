{{/* (list component template), after patches: numbers and booleans become text where Kubernetes takes only text. */}}
{{- define "argocd.pod.finish" }}
  {{- $component := first . }}
  {{- $pod := last . }}
  {{- include "argocd.emit.text" (list $pod.metadata "labels" "annotations") }}
  {{- include "argocd.limits.metadata" (list (dict "root" $component.root "source" $component.key "kind" "the pods of" "name" $component.fullname) $pod.metadata) }}
  {{- $names := dict }}
  {{- range $container := concat ($pod.spec.containers | default list) ($pod.spec.initContainers | default list) }}
    {{- if hasKey $names (toString .name) }}
      {{- include "argocd.refuse" (list $component.root (printf "%s: two containers are named %q. Rename the one in extraContainers or initContainers; to change one of the chart's, use %s.patches." $component.key .name $component.key)) }}
    {{- end }}
    {{- $_ := set $names (toString .name) true }}
    {{- range $field, $list := pick . "command" "args" "env" }}
      {{- if not $list }}
      {{- else if not (kindIs "slice" $list) }}
        {{- include "argocd.refuse" (list $component.root (printf "%s: the %s of the container %q is not a list. Write it as one." $component.key $field $container.name)) }}
      {{- else if eq $field "env" }}
        {{- range $list }}
          {{- if not (kindIs "map" .) }}
            {{- include "argocd.refuse" (list $component.root (printf "%s: an env entry of the container %q is not a map. Write it as {name, value}." $component.key $container.name)) }}
          {{- else if and (hasKey . "value") (not (kindIs "string" .value)) }}
            {{- $_ := set . "value" (include "argocd.text" .value) }}
          {{- end }}
        {{- end }}
      {{- else }}
        {{- $texts := list }}
        {{- range $list }}{{ $texts = append $texts (include "argocd.text" .) }}{{ end }}
        {{- $_ := set $container $field $texts }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
