{{/* Takes the repo-server: sidecars that cannot be built. */}}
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
{{- end }}
