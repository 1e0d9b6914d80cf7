{{- include "argocd.print" (dict "root" . "objects" (list "server/networkPolicy")) }}

{{- define "argocd.build.server.networkPolicy" }}
  {{- if .values.networkPolicy.create }}
    {{- $rules := include "argocd.server.ingressRules" . }}
    {{- $manifest := include "argocd.networkPolicy.withRules" (dict "component" . "rules" $rules) }}
    {{- include "argocd.object" (dict "component" . "target" "networkPolicy" "manifest" $manifest) }}
  {{- end }}
{{- end }}

{{- /* The server is the front door, so everyone gets in. Only its metrics may be for fewer. */}}
{{- define "argocd.server.ingressRules" }}
{{- if .argocd.values.global.networkPolicy.metricsNamespaceSelector }}
- ports:
    - port: {{ toJson .ports.server }}
    {{- include "argocd.networkPolicy.meshPort" . | nindent 4 }}
    {{- range .values.extraContainers }}
    {{- range .ports }}
    - {port: {{ toJson .containerPort }}, protocol: {{ .protocol | default "TCP" | toJson }}}
    {{- end }}
    {{- end }}
{{- include "argocd.networkPolicy.metricsRule" . }}
{{- else }}
- {}
{{- end }}
{{- end }}
