{{/* `sizing` comes after the patches, so that whatever the user has set is known, and wins. */}}

{{/* (dict component spec): the chart's own containers in that pod, as JSON, with their rows of files/sizing.yaml. */}}
{{- define "argocd.sizing.rows" }}
  {{- $component := .component }}
  {{- $rows := dict }}
  {{- range .spec.initContainers }}{{ $_ := set $rows (toString .name) "helper" }}{{ end }}
  {{- /* The chart's only other sidecars are those of plugins. */}}
  {{- $sidecars := dict "sentinel" "sentinel" "metrics" "exporter" "redis-exporter" "exporter" }}
  {{- range rest .spec.containers }}
    {{- $name := toString .name }}
    {{- $_ := set $rows $name (ternary "plugin" (get $sidecars $name) (eq $component.key "repoServer")) }}
  {{- end }}
  {{- range list $component.values.extraContainers $component.values.initContainers | compact }}
    {{- range . }}{{ $_ := unset $rows (toString .name) }}{{ end }}
  {{- end }}
  {{- $hasRow := hasKey $component.argocd.sizing.table.containers $component.key }}
  {{- $_ := set $rows $component.containerName (ternary $component.key "helper" $hasRow) }}
  {{- toJson $rows }}
{{- end }}

{{/* (dict component containers rows) */}}
{{- define "argocd.sizing.containers" }}
  {{- range $container := .containers }}
    {{- with get $.rows (toString $container.name) }}
      {{- include "argocd.sizing.container" (dict "component" $.component "container" $container "row" .) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict component container row) */}}
{{- define "argocd.sizing.container" }}
  {{- $table := .component.argocd.sizing.table }}
  {{- $row := get $table.containers .row }}
  {{- $need := include "argocd.sizing.need" (dict "component" .component "row" $row) | fromYaml }}
  {{- $resources := .container.resources | default dict | deepCopy }}
  {{- $requests := $resources.requests | default dict }}
  {{- $limits := $resources.limits | default dict }}

  {{- if not (include "argocd.isSet" $limits.memory) }}
    {{- $peak := maxf $need.mebibytes (include "argocd.sizing.mebibytes" $requests.memory) }}
    {{- $limit := maxf $row.leastLimit (mulf $peak $table.headroom) }}
    {{- $_ := set $limits "memory" (printf "%dMi" (mul 64 (divf $limit 64 | ceil))) }}
  {{- end }}
  {{- $limit := include "argocd.sizing.mebibytes" $limits.memory | int }}
  {{- if and $limit (lt $limit (int $need.mebibytes)) (eq .row .component.key) }}
    {{- include "argocd.warn" (dict "id" "too-small" "component" .component "key" "resources"
      "problem" (printf "limits memory to %dMi, and sizing expects a peak of %dMi" $limit (int $need.mebibytes))
      "remedy" "Raise that limit, or remove it") }}
  {{- end }}
  {{- if not (include "argocd.isSet" $requests.memory) }}
    {{- $_ := set $requests "memory" (printf "%dMi" (min $need.mebibytes ($limit | default $need.mebibytes))) }}
  {{- end }}
  {{- if not (include "argocd.isSet" $requests.cpu) }}
    {{- $most := include "argocd.quantity" $limits.cpu | float64 | mulf 1000 | default $need.millicores }}
    {{- $_ := set $requests "cpu" (printf "%dm" (min $need.millicores $most)) }}
  {{- end }}
  {{- $_ := set .container "resources" (set (set $resources "requests" $requests) "limits" $limits) }}

  {{- if and $limit $row.goShare }}
    {{- include "argocd.sizing.goLimit" (dict "container" .container "mebibytes" (mulf $limit $row.goShare | int)) }}
  {{- else if and $limit $row.cacheShare }}
    {{- include "argocd.sizing.cacheLimit" (dict "component" .component "container" .container
      "mebibytes" (mulf $limit $row.cacheShare | int)) }}
  {{- end }}
{{- end }}

{{/* (dict component row): what one such container needs, rounded up. */}}
{{- define "argocd.sizing.need" }}
{{- $sizing := .component.argocd.sizing }}
{{- $fleet := $sizing.fleet }}
{{- $share := 1 }}
{{- if eq .component.key "controller" }}{{ $share = $sizing.share }}{{ end }}
{{- if eq .component.key "repoServer" }}{{ $share = divf 1 (max 1 .component.values.replicas) }}{{ end }}
{{- $memory := .row.memory }}
{{- $mebibytes := addf $memory.base
  (mulf $memory.application $fleet.applications)
  (mulf $memory.cluster $fleet.clusters $share)
  (mulf $memory.object $fleet.objects $share) }}
{{- $millicores := addf .row.cpu.base (mulf .row.cpu.application $fleet.applications $share) }}
mebibytes: {{ mul 16 (divf $mebibytes 16 | ceil) }}
millicores: {{ mul 5 (divf $millicores 5 | ceil) }}
{{- end }}

{{/* Takes a quantity. 0 for none, and for a placeholder. */}}
{{- define "argocd.sizing.mebibytes" }}
  {{- divf (include "argocd.quantity" . | float64) 1048576 | floor | int }}
{{- end }}

{{/* (dict container mebibytes) */}}
{{- define "argocd.sizing.goLimit" }}
  {{- $env := .container.env | default list }}
  {{- if not (contains `"name":"GOMEMLIMIT"` (toJson $env)) }}
    {{- $_ := set .container "env" (append $env (dict "name" "GOMEMLIMIT" "value" (printf "%dMiB" .mebibytes))) }}
  {{- end }}
{{- end }}

{{/*
(dict component container mebibytes): Redis then refuses new entries rather than be killed. It must drop none, since
some are the sessions that have been revoked.
*/}}
{{- define "argocd.sizing.cacheLimit" }}
  {{- $args := .container.args }}
  {{- $config := (.component.values.redis).config | default dict }}
  {{- $given := concat $args (keys $config) | join " " | lower }}
  {{- /* A file of the user's may set it too, and an argument would beat that. */}}
  {{- $hasOwnFile := regexMatch `\.conf\b` (join " " .component.values.extraArgs) }}
  {{- if not (or $hasOwnFile (regexMatch `maxmemory( |$)` $given)) }}
    {{- $_ := set .container "args" (concat $args (list "--maxmemory" (printf "%dmb" .mebibytes))) }}
  {{- end }}
{{- end }}
