{{/*
Takes the item of a workload. The chart names its Services without a domain, so the usual NO_PROXY of .svc and
.cluster.local does not match them, and the calls to them go to the proxy.
*/}}
{{- define "argocd.checks.proxy" }}
  {{- $model := .root.argocd }}
  {{- $container := first .pod.spec.containers }}
  {{- $variables := dict }}
  {{- range $container.env }}
    {{- if kindIs "map" . }}{{ $_ := set $variables (toString .name | upper) . }}{{ end }}
  {{- end }}
  {{- $proxy := or $variables.HTTPS_PROXY $variables.HTTP_PROXY dict }}
  {{- $noProxy := $variables.NO_PROXY | default dict }}
  {{- $exceptions := include "argocd.text" $noProxy.value | lower | nospace }}
  {{- $isUnknown := or $noProxy.valueFrom (include "argocd.hasPlaceholder" $exceptions)
    (and $container.envFrom (not $noProxy)) }}

  {{- if and (or $proxy.value $proxy.valueFrom) (not $isUnknown) }}
    {{- $missing := list }}
    {{- range $callee, $traits := $model.traits }}
      {{- if not $traits.addressParam }}{{ continue }}{{ end }}
      {{- $isOurs := (get $model.components $callee).enabled }}
      {{- $host := regexReplaceAll `^\w+://|:\d+$` (get $model.params $traits.addressParam) "" }}
      {{- $isExcepted := false }}
      {{- range $entry := splitList "," $exceptions | compact }}
        {{- $domain := regexReplaceAll `^\*?\.|:\d+$` $entry "" }}
        {{- if or (eq $domain "*" $host) (hasSuffix (print "." $domain) $host) }}{{ $isExcepted = true }}{{ end }}
      {{- end }}
      {{- range $model.calls }}
        {{- if and $isOurs $host (not $isExcepted) (eq .to $callee) (has $.key .from) }}
          {{- $missing = append $missing $host }}
        {{- end }}
      {{- end }}
    {{- end }}
    {{- if $missing }}
      {{- $key := ternary "global.env" (print .key ".env") (has $proxy $model.values.global.env) }}
      {{- include "argocd.warn" (dict "id" "proxied" "root" .root "key" $key
        "problem" (printf "sets a proxy, and NO_PROXY lacks the short names by which %s calls the release's Services"
          .key)
        "remedy" (printf "Add %s to NO_PROXY" (join "," $missing))) }}
    {{- end }}
  {{- end }}
{{- end }}
