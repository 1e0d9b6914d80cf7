{{- include "argocd.render" (list . "redis-ha" "argocd.redisHA.service") }}
{{- with $server := get .argocd.components "redis-ha" }}
  {{- range $ordinal, $_ := .names.members }}
    {{- $_ := set $server "ordinal" $ordinal }}
    {{- include "argocd.render" (list $ "redis-ha" "argocd.redisHA.announceService") }}
  {{- end }}
{{- end }}
{{- include "argocd.render" (list . "redis-ha.haproxy" "argocd.haproxy.service") }}

{{- define "argocd.redisHA.service" }}
apiVersion: v1
kind: Service
metadata:
  name: {{ toJson .names.base }}
  {{- if .exportsMetrics }}
  {{- include "argocd.metrics.metadata" (list . 9121) | nindent 2 }}
  {{- end }}
spec:
  clusterIP: None
  {{- include "argocd.service.spec" . | nindent 2 }}
  ports:
    - {name: tcp-server, port: 6379, targetPort: redis}
    - {name: tcp-sentinel, port: 26379, targetPort: sentinel}
    {{- if .exportsMetrics }}
    - {name: {{ .values.metrics.service.portName }}, port: 9121, targetPort: metrics}
    {{- end }}
{{- end }}

{{- /*
One address for each pod that outlives it. Sentinel then keeps no stale members, and needs no DNS, on which it would block.
It stays single-stack, as a member is known by exactly one address.
*/}}
{{- define "argocd.redisHA.announceService" }}
apiVersion: v1
kind: Service
metadata:
  name: {{ index .names.members .ordinal | toJson }}
spec:
  publishNotReadyAddresses: true
  selector: {{ set (omit .selector) "statefulset.kubernetes.io/pod-name" (print .fullname "-" .ordinal) | toJson }}
  ports:
    - {name: tcp-server, port: 6379, targetPort: redis}
    - {name: tcp-sentinel, port: 26379, targetPort: sentinel}
{{- end }}

{{- define "argocd.haproxy.service" }}
apiVersion: v1
kind: Service
{{- if .exportsMetrics }}
metadata:
  {{- include "argocd.metrics.metadata" (list . 9101) | nindent 2 }}
{{- end }}
spec:
  {{- include "argocd.service.spec" . | nindent 2 }}
  {{- if semverCompare ">=1.34.0-0" .argocd.kubeVersion }}
  {{- /* Kubernetes takes most of a minute to stop sending connections to a lost node. */}}
  trafficDistribution: PreferSameNode
  {{- end }}
  ports:
    - {name: tcp-haproxy, port: 6379, targetPort: redis}
    {{- if .exportsMetrics }}
    - {name: {{ .values.metrics.service.portName }}, port: 9101, targetPort: metrics}
    {{- end }}
{{- end }}
