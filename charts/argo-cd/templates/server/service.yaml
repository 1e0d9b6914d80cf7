{{- include "argocd.render" (list . "server" "argocd.server.service") }}

{{- define "argocd.server.service" }}
{{- $service := .values.service }}
{{- $target := toJson .values.containerPorts.server }}
{{- $nodePorts := eq $service.type "NodePort" }}
apiVersion: v1
kind: Service
spec:
  {{- include "argocd.service.spec" . | nindent 2 }}
  {{- include "argocd.fields" (pick $service "type" "externalIPs" "sessionAffinity") | indent 2 }}
  {{- if has $service.type (list "NodePort" "LoadBalancer") }}
  {{- include "argocd.fields" (pick $service "externalTrafficPolicy") | indent 2 }}
  {{- end }}
  {{- if eq $service.type "LoadBalancer" }}
  {{- include "argocd.fields" (pick $service "loadBalancerClass" "loadBalancerIP" "loadBalancerSourceRanges") | indent 2 }}
  {{- end }}
  ports:
    - name: {{ toJson $service.servicePortHttpName }}
      port: {{ toJson $service.servicePortHttp }}
      targetPort: {{ $target }}
      {{- include "argocd.fields" (dict "nodePort" (ternary $service.nodePortHttp nil $nodePorts)) | indent 6 }}
    - name: {{ toJson $service.servicePortHttpsName }}
      port: {{ toJson $service.servicePortHttps }}
      targetPort: {{ $target }}
      {{- include "argocd.fields" (dict "nodePort" (ternary $service.nodePortHttps nil $nodePorts) "appProtocol" $service.servicePortHttpsAppProtocol) | indent 6 }}
    {{- with include "argocd.server.http2Port" . }}
    - {name: {{ toJson $service.servicePortHttp2Name }}, port: {{ . }}, targetPort: {{ $target }}, appProtocol: kubernetes.io/h2c}
    {{- end }}
{{- end }}
