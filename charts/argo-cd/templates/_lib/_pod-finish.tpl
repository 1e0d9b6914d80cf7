{{/* (dict component pod [claims]), after patches: makes text of what Kubernetes takes only as text, and checks the containers. */}}
{{- define "argocd.pod.finish" }}
  {{- $component := .component }}
  {{- $pod := .pod }}
  {{- $volumes := dict }}
  {{- range $pod.spec.volumes }}{{ $_ := set $volumes (toString .name) true }}{{ end }}
  {{- range .claims }}{{ $_ := set $volumes (toString (.metadata).name) true }}{{ end }}
  {{- include "argocd.emit.text" (list $pod.metadata "labels" "annotations") }}
  {{- include "argocd.limits.metadata" (list (dict "root" $component.root "source" $component.key "kind" "the pods of" "name" $component.fullname) $pod.metadata) }}
  {{- $names := dict }}
  {{- range $container := concat ($pod.spec.containers | default list) ($pod.spec.initContainers | default list) }}
    {{- if hasKey $names (toString .name) }}
      {{- include "argocd.refuse" (list $component.root (printf "%s: two containers are named %q. Rename the one in extraContainers or initContainers; to change one of the chart's, use %s.patches." $component.key .name $component.key)) }}
    {{- end }}
    {{- $_ := set $names (toString .name) true }}
    {{- if not .image }}
      {{- include "argocd.warn" (list $component.root (printf "%s: the container %q has no image, so Kubernetes will refuse it. Give it one." $component.key .name)) }}
    {{- end }}
    {{- range $field, $list := pick . "command" "args" "env" "volumeMounts" }}
      {{- if not $list }}
      {{- else if not (kindIs "slice" $list) }}
        {{- include "argocd.refuse" (list $component.root (printf "%s: the %s of the container %q is not a list. Write it as one." $component.key $field $container.name)) }}
      {{- else if has $field (list "env" "volumeMounts") }}
        {{- range $list }}
          {{- if not (kindIs "map" .) }}
            {{- include "argocd.refuse" (list $component.root (printf "%s: an entry in the %s of the container %q is not a map. Write it as one, with a name." $component.key $field $container.name)) }}
          {{- else if eq $field "volumeMounts" }}
            {{- if not (hasKey $volumes (toString .name)) }}
              {{- include "argocd.warn" (list $component.root (printf "%s.volumes has no %q, which the container %q mounts, so Kubernetes will refuse the pod. Add it." $component.key .name $container.name)) }}
            {{- end }}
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
