{{/* Clusters, repositories and the admin password. No message here may hold a value. */}}
{{- define "argocd.checks.credentials" }}
  {{- $configs := .argocd.values.configs }}
  {{- range $name, $cluster := $configs.clusterCredentials }}
    {{- $at := dict "argocd" $.argocd "key" (print "configs.clusterCredentials." $name) }}
    {{- if not .server }}{{ include "argocd.refuse" (list $at ".server is missing. Set the URL of the cluster's API.") }}{{ end }}
    {{- if and .shard (not (regexMatch `^\d*$` (include "argocd.text" .shard))) }}
      {{- include "argocd.warn" (list $at ".shard is not a whole number, so Argo CD ignores it. Set one, counting from 0.") }}
    {{- end }}
    {{- range $field, $_ := omit . (ternary "name" "" (deepEqual .name $name)) "server" "config" "namespaces" "clusterResources" "project" "shard" "labels" "annotations" }}
      {{- include "argocd.warn" (list $at (printf ".%s is set, but nothing reads it. A cluster has server, config (for its credentials), namespaces, clusterResources, project, shard, labels and annotations." $field)) }}
    {{- end }}
    {{- range $field, $map := pick . "labels" "annotations" }}
      {{- include "argocd.refuse.when" (list $at (and $map (not (kindIs "map" $map))) (printf ".%s must be a map." $field)) }}
    {{- end }}
  {{- end }}

  {{- range $map, $entries := pick $configs "repositories" "credentialTemplates" }}
    {{- range $name, $entry := $entries }}
      {{- if not .url }}{{ include "argocd.warn" (list $ (printf "configs.%s.%s has no url, so Argo CD cannot match it to a repository. Set url." $map $name)) }}{{ end }}
    {{- end }}
  {{- end }}

  {{- $password := $configs.secret.argocdServerAdminPassword }}
  {{- include "argocd.warn.when" (list . (and $password (not (regexMatch `^\$2[a-z]?\$\d\d\$|^<[^>]+>$` $password)))
    "configs.secret.argocdServerAdminPassword is not a bcrypt hash, so nobody can log in with it. Set the output of `argocd account bcrypt --password ...`.") }}
{{- end }}
