{{/* (dict component values kind backend [name]): an HTTPRoute or GRPCRoute whose rules lead to that backend. */}}
{{- define "argocd.gateway.route" }}
{{- $listenerSet := and .component.values.listenerset.enabled (list (dict "group" "gateway.networking.k8s.io" "kind" "ListenerSet" "name" .component.fullname)) }}
apiVersion: gateway.networking.k8s.io/v1
kind: {{ .kind }}
metadata: {name: {{ toJson .name }}}
spec:
  {{- include "argocd.fields" (dict "parentRefs" (or .values.parentRefs $listenerSet nil) "hostnames" .values.hostnames) | indent 2 }}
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
  {{- $backend := dict "group" "" "kind" "Service" "name" (first .).fullname "port" (last .) "weight" 1 }}
  {{- include "argocd.gateway.route" (dict "component" (first .) "values" (first .).values.httproute "kind" "HTTPRoute" "backend" $backend) }}
{{- end }}

{{- define "argocd.listenerset" }}
apiVersion: gateway.networking.k8s.io/v1
kind: ListenerSet
spec: {{ pick .values.listenerset "parentRef" "listeners" | toJson }}
{{- end }}
