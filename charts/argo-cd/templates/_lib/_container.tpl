{{/* (list $ values): the lines that every container has, from a section's image, resources and containerSecurityContext. */}}
{{- define "argocd.container" }}
  {{- $root := first . }}
  {{- $values := last . }}
  {{- include "argocd.fields" (dict
    "image" (include "argocd.image" (list $root $values.image))
    "imagePullPolicy" ($values.image.imagePullPolicy | default $root.argocd.values.global.image.imagePullPolicy)
    "resources" $values.resources
    "securityContext" (include "argocd.securityContext" (list $root $values.containerSecurityContext) | fromJson)) | trim }}
{{- end }}

{{/* (list $ context) as JSON. OpenShift assigns the IDs itself, and refuses the ones that the chart's images need elsewhere. */}}
{{- define "argocd.securityContext" }}
  {{- $context := omit (last . | default dict) }}
  {{- if (first .).argocd.values.openshift.enabled }}
    {{- range $key, $id := pick $context "runAsUser" "runAsGroup" "fsGroup" }}
      {{- if has (int $id) (list 99 999 1000 1001) }}{{ $_ := unset $context $key }}{{ end }}
    {{- end }}
  {{- end }}
  {{- toJson $context }}
{{- end }}

{{/* (list values handler): the lines of the probes that a section enables. An HTTP handler takes its path from them. */}}
{{- define "argocd.probes" }}
  {{- $handler := last . }}
  {{- range $name, $probe := pick (first .) "readinessProbe" "livenessProbe" "startupProbe" }}
    {{- if $probe.enabled }}
{{ $name }}:
      {{- if $handler.httpGet }}
  httpGet:
        {{- include "argocd.fields" (dict "path" ($probe.httpPath | default $handler.httpGet.path) "port" ($probe.httpPort | default $handler.httpGet.port) "scheme" $probe.httpScheme) | indent 4 }}
      {{- else }}
        {{- include "argocd.fields" $handler | indent 2 }}
      {{- end }}
      {{- include "argocd.fields" (pick $probe "initialDelaySeconds" "periodSeconds" "timeoutSeconds" "successThreshold" "failureThreshold") | indent 2 }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (list component prefix): the flags for a component's own logLevel and logFormat. Its key in configs.params beats them. */}}
{{- define "argocd.logFlags" }}
  {{- $component := first . }}
  {{- range $option := list "level" "format" }}
    {{- $name := print "log" (title $option) }}
    {{- $key := printf "%s.log.%s" (last $) $option }}
    {{- with get $component.values $name }}
      {{- if not (hasKey $component.root.argocd.givenParams $key) }}
- {{ printf "--log%s=%s" $option . | toJson }}
      {{- else if ne . (get $component.root.argocd.params $key) }}
        {{- include "argocd.warn" (list $component.root (printf "%s.%s: configs.params.%q wins over it. Remove one of them." $component.key $name $key)) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
