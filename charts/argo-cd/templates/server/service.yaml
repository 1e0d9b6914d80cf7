{{- include "argocd.print" (dict "root" . "objects" (list "server/service")) }}

{{- define "argocd.build.server.service" }}
  {{- include "argocd.object" (dict "component" . "target" "service" "manifest" (include "argocd.server.service" .)) }}
{{- end }}

{{- define "argocd.server.service" }}
{{- $service := .values.service }}
apiVersion: v1
kind: Service
metadata: {{ pick $service "labels" "annotations" | toJson }}
spec:
  {{- include "argocd.optionalFields" (pick $service "type" "externalIPs" "sessionAffinity") | nindent 2 }}
  {{- if eq $service.type "NodePort" "LoadBalancer" }}
  {{- include "argocd.optionalFields" (pick $service "externalTrafficPolicy") | nindent 2 }}
  {{- end }}
  {{- if eq $service.type "LoadBalancer" }}
  {{- include "argocd.optionalFields" (pick $service
    "loadBalancerClass" "loadBalancerIP" "loadBalancerSourceRanges") | nindent 2 }}
  {{- end }}
  selector: {{ toJson .selector }}
  {{- include "argocd.service.ipFamilies" . | nindent 2 }}
  ports:
    - name: {{ toJson $service.servicePortHttpName }}
      port: {{ toJson $service.servicePortHttp }}
      targetPort: {{ toJson .values.containerPorts.server }}
      {{- if eq $service.type "NodePort" }}
      {{- include "argocd.optionalFields" (dict "nodePort" $service.nodePortHttp) | nindent 6 }}
      {{- end }}
    - name: {{ toJson $service.servicePortHttpsName }}
      port: {{ toJson $service.servicePortHttps }}
      targetPort: {{ toJson .values.containerPorts.server }}
      {{- if eq $service.type "NodePort" }}
      {{- include "argocd.optionalFields" (dict "nodePort" $service.nodePortHttps) | nindent 6 }}
      {{- end }}
      {{- with $service.servicePortHttpsAppProtocol }}
      appProtocol: {{ toJson . }}
      {{- end }}
    {{- if include "argocd.server.hasHttp2Port" . }}
    - name: {{ toJson $service.servicePortHttp2Name }}
      port: {{ toJson $service.servicePortHttp2 }}
      targetPort: {{ toJson .values.containerPorts.server }}
      {{- with $service.servicePortHttp2AppProtocol }}
      appProtocol: {{ toJson . }}
      {{- end }}
    {{- end }}
{{- end }}
