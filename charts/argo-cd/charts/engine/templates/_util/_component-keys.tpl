{{/*
Generated from files/traits.yaml by `make generate`. Do not edit.
The keys of the components, as JSON, without the hooks and Redis HA. A context that a parent chart makes has no files.
*/}}
{{- define "argocd.componentKeys" -}}
[
  "controller",
  "server",
  "repoServer",
  "applicationSet",
  "notifications",
  "dex",
  "commitServer",
  "redis"
]
{{- end }}
