{{- define "argocd.build.networkPolicy" }}
  {{- if .values.networkPolicy.create }}
    {{- include "argocd.object" (dict "component" . "target" "networkPolicy"
      "manifest" (include "argocd.networkPolicy" .)) }}
  {{- end }}
{{- end }}

{{/* A policy that lets in the component's callers, and the scrapers of its metrics. */}}
{{- define "argocd.networkPolicy" }}
  {{- $rules := include "argocd.networkPolicy.metricsRule" . }}
  {{- include "argocd.networkPolicy.withRules" (dict "component" . "rules" $rules) }}
{{- end }}

{{- define "argocd.networkPolicy.metricsRule" }}
- from:
    - namespaceSelector: {{ toJson .argocd.values.global.networkPolicy.metricsNamespaceSelector }}
  ports:
    - port: {{ toJson .ports.metrics }}
{{- end }}

{{/* (dict component rules): a policy that lets in the component's callers, then what the YAML of `rules` allows. */}}
{{- define "argocd.networkPolicy.withRules" }}
{{- $component := .component }}
{{- $own := $component.values.networkPolicy }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
spec:
  podSelector:
    matchLabels: {{ toJson $component.selector }}
  policyTypes:
    - Ingress
    {{- if $own.egress }}
    - Egress
    {{- end }}
  ingress:
    {{- if $own.ingress }}
    {{- include "argocd.listEntries" $own.ingress | nindent 4 }}
    {{- else }}
    {{- include "argocd.networkPolicy.fromCallers" $component | nindent 4 }}
    {{- .rules | nindent 4 }}
    {{- end }}
  {{- if $own.egress }}
  egress:
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
        {{- /* A rule sees the port of the DNS pod, which on OpenShift is this one. */}}
        - {port: 5353, protocol: UDP}
        - {port: 5353, protocol: TCP}
    {{- include "argocd.networkPolicy.toCallees" $component | nindent 4 }}
    {{- include "argocd.listEntries" $own.egress | nindent 4 }}
  {{- end }}
{{- end }}

{{- define "argocd.networkPolicy.fromCallers" }}
{{- range $call := .argocd.calls }}
{{- if eq $call.to $.key }}
- ports:
    {{- include "argocd.networkPolicy.ports" (dict "callee" $ "names" $call.ports) | nindent 4 }}
  {{- with include "argocd.networkPolicy.peers" (dict "callee" $ "keys" $call.from) }}
  from:
    {{- . | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
{{- end }}

{{- define "argocd.networkPolicy.toCallees" }}
{{- range $call := .argocd.calls }}
{{- if has $.key $call.from }}
{{- $callee := get $.argocd.components $call.to }}
- ports:
    {{- include "argocd.networkPolicy.ports" (dict "callee" $callee "names" $call.ports) | nindent 4 }}
  {{- with include "argocd.networkPolicy.peers" (dict "callee" $callee "keys" (list $call.to)) }}
  to:
    {{- . | nindent 4 }}
  {{- end }}
{{- end }}
{{- end }}
{{- end }}

{{/*
(dict callee keys): the pods of those components, at one end of a call. A pod on the host's network has its node's
address and no labels. Nothing is printed if the callee gives way to such a pod: the rule then holds for any address.
*/}}
{{- define "argocd.networkPolicy.peers" }}
{{- $model := .callee.argocd }}
{{- $nodes := $model.values.global.networkPolicy.hostNetworkPeers }}
{{- $isOnHost := false }}
{{- range .keys }}{{ $isOnHost = or $isOnHost (get $model.components .).values.hostNetwork }}{{ end }}
{{- if or $nodes (not (and $isOnHost .callee.traits.openToHosts)) }}
{{- range .keys }}
- podSelector:
    matchLabels: {{ toJson (get $model.components .).selector }}
{{- end }}
{{- if $isOnHost }}
{{- include "argocd.listEntries" $nodes | nindent 0 }}
{{- end }}
{{- end }}
{{- end }}

{{/* (dict callee names): by number, since OVN-Kubernetes reads a named port as every port. */}}
{{- define "argocd.networkPolicy.ports" }}
{{- range .names }}
- {port: {{ get $.callee.ports . | toJson }}, protocol: TCP}
{{- end }}
{{- include "argocd.networkPolicy.meshPort" . }}
{{- end }}

{{/*
Istio's ambient mode tunnels every call to this port, and nothing listens there without it. The tunnel leads to all
ports of the pod, so the rule for metrics, which is open to every namespace, must not have it.
*/}}
{{- define "argocd.networkPolicy.meshPort" }}
- {port: 15008, protocol: TCP}
{{- end }}
