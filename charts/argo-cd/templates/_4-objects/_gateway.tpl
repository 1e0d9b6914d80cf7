{{/* (dict component values kind backend [name]): an HTTPRoute or GRPCRoute whose rules lead to that backend. */}}
{{- define "argocd.gatewayRoute" }}
apiVersion: gateway.networking.k8s.io/v1
kind: {{ .kind }}
metadata:
  name: {{ toJson .name }}
  labels: {{ toJson .values.labels }}
  annotations: {{ toJson .values.annotations }}
spec:
  {{- if .values.parentRefs }}
  parentRefs: {{ toJson .values.parentRefs }}
  {{- else if .component.values.listenerset.enabled }}
  parentRefs:
    - group: gateway.networking.k8s.io
      kind: ListenerSet
      name: {{ toJson .component.fullname }}
  {{- end }}
  {{- with .values.hostnames }}
  hostnames: {{ toJson . }}
  {{- end }}
  rules:
    {{- range .values.rules | default (list dict) }}
    {{- $rule := deepCopy . }}
    {{- /* The Gateway API refuses a redirect with a backend, and a gRPC method that names nothing. */}}
    {{- if not (or $rule.backendRefs (contains `"RequestRedirect"` (toJson $rule.filters))) }}
      {{- $_ := set $rule "backendRefs" (list $.backend) }}
    {{- end }}
    {{- if eq (toJson $rule.matches) `[{"method":{"type":"Exact"}}]` }}{{ $_ := unset $rule "matches" }}{{ end }}
    - {{ toJson $rule }}
    {{- end }}
{{- end }}

{{/* (dict component port) */}}
{{- define "argocd.httpRoute" }}
  {{- include "argocd.gatewayRoute" (dict "component" .component "values" .component.values.httproute "kind" "HTTPRoute"
    "backend" (dict "group" "" "kind" "Service" "name" .component.fullname "port" .port "weight" 1)) }}
{{- end }}

{{- define "argocd.listenerSet" }}
{{- $set := .values.listenerset }}
apiVersion: gateway.networking.k8s.io/v1
kind: ListenerSet
metadata: {{ pick $set "labels" "annotations" | toJson }}
spec:
  parentRef: {{ toJson $set.parentRef }}
  listeners: {{ toJson $set.listeners }}
{{- end }}
