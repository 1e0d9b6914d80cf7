{{/* Takes the repo-server: plugins and sidecars that lack each other. */}}
{{- define "argocd.checks.plugins" }}
  {{- $cmp := .argocd.values.configs.cmp }}
  {{- range $name, $_ := $cmp.sidecars }}
    {{- $key := print "configs.cmp.sidecars." $name }}
    {{- if not (regexMatch `^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$` $name) }}
      {{- include "argocd.refuse" (dict "root" $.root "key" $key
        "problem" "is not a valid name for a container"
        "remedy" `Rename it and its plugin, with at most 63 lower-case letters, digits and "-"`) }}
    {{- else if and $cmp.create (not (hasKey $cmp.plugins $name)) }}
      {{- include "argocd.refuse" (dict "root" $.root "key" $key
        "problem" "has no plugin, so it would not start"
        "remedy" (printf "Add configs.cmp.plugins.%s" $name)) }}
    {{- end }}
  {{- end }}

  {{- /* A sidecar of the user's own names the plugin's entry as its subPath, or among the items of a volume. */}}
  {{- $own := pick .values "extraContainers" "initContainers" "volumes" "patches" | toJson }}
  {{- range $name, $_ := $cmp.plugins }}
    {{- if and $cmp.create (not (hasKey $cmp.sidecars $name)) (not (contains (print $name ".yaml") $own)) }}
      {{- include "argocd.warn" (dict "id" "not-mounted" "root" $.root "key" (print "configs.cmp.plugins." $name)
        "problem" "is mounted by no sidecar, so Argo CD will not find it"
        "remedy" (printf "Set configs.cmp.sidecars.%s to {}" $name)) }}
    {{- end }}
  {{- end }}
{{- end }}
