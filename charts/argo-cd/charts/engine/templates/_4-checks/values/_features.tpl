{{/* Content that is given to a feature which is switched off. */}}

{{/* As argocd.warn, with `switch`, the key that is false, in place of the texts. */}}
{{- define "argocd.warn.switchedOff" }}
  {{- include "argocd.warn" (dict "id" "switched-off" "root" .root "component" .component "key" .key
    "problem" (printf "has no effect while %s is false" .switch)
    "remedy" "Set that to true, or remove this") }}
{{- end }}

{{- define "argocd.checks.features" }}
  {{- $values := .argocd.values }}

  {{- $hasDex := or $values.dex.enabled (get .argocd.givenParams "server.dex.server") }}
  {{- if and (get .argocd.cm "dex.config") (not $hasDex) }}
    {{- include "argocd.warn.switchedOff" (dict "root" . "key" `configs.cm."dex.config"` "switch" "dex.enabled") }}
  {{- end }}
  {{- $hasCommitServer := or $values.commitServer.enabled (get .argocd.givenParams "commit.server") }}
  {{- if and (eq (get .argocd.params "hydrator.enabled" | lower) "true") (not $hasCommitServer) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" `configs.params."hydrator.enabled"` "switch" "commitServer.enabled") }}
  {{- end }}
  {{- if and $values.server.extensions.extensionList (not $values.server.extensions.enabled) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "server.extensions.extensionList" "switch" "server.extensions.enabled") }}
  {{- end }}
  {{- if and $values.global.networkPolicy.defaultDenyIngress (not $values.global.networkPolicy.create) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "global.networkPolicy.defaultDenyIngress" "switch" "global.networkPolicy.create") }}
  {{- end }}

  {{- $metrics := $values.controller.metrics }}
  {{- if and $metrics.rules.enabled (not $metrics.enabled) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "controller.metrics.rules.enabled" "switch" "controller.metrics.enabled") }}
  {{- end }}
  {{- if and $metrics.rules.defaults (not $metrics.rules.enabled) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "controller.metrics.rules.defaults" "switch" "controller.metrics.rules.enabled") }}
  {{- end }}
  {{- if and $metrics.dashboard.enabled (not $metrics.enabled) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "controller.metrics.dashboard.enabled" "switch" "controller.metrics.enabled") }}
  {{- end }}
  {{- if and $metrics.applicationLabels.labels (not $metrics.applicationLabels.enabled) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "controller.metrics.applicationLabels.labels" "switch" "controller.metrics.applicationLabels.enabled") }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.componentFeatures" }}
  {{- $values := .values }}
  {{- $role := $values.clusterRoleRules | default dict }}
  {{- if and $values.metrics.serviceMonitor.enabled (not $values.metrics.enabled) }}
    {{- include "argocd.warn.switchedOff" (dict "component" .
      "key" (print .metricsKey ".serviceMonitor.enabled") "switch" (print .key "." .metricsKey ".enabled")) }}
  {{- end }}
  {{- range $name, $rules := pick $values.networkPolicy "ingress" "egress" }}
    {{- if and $rules $values.networkPolicy.skip }}
      {{- include "argocd.warn" (dict "id" "skipped" "component" $ "key" (print "networkPolicy." $name)
        "problem" (printf "has no effect while %s.networkPolicy.skip is true" $.key)
        "remedy" "Remove one of them") }}
    {{- else if and $rules (not $values.networkPolicy.create) }}
      {{- include "argocd.warn.switchedOff" (dict "component" $
        "key" (print "networkPolicy." $name) "switch" (print $.key ".networkPolicy.create")) }}
    {{- end }}
  {{- end }}
  {{- if and $role.rules (deepEqual $role.enabled false) }}
    {{- include "argocd.warn.switchedOff" (dict "component" .
      "key" "clusterRoleRules.rules" "switch" (print .key ".clusterRoleRules.enabled")) }}
  {{- end }}
{{- end }}
