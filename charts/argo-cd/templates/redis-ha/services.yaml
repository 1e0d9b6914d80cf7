{{- include "argocd.print" (dict "root" . "objects" (list
  "redis-ha/service" "redis-ha/announceService" "redis-ha.haproxy/service")) }}

{{- define "argocd.build.redisHA.services" }}
  {{- include "argocd.object" (dict "component" . "target" "service" "manifest" (include "argocd.redisHA.service" .)) }}
  {{- range $ordinal, $name := .argocd.redis.ha.members }}
    {{- $member := dict "component" $ "name" $name "ordinal" $ordinal }}
    {{- include "argocd.object" (dict "component" $ "target" "announceService"
      "manifest" (include "argocd.redisHA.announceService" $member)) }}
  {{- end }}
{{- end }}

{{- define "argocd.build.haproxy.service" }}
  {{- include "argocd.object" (dict "component" . "target" "service" "manifest" (include "argocd.haproxy.service" .)) }}
{{- end }}

{{- define "argocd.redisHA.service" }}
apiVersion: v1
kind: Service
metadata:
  name: {{ toJson .argocd.redis.ha.base }}
  {{- if .exportsMetrics }}
  {{- include "argocd.metricsMetadata" (dict "component" . "port" 9121) | nindent 2 }}
  {{- end }}
spec:
  clusterIP: None
  selector: {{ toJson .selector }}
  {{- include "argocd.service.ipFamilies" . | nindent 2 }}
  ports:
    - {name: tcp-server, port: 6379, targetPort: redis}
    - {name: tcp-sentinel, port: 26379, targetPort: sentinel}
    {{- if .exportsMetrics }}
    - {name: {{ .values.metrics.service.portName }}, port: 9121, targetPort: metrics}
    {{- end }}
{{- end }}

{{- /*
(dict component name ordinal): one address for each pod that outlives it. Sentinel then keeps no stale members, and
needs no DNS, on which it would block. It stays single-stack, as a member is known by exactly one address.
*/}}
{{- define "argocd.redisHA.announceService" }}
apiVersion: v1
kind: Service
metadata:
  name: {{ toJson .name }}
spec:
  publishNotReadyAddresses: true
  selector:
    statefulset.kubernetes.io/pod-name: {{ print .component.fullname "-" .ordinal | toJson }}
    {{- include "argocd.optionalFields" .component.selector | nindent 4 }}
  ports:
    - {name: tcp-server, port: 6379, targetPort: redis}
    - {name: tcp-sentinel, port: 26379, targetPort: sentinel}
{{- end }}

{{- define "argocd.haproxy.service" }}
apiVersion: v1
kind: Service
{{- if .exportsMetrics }}
metadata:
  {{- include "argocd.metricsMetadata" (dict "component" . "port" 9101) | nindent 2 }}
{{- end }}
spec:
  selector: {{ toJson .selector }}
  {{- include "argocd.service.ipFamilies" . | nindent 2 }}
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
