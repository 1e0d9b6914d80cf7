{{/* Takes a component: what it asks of a Prometheus Operator that the cluster lacks. */}}
{{- define "argocd.checks.monitoring" }}
  {{- $metrics := .values.metrics }}
  {{- if and $metrics.enabled (not .argocd.monitoringAPI) }}
    {{- range $name, $section := pick $metrics "serviceMonitor" "rules" }}
      {{- if $section.enabled }}
        {{- include "argocd.warn" (dict "id" "no-api" "component" $ "key" (print $.metricsKey "." $name)
          "finding" (printf "left out, because Helm sees no %s API" (include "argocd.wantedMonitoringAPI" $))
          "remedy" (print "Install the Prometheus Operator first, or set global.assumeMonitoringAPI to true, "
            "as `helm template` needs")) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
