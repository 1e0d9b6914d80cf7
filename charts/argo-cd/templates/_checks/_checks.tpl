{{/* Errors and warnings that no single key shows. */}}
{{- define "argocd.checks" }}
  {{- range list "settings" "credentials" "namespaces" "features" "objects" "core" "redis" }}{{ include (print "argocd.checks." .) $ }}{{ end }}
  {{- range $key, $component := .argocd.components }}
    {{- /* The last is for one component only. */}}
    {{- $own := get (dict "server" "server" "controller" "sharding" "redis-ha" "redisHA" "redis-ha.haproxy" "haproxy") $key }}
    {{- range ternary (list "pod" "componentFeatures" "scaling" "exposure" $own | compact) list .enabled }}{{ include (print "argocd.checks." .) $component }}{{ end }}
  {{- end }}
{{- end }}
