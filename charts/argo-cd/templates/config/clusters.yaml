{{- include "argocd.init" . }}
{{- $prefix := print (include "argocd.name" .) "-cluster-" }}
{{- range $name, $cluster := .argocd.values.configs.clusterCredentials }}
  {{- if $cluster }}
    {{- $data := dict "name" $name "server" .server "project" (.project | default nil)
      "shard" (include "argocd.text" .shard | default nil)
      "config" (ternary .config (toRawJson (.config | default dict)) (kindIs "string" .config)) }}
    {{- with .namespaces }}
      {{- $_ := set $data "namespaces" (include "argocd.text.commas" .) }}
      {{- $_ := set $data "clusterResources" ($cluster.clusterResources | default nil) }}
    {{- end }}
    {{- include "argocd.config.credential" (dict "argocd" $.argocd "type" "cluster" "name" (print $prefix $name) "data" $data
      "key" (print "configs.clusterCredentials." $name) "labels" .labels "annotations" .annotations) }}
  {{- end }}
{{- end }}
