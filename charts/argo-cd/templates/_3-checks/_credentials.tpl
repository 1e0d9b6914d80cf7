{{/* Clusters, repositories and the admin password. No message here may hold a value. */}}
{{- define "argocd.checks.credentials" }}
  {{- $configs := .argocd.values.configs }}
  {{- range $name, $cluster := $configs.clusterCredentials }}
    {{- include "argocd.checks.cluster" (dict "root" $ "name" $name "cluster" $cluster) }}
  {{- end }}

  {{- range $section, $entries := pick $configs "repositories" "credentialTemplates" }}
    {{- range $name, $entry := $entries }}
      {{- if not $entry.url }}
        {{- include "argocd.warn" (dict "root" $ "key" (printf "configs.%s.%s" $section $name)
          "problem" "has no url, so Argo CD cannot match it to a repository"
          "remedy" "Set url") }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- $password := $configs.secret.argocdServerAdminPassword }}
  {{- if and $password (not (regexMatch `^\$2[a-z]?\$\d\d\$|^<[^>]+>$` $password)) }}
    {{- include "argocd.warn" (dict "root" . "key" "configs.secret.argocdServerAdminPassword"
      "problem" "is not a bcrypt hash, so nobody can log in with it"
      "remedy" "Set the output of `argocd account bcrypt --password ...`") }}
  {{- end }}
{{- end }}

{{/* (dict root name cluster) */}}
{{- define "argocd.checks.cluster" }}
  {{- $key := print "configs.clusterCredentials." .name }}
  {{- $cluster := .cluster }}
  {{- if not $cluster.server }}
    {{- include "argocd.refuse" (dict "root" .root "key" (print $key ".server")
      "problem" "is missing"
      "remedy" "Set the URL of the cluster's API") }}
  {{- end }}
  {{- if and $cluster.shard (not (regexMatch `^\d*$` (include "argocd.text" $cluster.shard))) }}
    {{- include "argocd.warn" (dict "root" .root "key" (print $key ".shard")
      "problem" "is not a whole number, so Argo CD ignores it"
      "remedy" "Set one, counting from 0") }}
  {{- end }}
  {{- range $field, $value := omit $cluster "server" "config" "namespaces" "clusterResources" "project" "shard" }}
    {{- if eq $field "labels" "annotations" }}
      {{- if and $value (not (kindIs "map" $value)) }}
        {{- include "argocd.refuse" (dict "root" $.root "key" (print $key "." $field) "problem" "must be a map") }}
      {{- end }}
    {{- else if not (and (eq $field "name") (deepEqual $value $.name)) }}
      {{- include "argocd.warn" (dict "root" $.root "key" (print $key "." $field)
        "problem" "is set, but nothing reads it"
        "remedy" `A cluster has server, config (for its credentials), namespaces, clusterResources, project, shard,
          labels and annotations`) }}
    {{- end }}
  {{- end }}
{{- end }}
