{{/* (dict root image resources securityContext): the fields that every container has. */}}
{{- define "argocd.container" }}
{{- $securityContext := include "argocd.securityContext" (dict "root" .root "context" .securityContext) }}
image: {{ include "argocd.image" (dict "root" .root "image" .image) | toJson }}
{{- include "argocd.optionalFields" (dict
  "imagePullPolicy" (.image.imagePullPolicy | default .root.argocd.values.global.image.imagePullPolicy)
  "resources" .resources
  "securityContext" (fromJson $securityContext)) }}
{{- end }}

{{/* (dict root context) as JSON. OpenShift assigns the IDs itself, and refuses those that our images default to. */}}
{{- define "argocd.securityContext" }}
  {{- $context := .context | default dict }}
  {{- if .root.argocd.values.openshift.enabled }}
    {{- range $field, $id := pick $context "runAsUser" "runAsGroup" "fsGroup" }}
      {{- if eq (int $id) 99 999 1000 1001 }}{{ $context = omit $context $field }}{{ end }}
    {{- end }}
  {{- end }}
  {{- toJson $context }}
{{- end }}

{{/* (dict values handler): the probes that a section enables. An HTTP handler takes its path from them. */}}
{{- define "argocd.probes" }}
{{- range $name, $probe := pick .values "readinessProbe" "livenessProbe" "startupProbe" }}
{{- if $probe.enabled }}
{{ $name }}:
  {{- with $.handler.httpGet }}
  httpGet:
    path: {{ $probe.httpPath | default .path | toJson }}
    port: {{ $probe.httpPort | default .port | toJson }}
    {{- with $probe.httpScheme }}
    scheme: {{ toJson . }}
    {{- end }}
  {{- else }}
  {{- include "argocd.optionalFields" $.handler | nindent 2 }}
  {{- end }}
  {{- include "argocd.optionalFields" (pick $probe
    "initialDelaySeconds" "periodSeconds" "timeoutSeconds" "successThreshold" "failureThreshold") | nindent 2 }}
{{- end }}
{{- end }}
{{- end }}
