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
  {{- range $key, $id := ternary (pick $context "runAsUser" "runAsGroup" "fsGroup") dict (first .).argocd.values.openshift.enabled }}
    {{- if eq (int $id) 99 999 1000 1001 }}{{ $_ := unset $context $key }}{{ end }}
  {{- end }}
  {{- toJson $context }}
{{- end }}

{{/* (list values handler): the lines of the probes that a section enables. An HTTP handler takes its path from them. */}}
{{- define "argocd.probes" }}
  {{- $handler := last . }}
  {{- range $name, $probe := pick (first .) "readinessProbe" "livenessProbe" "startupProbe" }}
    {{- if $probe.enabled }}
{{ $name }}:
      {{- with $handler.httpGet }}
  httpGet:
        {{- include "argocd.fields" (dict "path" ($probe.httpPath | default .path) "port" ($probe.httpPort | default .port) "scheme" $probe.httpScheme) | indent 4 }}
      {{- end }}
      {{- include "argocd.fields" (omit $handler "httpGet") | indent 2 }}
      {{- include "argocd.fields" (pick $probe "initialDelaySeconds" "periodSeconds" "timeoutSeconds" "successThreshold" "failureThreshold") | indent 2 }}
    {{- end }}
  {{- end }}
{{- end }}
