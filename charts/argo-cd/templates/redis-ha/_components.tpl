{{/* Registers the components. Their selectors cannot change in an existing release. */}}
{{- define "argocd.redisHA.components" }}
  {{- $names := include "argocd.redisHA.names" . | fromJson }}
  {{- $ha := index .argocd.values "redis-ha" }}

  {{- $values := omit $ha "haproxy" }}
  {{- $_ := set $values "resources" ($ha.redis.resources | default $ha.resources) }}
  {{- $_ := set $values "metrics" $ha.exporter }}
  {{- $handOver := dict "exec" (dict "command" (list "sh" "/config/hand-over.sh")) }}
  {{- $_ := set $values "lifecycle" (set (omit ($ha.lifecycle | default dict)) "preStop" (($ha.lifecycle).preStop | default $handOver)) }}
  {{- with and (kindIs "map" $ha.topologySpreadConstraints) $ha.topologySpreadConstraints }}
    {{- $constraint := dict "maxSkew" (.maxSkew | default 1) "topologyKey" (.topologyKey | default "topology.kubernetes.io/zone") "whenUnsatisfiable" (.whenUnsatisfiable | default "ScheduleAnyway") }}
    {{- $_ := set $values "topologySpreadConstraints" (ternary list (list $constraint) (not .enabled)) }}
  {{- end }}
  {{- $server := dict "root" . "key" "redis-ha" "names" $names "fullname" $names.server "containerName" "redis" "metricsKey" "exporter" "values" (set $values "name" $names.app) }}
  {{- include "argocd.redisHA.component" (list $server (dict "app" $names.app) (dict $names.base "replica")) }}
  {{- include "argocd.redis.pod" $server }}
  {{- $_ := set $server "kind" "StatefulSet" }}
  {{- $_ := set $server "serviceAccountName" ($ha.serviceAccount.name | default $names.base) }}

  {{- if $ha.haproxy.enabled }}
    {{- $app := print $names.app "-haproxy" }}
    {{- $proxy := dict "root" . "key" "redis-ha.haproxy" "names" $names "fullname" $names.haproxy "containerName" "haproxy" "metricsKey" "metrics" "values" (set (omit $ha.haproxy) "name" $app) }}
    {{- include "argocd.redisHA.component" (list $proxy (dict "app" $app "component" "haproxy") $ha.haproxy.labels) }}
  {{- end }}
{{- end }}

{{/* (list component selector labels): registers one, with its own keys turned into the common pod options. */}}
{{- define "argocd.redisHA.component" }}
  {{- $component := first . }}
  {{- $root := $component.root }}
  {{- $own := $component.values }}

  {{- $pdb := omit $own.podDisruptionBudget }}
  {{- if kindIs "invalid" $pdb.enabled }}{{ $_ := set $pdb "enabled" (or $pdb.minAvailable (include "argocd.isSet" $pdb.maxUnavailable)) }}{{ end }}
  {{- $_ := set $own "pdb" $pdb }}

  {{- $monitor := omit $own.metrics.serviceMonitor }}
  {{- $_ := set $monitor "scrapeTimeout" ($monitor.scrapeTimeout | default $monitor.timeout) }}
  {{- $_ := set $monitor "additionalLabels" (include "argocd.text.map" (list $monitor.labels $monitor.additionalLabels) | fromJson) }}
  {{- $_ := set $own "metrics" (dict "enabled" $own.metrics.enabled "serviceMonitor" $monitor "service" (dict "portName" "http-exporter-port")) }}
  {{- $_ := set $component "exportsMetrics" $own.metrics.enabled }}

  {{- $loose := ternary "none" "soft" (eq (toString $root.argocd.values.global.affinity.podAntiAffinity) "none") }}
  {{- $_ := set $own "podAntiAffinity" ($own.podAntiAffinity | default (ternary $loose "hard" (not $own.hardAntiAffinity))) }}
  {{- /* The members find each other through the cluster's DNS. */}}
  {{- if and $own.hostNetwork (eq ($own.dnsPolicy | default "ClusterFirst") "ClusterFirst") }}{{ $_ := set $own "dnsPolicy" "ClusterFirstWithHostNet" }}{{ end }}

  {{- $_ := set $component "traits" (pick $root.argocd.components.redis.traits "notInherited" "metricsName") }}
  {{- include "argocd.component" $component }}
  {{- $selector := set (index . 1) "release" $root.Release.Name }}
  {{- include "argocd.text.into" (list $component.labels (last .)) }}
  {{- /* `release` is a common entry of global.additionalLabels, which then wins everywhere but on the pods. */}}
  {{- $_ := merge $component.labels $selector }}
  {{- $_ := merge $component.values.podLabels $selector }}
  {{- $_ := set (set $component "selector" $selector) "workloadSelector" $selector }}
  {{- $_ := set $component "nameLabel" (get $component.labels "app.kubernetes.io/name") }}
{{- end }}
