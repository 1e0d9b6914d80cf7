{{- include "argocd.init" . }}
{{- $server := .argocd.components.server }}
{{- if and $server.enabled $server.values.networkPolicy.create }}
  {{- $rules := include "argocd.server.ingressRules" $server }}
  {{- $manifest := include "argocd.networkPolicy.withRules" (dict "component" $server "rules" $rules) }}
  {{- include "argocd.object" (dict "component" $server "target" "networkPolicy" "manifest" $manifest) }}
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
