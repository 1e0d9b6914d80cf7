{{- include "argocd.init" . }}
{{- $prefix := print (include "argocd.name" .) "-cluster-" }}
{{- $secrets := dict }}
{{- range $name, $cluster := .argocd.values.configs.clusterCredentials }}
  {{- $config := $cluster.config | default dict }}
  {{- $data := dict
    "name" $name
    "server" $cluster.server
    "project" ($cluster.project | default nil)
    "shard" (include "argocd.text" $cluster.shard | default nil)
    "config" (ternary $cluster.config (toRawJson $config) (kindIs "string" $cluster.config)) }}
  {{- with $cluster.namespaces }}
    {{- $_ := set $data "namespaces" (include "argocd.text.commas" .) }}
    {{- $_ := set $data "clusterResources" ($cluster.clusterResources | default nil) }}
  {{- end }}
  {{- $_ := set $secrets (print $prefix $name) (dict "key" (print "configs.clusterCredentials." $name)
    "data" $data "labels" $cluster.labels "annotations" $cluster.annotations) }}
{{- end }}
{{- include "argocd.printCredentials" (dict "root" . "type" "cluster" "secrets" $secrets) }}
