{{/* Clusters, repositories and the admin password. No message here may hold a value. */}}
{{- define "argocd.checks.credentials" }}
  {{- $configs := .argocd.values.configs }}
  {{- if or $configs.clusterCredentials $configs.repositories $configs.credentialTemplates }}
    {{- $fields := .Subcharts.engine.Files.Get "files/credential-fields.yaml" | fromYaml }}
    {{- $byServer := dict }}
    {{- range $name, $cluster := $configs.clusterCredentials }}
      {{- $server := toString $cluster.server | trimSuffix "/" }}
      {{- with and $cluster.server (get $byServer $server) }}
        {{- include "argocd.warn" (dict "id" "same-server" "root" $
          "key" (printf "configs.clusterCredentials.%s.server" $name)
          "problem" (printf "is that of the cluster %s too, and Argo CD knows a cluster by its address" .)
          "remedy" "Keep one of them") }}
      {{- end }}
      {{- $_ := set $byServer $server $name }}
      {{- include "argocd.checks.cluster" (dict "root" $ "name" $name "cluster" $cluster "fields" $fields) }}
    {{- end }}
    {{- range $section, $entries := pick $configs "repositories" "credentialTemplates" }}
      {{- range $name, $entry := $entries }}
        {{- include "argocd.checks.repository" (dict "root" $ "key" (printf "configs.%s.%s" $section $name)
          "entry" $entry "type" $section "secret" $fields.secret) }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- $password := $configs.secret.argocdServerAdminPassword }}
  {{- $mayBeHash := or (regexMatch `^\$2[a-z]?\$\d\d\$` $password) (include "argocd.hasPlaceholder" $password) }}
  {{- if and $password (not $mayBeHash) }}
    {{- include "argocd.warn" (dict "id" "not-a-hash" "root" . "key" "configs.secret.argocdServerAdminPassword"
      "problem" "is not a bcrypt hash, so nobody can log in with it"
      "remedy" "Set the output of `argocd account bcrypt --password ...`") }}
  {{- end }}
{{- end }}

{{/* (dict root name cluster fields) */}}
{{- define "argocd.checks.cluster" }}
  {{- $key := print "configs.clusterCredentials." .name }}
  {{- $cluster := .cluster }}
  {{- $remote := include "argocd.checks.externalSecret" (dict "root" .root "key" $key "entry" $cluster
    "fields" (dict "server" "text" "config" "text" "namespaces" "text" "project" "text") "secret" .fields.secret) }}
  {{- if not (or $cluster.server (has "server" (splitList " " $remote))) }}
    {{- include "argocd.refuse" (dict "root" .root "key" (print $key ".server")
      "problem" "is missing"
      "remedy" "Set the URL of the cluster's API") }}
  {{- end }}
  {{- $shard := and $cluster.shard (include "argocd.text" $cluster.shard) }}
  {{- if and $shard (not (regexMatch `^\d*$` $shard)) (not (include "argocd.hasPlaceholder" $shard)) }}
    {{- include "argocd.warn" (dict "id" "not-a-number" "root" .root "key" (print $key ".shard")
      "problem" "is not a whole number, so Argo CD ignores it"
      "remedy" "Set one, counting from 0") }}
  {{- end }}
  {{- range $field, $value := omit $cluster "server" "config" "namespaces" "clusterResources" "project" "shard"
    "externalSecret" "serviceAccountToken" "spoke" }}
    {{- if eq $field "labels" "annotations" }}
      {{- if and $value (not (kindIs "map" $value)) }}
        {{- include "argocd.refuse" (dict "root" $.root "key" (print $key "." $field) "problem" "must be a map") }}
      {{- end }}
    {{- else if not (or (include "argocd.isLeftover" $value) (and (eq $field "name") (deepEqual $value $.name))) }}
      {{- include "argocd.warn" (dict "id" "unread" "root" $.root "key" (print $key "." $field)
        "problem" "is set, but nothing reads it"
        "remedy" `A cluster has server, config (for its credentials), serviceAccountToken, namespaces,
          clusterResources, project, shard, spoke, externalSecret, labels and annotations`) }}
    {{- end }}
  {{- end }}
  {{- if or $cluster.serviceAccountToken $cluster.spoke }}
    {{- include "argocd.checks.cluster.switches" (dict "root" .root "key" $key "cluster" $cluster) }}
  {{- end }}
  {{- include "argocd.checks.clusterConfig" (dict "root" .root "key" (print $key ".config") "cluster" $cluster) }}
{{- end }}

{{/* (dict root key cluster) */}}
{{- define "argocd.checks.clusterConfig" }}
  {{- $given := .cluster.config }}
  {{- $json := include "argocd.clusterConfig" $given }}
  {{- $config := $json | default "{}" | fromJson }}
  {{- $isLocal := hasPrefix "https://kubernetes.default.svc" (toString .cluster.server) }}
  {{- $hasOtherLogin := or .cluster.externalSecret (.cluster.serviceAccountToken).enabled }}
  {{- if and (kindIs "invalid" $given) .cluster.server (not $isLocal) (not $hasOtherLogin) }}
    {{- include "argocd.warn" (dict "id" "no-credentials" "root" .root "key" .key
      "problem" "is missing, so Argo CD calls the cluster with no credentials"
      "remedy" "Set bearerToken and tlsClientConfig in it, or {} if none are needed") }}
  {{- else if and $config.Error (not (include "argocd.hasPlaceholder" $json)) }}
    {{- include "argocd.warn" (dict "id" "unreadable" "root" .root "key" .key
      "problem" "is neither a map nor the JSON or YAML of one, so Argo CD cannot read the cluster"
      "remedy" "Write it as a map") }}
  {{- else if not $config.Error }}
    {{- include "argocd.checks.shape" (dict "key" .key "value" $config "type" "v1alpha1.ClusterConfig"
      "setting" (dict "root" .root "effect" "so Argo CD cannot read the cluster")) }}
  {{- end }}
{{- end }}
