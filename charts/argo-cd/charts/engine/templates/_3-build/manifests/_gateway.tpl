{{/* (dict component values kind port [name]): an HTTPRoute or GRPCRoute whose rules lead to that Service port. */}}
{{- define "argocd.gatewayRoute" }}
{{- $set := .component.values.listenerset }}
{{- $joinsSet := and $set.enabled (not .values.parentRefs) }}
{{- $hostnames := .values.hostnames }}
{{- if and $joinsSet (not $set.listeners) (not $hostnames) }}
  {{- $hostnames = include "argocd.listenerSet.host" .component | list | compact }}
{{- end }}
apiVersion: gateway.networking.k8s.io/v1
kind: {{ .kind }}
metadata:
  name: {{ toJson .name }}
  labels: {{ toJson .values.labels }}
  annotations: {{ toJson .values.annotations }}
spec:
  {{- if .values.parentRefs }}
  parentRefs: {{ include "argocd.gateway.parents" .values.parentRefs }}
  {{- else if $joinsSet }}
  parentRefs:
    - group: gateway.networking.k8s.io
      kind: ListenerSet
      name: {{ toJson .component.fullname }}
      {{- if not $set.listeners }}
      sectionName: {{ toJson $set.listenerName }}
      {{- end }}
  {{- end }}
  {{- with $hostnames }}
  hostnames: {{ toJson . }}
  {{- end }}
  rules:
    {{- range .values.rules | default (list dict) }}
    {{- $rule := deepCopy . }}
    {{- /* The Gateway API refuses a redirect with a backend, and a gRPC method that names nothing. */}}
    {{- if not (or $rule.backendRefs (contains `"RequestRedirect"` (toJson $rule.filters))) }}
      {{- $_ := set $rule "backendRefs" (list (dict "name" $.component.fullname "port" $.port)) }}
    {{- end }}
    {{- range $rule.backendRefs }}{{ include "argocd.gateway.completeBackend" . }}{{ end }}
    {{- if eq (toJson $rule.matches) `[{"method":{"type":"Exact"}}]` }}{{ $_ := unset $rule "matches" }}{{ end }}
    - {{ toJson $rule }}
    {{- end }}
{{- end }}

{{/* These two write out what the API server would add to a list, or Argo CD would see the route drift for ever. */}}
{{- define "argocd.gateway.parents" }}
  {{- $parents := deepCopy . }}
  {{- range $parents }}
    {{- $_ := set . "group" (dig "group" "gateway.networking.k8s.io" .) }}
    {{- $_ := set . "kind" (dig "kind" "Gateway" .) }}
  {{- end }}
  {{- toJson $parents }}
{{- end }}

{{- define "argocd.gateway.completeBackend" }}
  {{- range $field, $default := dict "group" "" "kind" "Service" "weight" 1 }}
    {{- $_ := set $ $field (dig $field $default $) }}
  {{- end }}
{{- end }}

{{/* (dict component port) */}}
{{- define "argocd.httpRoute" }}
  {{- include "argocd.gatewayRoute" (dict "component" .component "values" .component.values.httproute "kind" "HTTPRoute"
    "port" .port) }}
{{- end }}

{{- define "argocd.listenerSet" }}
{{- $set := .values.listenerset }}
apiVersion: gateway.networking.k8s.io/v1
kind: ListenerSet
metadata: {{ pick $set "labels" "annotations" | toJson }}
spec:
  parentRef: {{ toJson $set.parentRef }}
  {{- if $set.listeners }}
  listeners: {{ toJson $set.listeners }}
  {{- else }}
  listeners:
    - name: {{ toJson $set.listenerName }}
      port: {{ toJson $set.port }}
      protocol: {{ toJson $set.protocol }}
      {{- with include "argocd.listenerSet.host" . }}
      hostname: {{ toJson . }}
      {{- end }}
      {{- with $set.allowedRoutes }}
      allowedRoutes: {{ toJson . }}
      {{- end }}
      {{- /* The Gateway API refuses `tls` on any other protocol. */}}
      {{- if and $set.tls.enabled (eq $set.protocol "HTTPS" "TLS") }}
      tls:
        mode: {{ toJson $set.tls.mode }}
        {{- if ne $set.tls.mode "Passthrough" }}
        certificateRefs:
          - group: ""
            kind: Secret
            name: {{ $set.tls.secretName | default .traits.tlsSecret | toJson }}
        {{- end }}
      {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.listenerSet.host" }}
  {{- $host := or .values.listenerset.hostname .argocd.values.global.domain "" }}
  {{- include "argocd.expandText" (dict "root" .root "text" $host) }}
{{- end }}
