{{/* (dict root team): what the API server would refuse halfway through an install, and what a quota does to pods. */}}
{{- define "argocd.checks.team.quota" }}
  {{- $team := .team }}
  {{- $key := include "argocd.team.key" (dict "root" .root "team" $team "field" "quota") }}
  {{- $names := list `.+/.+` `((requests|limits)\.)?(cpu|memory|ephemeral-storage)` `(requests\.)?hugepages-.+`
    `requests\.storage` `services(\.nodeports|\.loadbalancers)?`
    `pods|secrets|configmaps|persistentvolumeclaims|replicationcontrollers|resourcequotas` }}
  {{- range $name, $amount := $team.quota }}
    {{- $message := dict "root" $.root "key" (print $key "." $name) }}
    {{- $resource := regexFind `(cpu|memory)$` $name }}
    {{- $isLimit := hasPrefix "limits." $name }}
    {{- if not (regexMatch (printf "^(%s)$" (join "|" $names)) $name) }}
      {{- include "argocd.refuse" (merge $message (dict "problem" "is nothing that a quota can count"
        "remedy" "Use a name such as pods, requests.cpu, limits.memory or count/deployments.apps")) }}
    {{- else if not (or (include "argocd.quantity" $amount) (include "argocd.hasPlaceholder" $amount)) }}
      {{- include "argocd.refuse" (merge $message (dict "problem" "is no quantity"
        "remedy" "Write an amount such as 50, 500m or 2Gi")) }}
    {{- else if and $resource (not (contains "/" $name)) }}
      {{- /* Kubernetes fills a missing default in from `max`, and a missing default request from either or `min`. */}}
      {{- $isFilledIn := false }}
      {{- range ternary (pick $team.limits "default" "max") (omit $team.limits "maxLimitRequestRatio") $isLimit }}
        {{- if and (kindIs "map" .) (hasKey . $resource) }}{{ $isFilledIn = true }}{{ end }}
      {{- end }}
      {{- if not $isFilledIn }}
        {{- $field := ternary "default" "defaultRequest" $isLimit }}
        {{- include "argocd.warn" (merge $message (dict "id" "no-request"
          "problem" (printf "makes Kubernetes refuse every pod with a container that has no %s %s"
            $resource (ternary "limit" "request" $isLimit))
          "remedy" (printf "Set limits.%s.%s beside the quota" $field $resource))) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root team): namespaces that the quota or the limits do not bind. */}}
{{- define "argocd.checks.team.unbounded" }}
  {{- $team := .team }}
  {{- range $field, $value := pick $team "quota" "limits" }}
    {{- if not $value }}{{ continue }}{{ end }}
    {{- $key := include "argocd.team.key" (dict "root" $.root "team" $team "field" $field) }}
    {{- range $what, $why := include "argocd.team.outOfReach" $team | fromJson }}
      {{- include "argocd.warn" (dict "id" "no-effect" "about" (print $team.name "." $what) "root" $.root "key" $key
        "finding" (printf "%s of %s stays unbounded, since %s" $what $team.key $why)
        "remedy" (printf "Bound it yourself, and give the team `%s: null` or accept this warning" $field)) }}
    {{- end }}
    {{- if $team.manageQuotas }}
      {{- include "argocd.warn" (dict "id" "open-door" "about" $team.name "root" $.root "key" $key
        "finding" (printf "%s can overwrite it, since manageQuotas is true" $team.key)
        "remedy" "Set manageQuotas to false") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root team): the API server refuses amounts that are out of order. */}}
{{- define "argocd.checks.team.limits" }}
  {{- $key := include "argocd.team.key" (dict "root" .root "team" .team "field" "limits") }}
  {{- $below := dict }}
  {{- range $field := list "min" "defaultRequest" "default" "max" "maxLimitRequestRatio" }}
    {{- $amounts := get $.team.limits $field | default dict }}
    {{- if not (kindIs "map" $amounts) }}
      {{- include "argocd.refuse" (dict "root" $.root "key" (print $key "." $field)
        "problem" "must be a map" "remedy" "Write it as {cpu: 100m, memory: 128Mi}") }}
    {{- else if ne $field "maxLimitRequestRatio" }}
      {{- range $resource, $amount := $amounts }}
        {{- $number := include "argocd.quantity" $amount }}
        {{- $lower := get $below $resource }}
        {{- if and $number $lower (lt (float64 $number) $lower.number) }}
          {{- include "argocd.refuse" (dict "root" $.root "key" (printf "%s.%s.%s" $key $field $resource)
            "problem" (printf "is less than %s.%s" $lower.field $resource)
            "remedy" "Keep to min <= defaultRequest <= default <= max") }}
        {{- end }}
        {{- $_ := set $below $resource (dict "field" $field "number" (float64 $number)) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
