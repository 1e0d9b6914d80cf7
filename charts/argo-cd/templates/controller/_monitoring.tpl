{{/* (list controller file): a file of files/monitoring, with its queries narrowed to this release. */}}
{{- define "argocd.controller.queries" }}
  {{- $controller := first . }}
  {{- $service := printf "service=%q" (include "argocd.metrics.serviceName" $controller) }}
  {{- $scope := printf "namespace=%q, %s" $controller.argocd.namespace $service }}
  {{- /* With honorLabels, the namespace of an Application's series is its own. */}}
  {{- $controller.root.Files.Get (print "files/monitoring/" (last .))
    | replace "SHARDS" (toString $controller.shards)
    | replace "{APP_SCOPE" (print "{" (ternary $scope $service (not $controller.values.metrics.serviceMonitor.honorLabels)))
    | replace "{SCOPE" (print "{" $scope) }}
{{- end }}
