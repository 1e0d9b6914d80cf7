{{/* Clusters, repositories and the admin password. No message here may hold a value. */}}
{{- define "argocd.checks.credentials" -}}
  {{- $configs := .argocd.values.configs -}}
  {{- range $name, $cluster := $configs.clusterCredentials -}}
    {{- if not $cluster.server -}}
      {{- include "argocd.refuse" (list $ (printf "configs.clusterCredentials.%s.server is missing. Set the URL of the cluster's API." $name)) -}}
    {{- end -}}
    {{- if not (regexMatch `^\d*$` (include "argocd.text" $cluster.shard)) -}}
      {{- include "argocd.warn" (list $ (printf "configs.clusterCredentials.%s.shard is not a whole number, so Argo CD ignores it. Set one, counting from 0." $name)) -}}
    {{- end -}}
    {{- range $field, $_ := omit $cluster (ternary "name" "" (deepEqual $cluster.name $name)) "server" "config" "namespaces" "clusterResources" "project" "shard" "labels" "annotations" -}}
      {{- include "argocd.warn" (list $ (printf "configs.clusterCredentials.%s.%s is set, but nothing reads it. A cluster has server, config (for its credentials), namespaces, clusterResources, project, shard, labels and annotations." $name $field)) -}}
    {{- end -}}
    {{- range $field, $map := pick $cluster "labels" "annotations" -}}
      {{- if and $map (not (kindIs "map" $map)) -}}
        {{- include "argocd.refuse" (list $ (printf "configs.clusterCredentials.%s.%s must be a map." $name $field)) -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}

  {{- range $map, $entries := pick $configs "repositories" "credentialTemplates" -}}
    {{- range $name, $entry := $entries -}}
      {{- if not $entry.url -}}
        {{- include "argocd.warn" (list $ (printf "configs.%s.%s has no url, so Argo CD cannot match it to a repository. Set url." $map $name)) -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}

  {{- with $configs.secret.argocdServerAdminPassword -}}
    {{- if not (regexMatch `^\$2[a-z]?\$\d\d\$|^<[^>]+>$` .) -}}
      {{- include "argocd.warn" (list $ "configs.secret.argocdServerAdminPassword is not a bcrypt hash, so nobody can log in with it. Set the output of `argocd account bcrypt --password ...`.") -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
