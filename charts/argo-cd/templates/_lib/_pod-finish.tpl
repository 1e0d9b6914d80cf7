{{/* (list component object), after patches: makes text of what Kubernetes takes only as text, and checks the containers. */}}
{{- define "argocd.pod.finish" }}
  {{- $component := first . }}
  {{- $object := last . }}
  {{- $pod := $object.spec.template | default $object }}
  {{- include "argocd.limits.metadata" (list (set (set (pick $component "argocd" "key") "kind" "the pods of") "name" $component.fullname) $pod.metadata) }}
  {{- $volumes := dict }}
  {{- range $pod.spec.volumes }}{{ $_ := set $volumes (toString .name) true }}{{ end }}
  {{- range $object.spec.volumeClaimTemplates }}{{ $_ := set $volumes (toString (.metadata).name) true }}{{ end }}
  {{- $names := dict }}
  {{- range $container := concat ($pod.spec.containers | default list) ($pod.spec.initContainers | default list) }}
    {{- include "argocd.refuse.when" (list $component (hasKey $names (toString .name))
      (printf ": two containers are named %q. Rename the one in extraContainers or initContainers; to change one of the chart's, use %s.patches." .name $component.key)) }}
    {{- include "argocd.warn.when" (list $component (not .image) (printf ": the container %q has no image, so Kubernetes will refuse it. Give it one." .name)) }}
    {{- $_ := set $names (toString .name) true }}
    {{- range $field, $list := pick . "command" "args" "env" "volumeMounts" }}
      {{- if $list }}{{ include "argocd.pod.finish.list" (dict "component" $component "container" $container "field" $field "list" $list "volumes" $volumes) }}{{ end }}
    {{- end }}
  {{- end }}
  {{- with $component.wiredText }}{{ include "argocd.pod.add" (list (first $pod.spec.containers) "env" (list .) false) }}{{ end }}
{{- end }}

{{- define "argocd.pod.finish.list" }}
  {{- if not (kindIs "slice" .list) }}
    {{- include "argocd.refuse" (list .component (printf ": the %s of the container %q is not a list. Write it as one." .field .container.name)) }}
  {{- else if eq .field "command" "args" }}
    {{- $texts := list }}
    {{- range .list }}{{ $texts = append $texts (include "argocd.text" .) }}{{ end }}
    {{- $_ := set .container .field $texts }}
  {{- else }}
    {{- range .list }}
      {{- if not (kindIs "map" .) }}
        {{- include "argocd.refuse" (list $.component (printf ": an entry in the %s of the container %q is not a map. Write it as one, with a name." $.field $.container.name)) }}
      {{- else if and (hasKey . "value") (not (kindIs "string" .value)) }}
        {{- $_ := set . "value" (include "argocd.text" .value) }}
      {{- else if and (eq $.field "volumeMounts") (not (hasKey $.volumes (toString .name))) }}
        {{- include "argocd.warn" (list $.component (printf ".volumes has no %q, which the container %q mounts, so Kubernetes will refuse the pod. Add it." .name $.container.name)) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
