{{/* (dict item component container): a container's requests, and what it may use, against its limits. */}}
{{- define "argocd.checks.resources" }}
  {{- $name := .container.name }}
  {{- $resources := .container.resources }}
  {{- $limits := ternary $resources.limits dict (kindIs "map" $resources.limits) }}
  {{- range $resource, $request := ternary $resources.requests dict (kindIs "map" $resources.requests) }}
    {{- $requested := include "argocd.quantity" $request }}
    {{- $limit := include "argocd.quantity" (index $limits $resource) }}
    {{- if and $requested $limit (gt (float64 $requested) (float64 $limit)) }}
      {{- include "argocd.refuse" (dict "component" $.component "key" (print "resources.requests." $resource)
        "problem" (printf "is %v in the container %q, above its limit of %v" $request $name (index $limits $resource))
        "remedy" "Lower it, or raise the limit") }}
    {{- end }}
  {{- end }}

  {{- with $limit := include "argocd.sizing.mebibytes" $limits.memory | int }}
    {{- range $setting, $mebibytes := include "argocd.memorySettings" $ | fromJson }}
      {{- if gt (int $mebibytes) $limit }}
        {{- include "argocd.warn" (dict "id" "above-memory-limit" "about" (print $name "." $setting)
        "component" $.component "key" "resources"
          "problem" (printf "limits the container %q to %dMi, below its %s, so it may be killed" $name $limit $setting)
          "remedy" (printf "Set limits.memory above %dMi, or lower that" (int $mebibytes))) }}
      {{- end }}
    {{- end }}
    {{- $sizing := $.component.argocd.sizing }}
    {{- $row := and $sizing (eq (toString $name) $.component.containerName) (get $sizing.table.containers $.item.key) }}
    {{- $need := and $row (include "argocd.sizing.need" (dict "component" $.component "row" $row) | fromYaml) }}
    {{- if and $need (lt $limit (int $need.mebibytes)) }}
      {{- include "argocd.warn" (dict "id" "too-small" "component" $.component "key" "resources"
        "problem" (printf "limits memory to %dMi, and sizing expects a peak of %dMi" $limit (int $need.mebibytes))
        "remedy" "Raise that limit, or remove it") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict item container), as JSON: the mebibytes that Go or Redis is told it may use, by the name of the setting. */}}
{{- define "argocd.memorySettings" }}
  {{- $settings := dict }}
  {{- range include "argocd.mapsIn" .container.env | fromJsonArray }}
    {{- if eq (toString .name) "GOMEMLIMIT" }}
      {{- $_ := set $settings "GOMEMLIMIT" (toString .value | trimSuffix "B" | include "argocd.sizing.mebibytes") }}
    {{- end }}
  {{- end }}

  {{- $words := "" }}
  {{- if eq (toString .container.name) .item.component.containerName }}
    {{- $file := dig "configMap" "data" "redis.conf" "" .item.neighbours }}
    {{- $words = print $file " " (join " " .container.args) | lower }}
  {{- end }}
  {{- with regexFindAll `\bmaxmemory\s+"?\d+[kmg]?b?` $words -1 | last }}
    {{- $units := dict "" "" "b" "" "k" "k" "kb" "Ki" "m" "M" "mb" "Mi" "g" "G" "gb" "Gi" }}
    {{- $quantity := print (regexFind `\d+` .) (regexFind `[kmg]?b?$` . | get $units) }}
    {{- $_ := set $settings "maxmemory" (include "argocd.sizing.mebibytes" $quantity) }}
  {{- end }}
  {{- toJson $settings }}
{{- end }}
