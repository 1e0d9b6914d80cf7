{{- include "argocd.init" . }}
{{- with get .argocd.spokes .argocd.askedSpoke }}
{{- include "argocd.spoke.notes" (dict "root" $ "spoke" .) }}
{{- end }}
{{- include "argocd.print" (dict "root" . "objects" (list "spoke/namespace" "spoke/rights" "spoke/team")) }}

{{- /* Takes the root context. It follows the checks of the release's objects, whose names these may have. */}}
{{- define "argocd.build.spoke" }}
  {{- with $spoke := get .argocd.spokes .argocd.askedSpoke }}
    {{- include "argocd.build.spoke.namespaces" (dict "root" $ "spoke" $spoke) }}
    {{- include "argocd.build.spoke.rights" (dict "root" $ "spoke" $spoke) }}
    {{- range $team := $spoke.teams }}
      {{- range .namedNamespaces }}
        {{- $place := dict "root" $ "team" $team "namespace" . "id" "spoke/team" }}
        {{- include "argocd.build.team.quotas" $place }}
        {{- include "argocd.build.team.account" $place }}
      {{- end }}
    {{- end }}
    {{- range pick $.argocd.built.byID "spoke/namespace" "spoke/rights" "spoke/team" }}
      {{- range . }}{{ include "argocd.spoke.relabel" (dict "item" . "spoke" $spoke) }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* (dict root spoke). Argo CD's namespace holds the accounts, as it does on its own cluster. */}}
{{- define "argocd.build.spoke.namespaces" }}
  {{- $manifests := dict }}
  {{- if or .spoke.hasAccount (include "argocd.teams.ruleToActAs" .spoke.teams) }}
    {{- $name := .root.argocd.namespace }}
    {{- $_ := set $manifests $name (include "argocd.spoke.namespace" $name) }}
  {{- end }}
  {{- range $team := .spoke.teams }}
    {{- range $name := ternary .namedNamespaces list .createNamespaces }}
      {{- if not (or (hasKey $manifests $name) (has $name (include "argocd.systemNamespaces" . | splitList " "))) }}
        {{- $_ := set $manifests $name (include "argocd.team.namespace" (dict "team" $team "name" $name)) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- range $manifests }}
    {{- include "argocd.releaseObject" (dict "root" $.root "key" $.spoke.key "id" "spoke/namespace" "manifest" .) }}
  {{- end }}
{{- end }}

{{- define "argocd.spoke.namespace" }}
apiVersion: v1
kind: Namespace
metadata:
  name: {{ toJson . }}
  annotations: {{ include "argocd.keepAnnotations" . }}
{{- end }}

{{- /* (dict item spoke): no Helm manages it. The labels find what an earlier half has left, but no namespace. */}}
{{- define "argocd.spoke.relabel" }}
  {{- $meta := .item.object.metadata }}
  {{- $labels := omit $meta.labels "helm.sh/chart" "app.kubernetes.io/instance" "app.kubernetes.io/managed-by"
    "app.kubernetes.io/part-of" "app.kubernetes.io/version" }}
  {{- if ne .item.object.kind "Namespace" }}
    {{- $_ := set $labels "argo-cd-chart/hub" (include "argocd.fullname" .item.root) }}
    {{- $_ := set $labels (include "argocd.spokeDigestKey" .) .spoke.digest }}
  {{- end }}
  {{- $_ := set $meta "labels" $labels }}
  {{- include "argocd.finishMetadata" $meta }}
  {{- include "argocd.checks.metadata" .item }}
{{- end }}

{{- /* (dict root spoke): comments, which the command prints beside the objects. */}}
{{- define "argocd.spoke.notes" }}
{{- $model := .root.argocd }}
# This half is for the release {{ .root.Release.Name }}, whose Argo CD is in the namespace {{ $model.namespace }}.
{{- with get $model.clusterTokens .spoke.name }}
# The cluster must trust the hub's tokens for the audience {{ toJson .audience }}.
{{- end }}
{{- if .spoke.hasAccount }}
# Argo CD logs in with a token of the ServiceAccount {{ include "argocd.hubName" .root }} in {{ $model.namespace }}.
{{- end }}
{{- if not .spoke.isEnabled }}
# Set {{ .spoke.key }}.spoke.enabled to true, or Argo CD will not act as the teams' accounts there.
{{- end }}
# After the upgrade, delete what an earlier half has left on that cluster:
#   kubectl delete serviceaccounts,roles,rolebindings,resourcequotas,limitranges --all-namespaces --selector
{{- printf " 'argo-cd-chart/hub=%s,%s!=%s'" (include "argocd.fullname" .root) (include "argocd.spokeDigestKey" .)
  .spoke.digest }}
{{- end }}
