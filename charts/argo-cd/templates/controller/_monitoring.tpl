{{/* (dict controller file): a file of files/monitoring, with its queries narrowed to this release. */}}
{{- define "argocd.controller.queries" }}
  {{- $controller := .controller }}
  {{- $service := printf "service=%q" (include "argocd.metricsServiceName" $controller) }}
  {{- $scope := printf "namespace=%q, %s" $controller.argocd.namespace $service }}
  {{- /* With honorLabels, the namespace of an Application's series is its own. */}}
  {{- $applicationScope := ternary $scope $service (not $controller.values.metrics.serviceMonitor.honorLabels) }}
  {{- $controller.root.Subcharts.engine.Files.Get (print "files/monitoring/" .file)
    | replace "SERVED_CLUSTERS" `label_join(argocd_app_info{APP_SCOPE}, "server", "", "dest_server")`
    | replace "STANDBYS" (toString $controller.values.standby)
    | replace "SHARDS" (toString $controller.values.replicas)
    | replace "{APP_SCOPE" (print "{" $applicationScope)
    | replace "{SCOPE" (print "{" $scope)
    | replace `"RUNBOOK` (toJson $controller.values.metrics.rules.runbookURL | trimSuffix `"`) }}
{{- end }}
