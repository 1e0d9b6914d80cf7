{{/*
The names of Redis HA, as JSON; it needs no argocd.init. They are those of existing releases, which follow the release's
name and not the chart's. Only a name that would be too long for the StatefulSet's pods is shortened.
*/}}
{{- define "argocd.redisHA.names" }}
  {{- $values := index ((.argocd).values | default .Values) "redis-ha" }}
  {{- $app := $values.nameOverride | default "redis-ha" | toString }}
  {{- $base := ternary .Release.Name (print .Release.Name "-" $app) (contains $app .Release.Name) }}
  {{- $base = $values.fullnameOverride | default $base | toString }}
  {{- if gt (len $base) 45 }}
    {{- $base = printf "%s-%s-redis-ha" (trunc 30 $base | trimSuffix "-") (sha256sum $base | trunc 5) }}
  {{- end }}
  {{- $members := list }}
  {{- $sentinels := list }}
  {{- range $ordinal := until ($values.replicas | default 3 | int) }}
    {{- $member := print $base "-announce-" $ordinal }}
    {{- $members = append $members $member }}
    {{- $sentinels = append $sentinels (print $member ":26379") }}
  {{- end }}
  {{- toJson (dict
    "app" $app
    "base" $base
    "server" (print $base "-server")
    "haproxy" (print $base "-haproxy")
    "config" (print $base "-config")
    "members" $members
    "sentinels" $sentinels) }}
{{- end }}

{{/* Takes the root context, and adds Redis HA's components. Their selectors cannot change in an existing release. */}}
{{- define "argocd.model.redisHA" }}
  {{- $names := .argocd.redis.ha }}
  {{- $ha := index .argocd.values "redis-ha" }}

  {{- $values := omit $ha "haproxy" }}
  {{- $commonKeys := include "argocd.model.redisHA.commonKeys" (dict "root" . "own" $ha "name" $names.app
    "metrics" $ha.exporter) }}
  {{- include "argocd.parse" (dict "into" $values "manifest" $commonKeys) }}
  {{- include "argocd.parse" (dict "into" $values "manifest" (include "argocd.model.redisHA.serverKeys" $ha)) }}
  {{- include "argocd.model.component" (dict "root" . "key" "redis-ha" "values" $values
    "fullname" $names.server
    "kind" "StatefulSet"
    "serviceAccountName" ($ha.serviceAccount.name | default $names.base)
    "selector" (dict "app" $names.app "release" .Release.Name)
    "extraLabels" (dict $names.base "replica")
    "exportsMetrics" $ha.exporter.enabled) }}
  {{- include "argocd.model.redisPod" (get .argocd.components "redis-ha") }}

  {{- if $ha.haproxy.enabled }}
    {{- $app := print $names.app "-haproxy" }}
    {{- $values := omit $ha.haproxy "labels" }}
    {{- $commonKeys := include "argocd.model.redisHA.commonKeys" (dict "root" . "own" $ha.haproxy "name" $app
      "metrics" $ha.haproxy.metrics) }}
    {{- include "argocd.parse" (dict "into" $values "manifest" $commonKeys) }}
    {{- $selector := dict "app" $app "component" "haproxy" "release" .Release.Name }}
    {{- if include "argocd.model.redisHA.keepsOldSelector" . }}
      {{- $_ := unset $selector "component" }}
      {{- $_ := set $values "podLabels" (merge (dict "component" "haproxy") $values.podLabels) }}
    {{- end }}
    {{- include "argocd.model.component" (dict "root" . "key" "redis-ha.haproxy" "values" $values
      "fullname" $names.haproxy
      "selector" $selector
      "extraLabels" $ha.haproxy.labels
      "exportsMetrics" $ha.haproxy.metrics.enabled) }}
  {{- end }}
{{- end }}

{{/*
Takes the root context. Not empty if HAProxy runs with the selector of the community chart before 9.1, which had no
`component`. Argo CD renders without a cluster and cannot keep it, so a plan for a Deployment that it tracks must not.
*/}}
{{- define "argocd.model.redisHA.keepsOldSelector" }}
  {{- with get .argocd.live.objects (print "Deployment/" .argocd.redis.ha.haproxy) }}
    {{- $isTracked := or (dig "metadata" "annotations" "argocd.argoproj.io/tracking-id" "" .)
      (dig "metadata" "labels" "argocd.argoproj.io/instance" "" .) }}
    {{- if not (or $isTracked (dig "spec" "selector" "matchLabels" "component" "" .)) }}true{{ end }}
  {{- end }}
{{- end }}

{{/* (dict root own name metrics): the keys that all components have, from what Redis and HAProxy call them. */}}
{{- define "argocd.model.redisHA.commonKeys" }}
{{- $own := .own }}
{{- $budget := $own.podDisruptionBudget }}
{{- $monitor := .metrics.serviceMonitor }}
name: {{ toJson .name }}
pdb:
  {{- if kindIs "bool" $budget.enabled }}
  enabled: {{ $budget.enabled }}
  {{- else }}
  enabled: {{ or $budget.minAvailable (include "argocd.isSet" $budget.maxUnavailable) | empty | not }}
  {{- end }}
  {{- include "argocd.optionalFields" (omit $budget "enabled") | nindent 2 }}
metrics:
  enabled: {{ .metrics.enabled }}
  service: {portName: http-exporter-port}
  serviceMonitor:
    scrapeTimeout: {{ $monitor.scrapeTimeout | default $monitor.timeout | toJson }}
    additionalLabels: {{ include "argocd.text.map" (list $monitor.labels $monitor.additionalLabels) }}
    {{- include "argocd.optionalFields" (omit $monitor "scrapeTimeout" "additionalLabels") | nindent 4 }}
{{- if $own.podAntiAffinity }}
podAntiAffinity: {{ $own.podAntiAffinity }}
{{- else if $own.hardAntiAffinity }}
podAntiAffinity: hard
{{- else if eq (toString .root.argocd.values.global.affinity.podAntiAffinity) "none" }}
podAntiAffinity: none
{{- else }}
podAntiAffinity: soft
{{- end }}
{{- /* The members find each other through the cluster's DNS. */}}
{{- if and $own.hostNetwork (eq ($own.dnsPolicy | default "ClusterFirst") "ClusterFirst") }}
dnsPolicy: ClusterFirstWithHostNet
{{- end }}
{{- end }}

{{/* Takes the values of redis-ha: the same for the keys that only Redis spells otherwise. */}}
{{- define "argocd.model.redisHA.serverKeys" }}
resources: {{ .redis.resources | default .resources | toJson }}
lifecycle:
  preStop: {{ .lifecycle.preStop | default (dict "exec" (dict "command" (list "sh" "/config/hand-over.sh"))) | toJson }}
  {{- include "argocd.optionalFields" (omit .lifecycle "preStop") | nindent 2 }}
{{- with and (kindIs "map" .topologySpreadConstraints) .topologySpreadConstraints }}
topologySpreadConstraints:
  {{- if .enabled }}
  - maxSkew: {{ .maxSkew | default 1 | toJson }}
    topologyKey: {{ .topologyKey | default "topology.kubernetes.io/zone" | toJson }}
    whenUnsatisfiable: {{ .whenUnsatisfiable | default "ScheduleAnyway" | toJson }}
  {{- end }}
{{- end }}
{{- end }}

{{/*
Takes either component, whose `affinity` may be templated text, and expands that. Such texts call two helpers of the
redis-ha chart. A parent chart may have those too, so they are replaced rather than defined.
*/}}
{{- define "argocd.model.redisHA.affinity" }}
  {{- $text := .values.affinity }}
  {{- range $helper, $name := dict "name" .argocd.redis.ha.app "fullname" .argocd.redis.ha.base }}
    {{- $text = regexReplaceAllLiteral (printf `(template|include) "redis-ha\.%s" [.$]` $helper) $text (quote $name) }}
  {{- end }}
  {{- tpl $text .root }}
{{- end }}
