{{/* Takes the item of the repo-server. A sidecar names a plugin's entry as its subPath, or among a volume's items. */}}
{{- define "argocd.checks.mountedPlugins" }}
  {{- $cmp := .root.argocd.values.configs.cmp }}
  {{- $pod := and $cmp.create $cmp.plugins (toJson .pod.spec) }}
  {{- range $name, $_ := $cmp.plugins }}
    {{- if and $pod (not (contains (print $name ".yaml") $pod)) }}
      {{- include "argocd.warn" (dict "id" "not-mounted" "root" $.root "key" (print "configs.cmp.plugins." $name)
        "problem" "is mounted by no sidecar, so Argo CD will not find it"
        "remedy" (printf "Set configs.cmp.sidecars.%s to {}" $name)) }}
    {{- end }}
  {{- end }}
{{- end }}
