{{/*
The names of Redis HA, as JSON; it needs no argocd.init. They are those of existing releases, which follow the release's
name and not the chart's. Only a name that would be too long for the StatefulSet's pods is shortened.
*/}}
{{- define "argocd.redisHA.names" }}
  {{- $values := index ((.argocd).values | default .Values) "redis-ha" }}
  {{- $app := $values.nameOverride | default "redis-ha" | toString }}
  {{- $base := $values.fullnameOverride | default (ternary .Release.Name (print .Release.Name "-" $app) (contains $app .Release.Name)) | toString }}
  {{- if gt (len $base) 45 }}{{ $base = printf "%s-%s-redis-ha" (trunc 30 $base | trimSuffix "-") (sha256sum $base | trunc 5) }}{{ end }}
  {{- $members := list }}
  {{- $sentinels := list }}
  {{- range until ($values.replicas | default 3 | int) }}
    {{- $members = append $members (print $base "-announce-" .) }}
    {{- $sentinels = append $sentinels (print (last $members) ":26379") }}
  {{- end }}
  {{- dict "app" $app "base" $base "server" (print $base "-server") "haproxy" (print $base "-haproxy") "config" (print $base "-config")
    "members" $members "sentinels" $sentinels | toJson }}
{{- end }}

{{/* Registers the components. Their selectors cannot change in an existing release. */}}
{{- define "argocd.redisHA.components" }}
  {{- $names := include "argocd.redisHA.names" . | fromJson }}
  {{- $ha := index .argocd.values "redis-ha" }}

  {{- $values := omit $ha "haproxy" }}
  {{- $_ := set $values "resources" ($ha.redis.resources | default $ha.resources) }}
  {{- $_ := set $values "metrics" $ha.exporter }}
  {{- $handOver := dict "exec" (dict "command" (list "sh" "/config/hand-over.sh")) }}
  {{- $_ := set $values "lifecycle" (set (omit ($ha.lifecycle | default dict)) "preStop" (($ha.lifecycle).preStop | default $handOver)) }}
  {{- with $ha.topologySpreadConstraints }}
    {{- if kindIs "map" . }}
      {{- $constraint := dict "maxSkew" (.maxSkew | default 1) "topologyKey" (.topologyKey | default "topology.kubernetes.io/zone") "whenUnsatisfiable" (.whenUnsatisfiable | default "ScheduleAnyway") }}
      {{- $_ := set $values "topologySpreadConstraints" (ternary list (list $constraint) (not .enabled)) }}
    {{- end }}
  {{- end }}
  {{- $server := dict "root" . "key" "redis-ha" "names" $names "fullname" $names.server "containerName" "redis" "metricsKey" "exporter" "values" (set $values "name" $names.app) }}
  {{- include "argocd.redisHA.component" (list $server (dict "app" $names.app) (dict $names.base "replica")) }}
  {{- if not (or $ha.serviceAccount.create $ha.serviceAccount.name) }}
    {{- include "argocd.warn" (list . "redis-ha.serviceAccount.create is ignored without a name, since Redis never runs as `default`. Set redis-ha.serviceAccount.name.") }}
  {{- end }}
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
  {{- if kindIs "invalid" $pdb.enabled }}
    {{- $_ := set $pdb "enabled" (not (not (or $pdb.minAvailable (include "argocd.isSet" $pdb.maxUnavailable)))) }}
  {{- end }}
  {{- $_ := set (set $own "pdb" $pdb) "podDisruptionBudget" $pdb }}

  {{- $monitor := omit $own.metrics.serviceMonitor }}
  {{- $_ := set $monitor "scrapeTimeout" ($monitor.scrapeTimeout | default $monitor.timeout) }}
  {{- $_ := set $monitor "additionalLabels" (include "argocd.text.map" (list $monitor.labels $monitor.additionalLabels) | fromJson) }}
  {{- $_ := set $own "metrics" (dict "enabled" $own.metrics.enabled "serviceMonitor" $monitor "service" (dict "portName" "http-exporter-port")) }}
  {{- $_ := set $component "exportsMetrics" (not (not $own.metrics.enabled)) }}

  {{- $loose := ternary "none" "soft" (eq (toString $root.argocd.values.global.affinity.podAntiAffinity) "none") }}
  {{- $_ := set $own "podAntiAffinity" ($own.podAntiAffinity | default (ternary $loose "hard" (not $own.hardAntiAffinity))) }}
  {{- /* The members find each other through the cluster's DNS. */}}
  {{- if and $own.hostNetwork (eq ($own.dnsPolicy | default "ClusterFirst") "ClusterFirst") }}{{ $_ := set $own "dnsPolicy" "ClusterFirstWithHostNet" }}{{ end }}

  {{- $_ := set $component "traits" (dict "notInherited" (list "securityContext" "volumes" "volumeMounts" "deploymentStrategy") "metricsName" "%s") }}
  {{- include "argocd.component" $component }}
  {{- $selector := set (index . 1) "release" $root.Release.Name }}
  {{- include "argocd.text.into" (list $component.labels (last .)) }}
  {{- /* `release` is a common entry of global.additionalLabels, which then wins everywhere but on the pods. */}}
  {{- $_ := merge $component.labels $selector }}
  {{- $_ := merge $component.values.podLabels $selector }}
  {{- $_ := set (set $component "selector" $selector) "workloadSelector" $selector }}
  {{- $_ := set $component "nameLabel" (get $component.labels "app.kubernetes.io/name") }}
{{- end }}

{{/* Settles the affinity, which may be templated text here, and may add to the presets. It runs once all names are known. */}}
{{- define "argocd.redisHA.affinity" }}
  {{- $values := .values }}
  {{- if and $values.affinity (kindIs "string" $values.affinity) }}
    {{- $text := $values.affinity }}
    {{- /* Such texts call two helpers of the redis-ha chart, which a parent chart may have too, so they are not defined here. */}}
    {{- range $helper, $name := dict "name" .names.app "fullname" .names.base }}
      {{- $text = regexReplaceAllLiteral (printf `(template|include) "redis-ha\.%s" [.$]` $helper) $text (quote $name) }}
    {{- end }}
    {{- $_ := set $values "affinity" (tpl $text .root | fromYaml) }}
    {{- if $values.affinity.Error }}
      {{- include "argocd.refuse" (list .root (print .key ".affinity is not valid YAML. Write it as a map, in Kubernetes' form.")) }}
    {{- end }}
  {{- end }}
  {{- if and $values.affinity $values.additionalAffinities }}
    {{- include "argocd.warn" (list .root (printf "%s.additionalAffinities is ignored, because %s.affinity replaces it. Merge them." .key .key)) }}
  {{- else if not $values.affinity }}
    {{- /* The presets tell a component's pods by their name label, and choose the strategy only while `affinity` is empty. */}}
    {{- $presets := include "argocd.affinity" (set (omit .) "selector" (dict "app.kubernetes.io/name" .nameLabel)) | fromYaml }}
    {{- $_ := set $values "deploymentStrategy" (include "argocd.workload.strategy" . | fromJson) }}
    {{- $_ := set $values "affinity" (merge (deepCopy ($values.additionalAffinities | default dict)) $presets) }}
  {{- end }}
{{- end }}

{{/* (list component port): the annotations by which Prometheus finds a pod that no ServiceMonitor covers. */}}
{{- define "argocd.redisHA.scrape" }}
{{- with (first .).values.metrics }}
{{- if and .enabled (not .serviceMonitor.enabled) }}
prometheus.io/scrape: "true"
prometheus.io/port: {{ last $ | quote }}
prometheus.io/path: {{ .serviceMonitor.telemetryPath | default "/metrics" | toJson }}
{{- end }}
{{- end }}
{{- end }}
