{{/*
Takes the root context. Gives the keys that are `auto` their values, and with `sizing` sets .argocd.sizing:
  table      files/sizing.yaml
  clusters   their number, which is at least that of the clusters in the values
  fleet      the applications, clusters and objects, rounded up
  share      the part of the fleet that the busiest shard serves
  params     the entries of argocd-cmd-params-cm, beneath the user's
*/}}
{{- define "argocd.model.sizing" }}
  {{- $values := .argocd.values }}
  {{- $automatic := dict "shards" 1 "repoServers" 1 "resync" "120s" "jitter" "60s" }}
  {{- if $values.sizing.applications }}
    {{- $sizing := dict "table" (.Subcharts.engine.Files.Get "files/sizing.yaml" | fromYaml) }}
    {{- $_ := set .argocd "sizing" $sizing }}
    {{- $_ := set $sizing "clusters" (max $values.sizing.clusters (len $values.configs.clusterCredentials)) }}
    {{- $_ := set $sizing "fleet" (include "argocd.sizing.fleet" .argocd | fromYaml) }}
    {{- $_ := set $automatic "shards" (include "argocd.sizing.shards" .argocd | int) }}
    {{- $_ := set $automatic "repoServers"
      (divf $sizing.fleet.applications $sizing.table.applicationsPerRepoServer | ceil) }}
    {{- $replicas := $values.controller.replicas }}
    {{- $shards := ternary $automatic.shards (max 1 $replicas) (deepEqual $replicas "auto") }}
    {{- $_ := set $sizing "share" (include "argocd.sizing.share" (dict "model" .argocd "shards" $shards) | float64) }}

    {{- $pace := include "argocd.sizing.pace" $sizing | fromJson }}
    {{- $_ := set $sizing "params"
      (include "argocd.sizing.params" (dict "model" .argocd "pace" $pace "shards" $shards) | fromYaml) }}
    {{- if eq (get $values.configs.cm "timeout.reconciliation" | toString) "auto" }}
      {{- $_ := set $automatic "resync" (printf "%ds" (int $pace.resyncSeconds)) }}
      {{- $_ := set $automatic "jitter" (printf "%ds" (div $pace.resyncSeconds 2)) }}
    {{- end }}
  {{- end }}

  {{- /* In .Values too, where users' templated values and a parent chart read them. */}}
  {{- range $tree := list $values .Values }}
    {{- include "argocd.sizing.fill" (dict "section" $tree.controller "name" "replicas"
      "value" (float64 $automatic.shards)) }}
    {{- include "argocd.sizing.fill" (dict "section" $tree.repoServer "name" "replicas"
      "value" (float64 $automatic.repoServers)) }}
    {{- include "argocd.sizing.fill" (dict "section" ($tree.configs).cm "name" "timeout.reconciliation"
      "value" $automatic.resync) }}
    {{- include "argocd.sizing.fill" (dict "section" ($tree.configs).cm "name" "timeout.reconciliation.jitter"
      "value" $automatic.jitter) }}
  {{- end }}
{{- end }}

{{/* (dict section name value): replaces `auto`. Only such a default tells a user's own 1 from none at all. */}}
{{- define "argocd.sizing.fill" }}
  {{- if and (kindIs "map" .section) (deepEqual (get .section .name) "auto") }}
    {{- $_ := set .section .name .value }}
  {{- end }}
{{- end }}

{{/* Takes the model. */}}
{{- define "argocd.sizing.fleet" }}
{{- $given := .values.sizing }}
{{- $table := .sizing.table }}
{{- $applications := include "argocd.sizing.step" (dict "table" $table "count" $given.applications) }}
{{- $each := include "argocd.sizing.step" (dict "table" $table "count" $given.objectsPerApplication) }}
applications: {{ max $applications $table.fewest.applications }}
clusters: {{ include "argocd.sizing.step" (dict "table" $table "count" .sizing.clusters) }}
objects: {{ max (mul $applications $each) $table.fewest.objects }}
{{- end }}

{{/* (dict table count): the count's step. Past the last, that is a multiple of it. */}}
{{- define "argocd.sizing.step" }}
  {{- $needed := divf .count .table.tolerance }}
  {{- $step := mul (last .table.steps) (divf $needed (last .table.steps) | ceil) }}
  {{- range reverse .table.steps }}
    {{- if le $needed . }}{{ $step = int . }}{{ end }}
  {{- end }}
  {{- $step }}
{{- end }}

{{/* Takes the model. A cluster cannot be split, so there are never more shards than clusters. */}}
{{- define "argocd.sizing.shards" }}
  {{- $forClusters := divf .sizing.fleet.clusters .sizing.table.clustersPerShard | ceil }}
  {{- $forApplications := divf .sizing.fleet.applications .sizing.table.applicationsPerShard | ceil }}
  {{- min .sizing.clusters (max $forClusters $forApplications) }}
{{- end }}

{{/* (dict model shards): any other algorithm than round-robin deals unevenly, so a shard may get twice as much. */}}
{{- define "argocd.sizing.share" }}
  {{- $clusters := .model.sizing.fleet.clusters }}
  {{- $share := divf (divf $clusters .shards | ceil) $clusters }}
  {{- $algorithm := include "argocd.sizing.algorithm" .model | default "round-robin" }}
  {{- ternary $share (minf 1 (mulf 2 $share)) (eq $algorithm "round-robin") }}
{{- end }}

{{/* Takes the model, which has no components yet: the algorithm that the values choose, in any of the three ways. */}}
{{- define "argocd.sizing.algorithm" }}
  {{- $values := dict }}
  {{- include "argocd.inherit" (dict "into" $values "own" .values.controller "global" .values.global) }}
  {{- $controller := dict "key" "controller" "values" $values
    "argocd" (dict "values" .values "wiring" .wiring "params" .givenParams) }}
  {{- include "argocd.setting" (dict "component" $controller
    "flag" "--sharding-method" "variable" "ARGOCD_CONTROLLER_SHARDING_ALGORITHM") }}
{{- end }}

{{/* Takes .argocd.sizing, and gives its row of `paces` as JSON. */}}
{{- define "argocd.sizing.pace" }}
  {{- $served := mulf .fleet.applications .share }}
  {{- range .table.paces }}
    {{- if or (not .upTo) (le $served .upTo) }}
      {{- toJson . }}
      {{- break }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict model pace shards) */}}
{{- define "argocd.sizing.params" }}
{{- $qps := get .model.givenParams "controller.k8s.client.qps" | float64 | default .pace.qps }}
controller.k8s.client.qps: {{ .pace.qps }}
controller.k8s.client.burst: {{ mulf 2 $qps | ceil | int }}
controller.status.processors: {{ .pace.statusProcessors }}
controller.operation.processors: {{ .pace.operationProcessors }}
reposerver.parallelism.limit: {{ .model.sizing.table.repoServerParallelism }}
{{- $algorithm := include "argocd.sizing.algorithm" .model }}
{{- if and (gt (int .shards) 1) (or (not $algorithm) (hasKey .model.givenParams "controller.sharding.algorithm")) }}
controller.sharding.algorithm: round-robin
{{- end }}
{{- end }}
