{{/* (dict component values kind backend [name]): an HTTPRoute or GRPCRoute whose rules lead to that backend. */}}
{{- define "argocd.gateway.route" }}
{{- $parents := .values.parentRefs }}
{{- if and (not $parents) .component.values.listenerset.enabled }}
  {{- $parents = list (dict "group" "gateway.networking.k8s.io" "kind" "ListenerSet" "name" .component.fullname) }}
{{- end }}
apiVersion: gateway.networking.k8s.io/v1
kind: {{ .kind }}
metadata:
  name: {{ toJson .name }}
  {{- include "argocd.metadata" .values | nindent 2 }}
spec:
  {{- include "argocd.fields" (dict "parentRefs" $parents "hostnames" .values.hostnames) | indent 2 }}
  rules:
    {{- range .values.rules | default (list dict) }}
    {{- $rule := omit . }}
    {{- /* The Gateway API refuses a redirect with a backend, and a gRPC method that names nothing. */}}
    {{- if not (or .backendRefs (contains `"RequestRedirect"` (toJson .filters))) }}{{ $_ := set $rule "backendRefs" (list $.backend) }}{{ end }}
    {{- if eq (toJson .matches) `[{"method":{"type":"Exact"}}]` }}{{ $_ := unset $rule "matches" }}{{ end }}
    - {{ toJson $rule }}
    {{- end }}
{{- end }}

{{/* (list component port) */}}
{{- define "argocd.gateway.httpRoute" }}
  {{- $component := first . }}
  {{- if $component.values.httproute.enabled }}
    {{- $backend := dict "group" "" "kind" "Service" "name" $component.fullname "port" (last .) "weight" 1 }}
    {{- include "argocd.gateway.route" (dict "component" $component "values" $component.values.httproute "kind" "HTTPRoute" "backend" $backend) }}
  {{- end }}
{{- end }}

{{- define "argocd.listenerset" }}
{{- with .values.listenerset }}
{{- if .enabled }}
apiVersion: gateway.networking.k8s.io/v1
kind: ListenerSet
metadata:
  {{- include "argocd.metadata" . | nindent 2 }}
spec: {{ pick . "parentRef" "listeners" | toJson }}
{{- end }}
{{- end }}
{{- end }}
