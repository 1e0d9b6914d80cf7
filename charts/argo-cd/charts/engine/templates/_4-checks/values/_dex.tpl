{{/* Takes Dex: what Argo CD, which writes Dex's configuration, overrules or refuses. */}}
{{- define "argocd.checks.dex" }}
  {{- range $name, $fixed := dict "http" 5556 "grpc" 5557 "metrics" 5558 }}
    {{- $port := get $.values.containerPorts $name }}
    {{- if and (ne (int $port) $fixed) (not (include "argocd.isPlaceholder" $port)) }}
      {{- include "argocd.warn" (dict "id" "fixed-port" "component" $ "key" (print "containerPorts." $name)
        "problem" (printf "does not move Dex, since Argo CD fixes that port at %d" $fixed)
        "remedy" (printf "Remove it; dex.servicePort%s sets the Service's port" (title $name))) }}
    {{- end }}
  {{- end }}

  {{- $config := get .argocd.cm "dex.config" | fromYaml }}
  {{- $isScraped := and .values.metrics.enabled .values.metrics.serviceMonitor.enabled }}
  {{- if and $isScraped (not $config) .argocd.values.configs.cm.create }}
    {{- include "argocd.warn" (dict "id" "idle-dex" "component" . "key" "metrics.serviceMonitor"
      "problem" `will be a target that is down, since Dex listens only once configs.cm."dex.config" is set`
      "remedy" "Set that, or turn this off") }}
  {{- end }}
{{- end }}
