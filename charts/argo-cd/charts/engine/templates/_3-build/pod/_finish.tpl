{{/* (dict component pod sizingRows), after the patches: fills in what nobody has set, and makes text of texts. */}}
{{- define "argocd.pod.finish" }}
  {{- $spec := .pod.spec }}
  {{- include "argocd.finishMetadata" .pod.metadata }}
  {{- $isRoot := eq (include "argocd.text" ($spec.securityContext).runAsUser) "0" }}
  {{- range $container := concat $spec.containers ($spec.initContainers | default list) }}
    {{- include "argocd.container.makeTexts" $container }}
    {{- /* The kubelet would not start these under root, which they forbid. They need none. */}}
    {{- $own := $container.securityContext | default dict }}
    {{- $needsNoRoot := or $.component.traits.isHook (eq (toString $container.name) "secret-init") }}
    {{- if and $isRoot $needsNoRoot $own.runAsNonRoot (not $own.runAsUser) }}
      {{- $_ := set $own "runAsUser" 999 }}
    {{- end }}
    {{- with get $.sizingRows (toString $container.name) }}
      {{- include "argocd.sizing.container" (dict "component" $.component "container" $container "row" .) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes a container. What has the wrong shape is left for the checks to find. */}}
{{- define "argocd.container.makeTexts" }}
  {{- range $field, $list := pick . "command" "args" }}
    {{- if and $list (kindIs "slice" $list) }}
      {{- $texts := list }}
      {{- range $list }}{{ $texts = append $texts (include "argocd.text" .) }}{{ end }}
      {{- $_ := set $ $field $texts }}
    {{- end }}
  {{- end }}
  {{- range and (kindIs "slice" .env) .env | default list }}
    {{- if and (kindIs "map" .) (hasKey . "value") (not (kindIs "string" .value)) }}
      {{- $_ := set . "value" (include "argocd.text" .value) }}
    {{- end }}
  {{- end }}
{{- end }}
