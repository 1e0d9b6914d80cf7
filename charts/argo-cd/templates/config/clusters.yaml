{{- include "argocd.print" (dict "root" . "objects" (list "configs/cluster")) }}

{{- /*
Argo CD writes a cluster's Secret back when its cache is invalidated. If that changes a byte, Argo CD owns the entry and
Helm 4 refuses every upgrade. So each entry is spelt as Argo CD spells it.
*/}}
{{- define "argocd.build.config.clusters" }}
  {{- $prefix := print (include "argocd.name" .) "-cluster-" }}
  {{- $fields := .Subcharts.engine.Files.Get "files/credential-fields.yaml" | fromYaml }}
  {{- $secrets := dict }}
  {{- range $name, $cluster := .argocd.values.configs.clusterCredentials }}
    {{- $shard := regexReplaceAll `^0+(\d+)$` (include "argocd.text" $cluster.shard) "${1}" }}
    {{- $config := $cluster.config }}
    {{- if hasKey $.argocd.clusterTokens $name }}
      {{- $config = include "argocd.clusterTokens.config" (dict "root" $ "name" $name "config" $config) }}
    {{- end }}
    {{- $data := dict
      "name" $name
      "server" (regexReplaceAll `/+$` (include "argocd.text" $cluster.server) "" | default nil)
      "project" ($cluster.project | default nil)
      "shard" ($shard | default nil)
      "config" (include "argocd.clusterConfig.asWritten" (dict "config" $config "fields" $fields)) }}
    {{- if $cluster.namespaces }}
      {{- $_ := set $data "namespaces" (include "argocd.cluster.namespaces" $cluster | fromJsonArray | join ",") }}
      {{- if ne (toString $cluster.clusterResources) "false" }}
        {{- $_ := set $data "clusterResources" ($cluster.clusterResources | default nil) }}
      {{- end }}
    {{- end }}
    {{- $annotations := and $cluster.annotations (include "argocd.text.annotations" $cluster.annotations | fromJson) }}
    {{- with get $.argocd.spokes $name }}
      {{- with .namespaces }}{{ $_ := set $data "namespaces" (join "," .) }}{{ end }}
      {{- /* The plan then sees when the cluster's half changes. */}}
      {{- $annotations = set ($annotations | default dict) (include "argocd.spokeDigestKey" .) .digest }}
    {{- end }}
    {{- $_ := set $secrets (print $prefix $name) (dict "key" (print "configs.clusterCredentials." $name)
      "data" $data "labels" $cluster.labels "annotations" $annotations "external" $cluster.externalSecret) }}
  {{- end }}
  {{- include "argocd.credentials" (dict "root" . "type" "cluster" "secrets" $secrets) }}
{{- end }}
