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
  {{- if and $config (not $config.Error) (not (kindIs "slice" $config.connectors)) }}
    {{- include "argocd.warn" (dict "id" "no-connectors" "root" .root "key" `configs.cm."dex.config"`
      "problem" "has no list of connectors, so Argo CD refuses it and Dex does not start"
      "remedy" "Add connectors, even if it is []") }}
  {{- end }}
{{- end }}
