{{/* `sizing` comes after the patches, so that whatever the user has set is known, and wins. */}}

{{/* (dict component spec): the chart's own containers in that pod, as JSON, with their rows of files/sizing.yaml. */}}
{{- define "argocd.sizing.rows" }}
  {{- $component := .component }}
  {{- $rows := dict }}
  {{- range .spec.initContainers }}{{ $_ := set $rows (toString .name) "helper" }}{{ end }}
  {{- $sidecars := $component.traits.sidecarRows | default dict }}
  {{- range rest .spec.containers }}
    {{- $_ := set $rows (toString .name) (get $sidecars (toString .name) | default (get $sidecars "*")) }}
  {{- end }}
  {{- range list $component.values.extraContainers $component.values.initContainers | compact }}
    {{- range . }}{{ $_ := unset $rows (toString .name) }}{{ end }}
  {{- end }}
  {{- /* Only a hook may lack a row. */}}
  {{- $hasRow := hasKey $component.argocd.sizing.table.containers $component.key }}
  {{- $_ := set $rows $component.containerName (ternary $component.key "helper" $hasRow) }}
  {{- toJson $rows }}
{{- end }}

{{/* (dict component container row) */}}
{{- define "argocd.sizing.container" }}
  {{- $table := .component.argocd.sizing.table }}
  {{- $row := get $table.containers .row }}
  {{- $need := include "argocd.sizing.need" (dict "component" .component "row" $row) | fromYaml }}
  {{- $resources := .container.resources | default dict | deepCopy }}
  {{- $requests := $resources.requests | default dict }}
  {{- $limits := $resources.limits | default dict }}
  {{- $request := $need.mebibytes }}
  {{- if ne .row "helper" }}
    {{- $request = divf $request (include "argocd.sizing.memoryTarget" .component) | ceil }}
  {{- end }}

  {{- if not (include "argocd.isSet" $limits.memory) }}
    {{- $peak := maxf $request (include "argocd.sizing.mebibytes" $requests.memory) }}
    {{- $limit := maxf $row.leastLimit (mulf $peak $table.headroom) }}
    {{- $_ := set $limits "memory" (printf "%dMi" (mul 64 (divf $limit 64 | ceil))) }}
  {{- end }}
  {{- $limit := include "argocd.sizing.mebibytes" $limits.memory | int }}
  {{- if not (include "argocd.isSet" $requests.memory) }}
    {{- $_ := set $requests "memory" (printf "%dMi" (min $request ($limit | default $request))) }}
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

{{/*
Takes a component: the share of its memory request at which its autoscaler adds pods, or 1. The request is raised so
that the expected use stays within that share, or an idle release would grow to its maximum.
*/}}
{{- define "argocd.sizing.memoryTarget" }}
  {{- $share := 1 }}
  {{- range dig .key "hpa" "spec" "metrics" list .argocd.built.objects }}
    {{- $percent := int ((.resource).target).averageUtilization }}
    {{- if and $percent (eq (toString .resource.name) "memory") }}{{ $share = minf 1 (divf $percent 100) }}{{ end }}
  {{- end }}
  {{- $share }}
{{- end }}

{{/* (dict component row): what one such container needs, rounded up. */}}
{{- define "argocd.sizing.need" }}
{{- $sizing := .component.argocd.sizing }}
{{- $fleet := $sizing.fleet }}
{{- $share := 1 }}
{{- $dividedBy := toString .component.traits.dividedBy }}
{{- if eq $dividedBy "shards" }}{{ $share = $sizing.share }}{{ end }}
{{- if eq $dividedBy "replicas" }}{{ $share = divf 1 (max 1 .component.values.replicas) }}{{ end }}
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
