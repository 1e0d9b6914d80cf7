{{- include "argocd.init" . }}
{{- $prefix := print (include "argocd.name" .) "-cluster-" }}
{{- $secrets := dict }}
{{- range $name, $cluster := .argocd.values.configs.clusterCredentials }}
  {{- $data := dict
    "name" $name
    "server" $cluster.server
    "project" ($cluster.project | default nil)
    "shard" (include "argocd.text" $cluster.shard | default nil)
    "config" (include "argocd.clusterConfig" $cluster.config) }}
  {{- with $cluster.namespaces }}
    {{- $_ := set $data "namespaces" (include "argocd.text.setting" (dict "name" "namespaces" "value" .)) }}
    {{- $_ := set $data "clusterResources" ($cluster.clusterResources | default nil) }}
  {{- end }}
  {{- $annotations := and $cluster.annotations (include "argocd.text.annotations" $cluster.annotations | fromJson) }}
  {{- $_ := set $secrets (print $prefix $name) (dict "key" (print "configs.clusterCredentials." $name)
    "data" $data "labels" $cluster.labels "annotations" $annotations "external" $cluster.externalSecret) }}
{{- end }}
{{- include "argocd.printCredentials" (dict "root" . "type" "cluster" "secrets" $secrets) }}

{{- /* Takes a cluster's `config`, and gives the JSON that Argo CD wants. Text stays as typed unless it is YAML. */}}
{{- define "argocd.clusterConfig" }}
  {{- if not (kindIs "string" .) }}
    {{- . | default dict | toRawJson }}
  {{- else if and . (fromJson .).Error (not (fromYaml .).Error) }}
    {{- fromYaml . | toRawJson }}
  {{- else }}
    {{- . }}
  {{- end }}
{{- end }}
