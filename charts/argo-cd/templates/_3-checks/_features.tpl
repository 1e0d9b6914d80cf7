{{/* Content that is given to a feature which is switched off. */}}

{{/* As argocd.warn, with `switch`, the key that is false, in place of the texts. */}}
{{- define "argocd.warn.switchedOff" }}
  {{- include "argocd.warn" (dict "root" .root "component" .component "key" .key
    "problem" (printf "has no effect while %s is false" .switch)
    "remedy" "Set that to true, or remove this") }}
{{- end }}

{{- define "argocd.checks.features" }}
  {{- include "argocd.checks.configFeatures" . }}
  {{- $values := .argocd.values }}

  {{- $notifications := $values.notifications }}
  {{- if and $notifications.secret.items (not $notifications.secret.create) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "notifications.secret.items" "switch" "notifications.secret.create") }}
  {{- end }}
  {{- if and $notifications.notifiers (not $notifications.cm.create) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "notifications.notifiers" "switch" "notifications.cm.create") }}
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

{{- define "argocd.checks.configFeatures" }}
  {{- $configs := .argocd.values.configs }}
  {{- $hasDex := or .argocd.values.dex.enabled (get .argocd.givenParams "server.dex.server") }}
  {{- if and .argocd.givenParams (not $configs.params.create) }}
    {{- include "argocd.warn.switchedOff" (dict "root" . "key" "configs.params" "switch" "configs.params.create") }}
  {{- end }}
  {{- if and (get .argocd.cm "dex.config") (not $configs.cm.create) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" `configs.cm."dex.config"` "switch" "configs.cm.create") }}
  {{- end }}
  {{- if and (get .argocd.cm "oidc.config") (not $configs.cm.create) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" `configs.cm."oidc.config"` "switch" "configs.cm.create") }}
  {{- end }}
  {{- if and (get .argocd.cm "dex.config") (not $hasDex) }}
    {{- include "argocd.warn.switchedOff" (dict "root" . "key" `configs.cm."dex.config"` "switch" "dex.enabled") }}
  {{- end }}
  {{- if and (get $configs.rbac "policy.csv") (not $configs.rbac.create) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" `configs.rbac."policy.csv"` "switch" "configs.rbac.create") }}
  {{- end }}
  {{- if and $configs.ssh.extraHosts (not $configs.ssh.create) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "configs.ssh.extraHosts" "switch" "configs.ssh.create") }}
  {{- end }}
  {{- if and $configs.tls.certificates (not $configs.tls.create) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "configs.tls.certificates" "switch" "configs.tls.create") }}
  {{- end }}
  {{- if and $configs.cmp.plugins (not $configs.cmp.create) }}
    {{- include "argocd.warn.switchedOff" (dict "root" . "key" "configs.cmp.plugins" "switch" "configs.cmp.create") }}
  {{- end }}
  {{- if and $configs.secret.extra (not $configs.secret.createSecret) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "configs.secret.extra" "switch" "configs.secret.createSecret") }}
  {{- end }}
  {{- if and $configs.secret.argocdServerAdminPassword (not $configs.secret.createSecret) }}
    {{- include "argocd.warn.switchedOff" (dict "root" .
      "key" "configs.secret.argocdServerAdminPassword" "switch" "configs.secret.createSecret") }}
  {{- end }}
{{- end }}

{{- define "argocd.checks.componentFeatures" }}
  {{- $values := .values }}
  {{- $role := $values.clusterRoleRules | default dict }}
  {{- if and $values.metrics.serviceMonitor.enabled (not $values.metrics.enabled) }}
    {{- include "argocd.warn.switchedOff" (dict "component" .
      "key" (print .metricsKey ".serviceMonitor.enabled") "switch" (print .key "." .metricsKey ".enabled")) }}
  {{- end }}
  {{- if and $values.networkPolicy.ingress (not $values.networkPolicy.create) }}
    {{- include "argocd.warn.switchedOff" (dict "component" .
      "key" "networkPolicy.ingress" "switch" (print .key ".networkPolicy.create")) }}
  {{- end }}
  {{- if and $values.networkPolicy.egress (not $values.networkPolicy.create) }}
    {{- include "argocd.warn.switchedOff" (dict "component" .
      "key" "networkPolicy.egress" "switch" (print .key ".networkPolicy.create")) }}
  {{- end }}
  {{- if and $values.serviceAccount.annotations (not $values.serviceAccount.create) }}
    {{- include "argocd.warn.switchedOff" (dict "component" .
      "key" "serviceAccount.annotations" "switch" (print .key ".serviceAccount.create")) }}
  {{- end }}
  {{- if and $role.rules (hasKey $role "enabled") (not $role.enabled) }}
    {{- include "argocd.warn.switchedOff" (dict "component" .
      "key" "clusterRoleRules.rules" "switch" (print .key ".clusterRoleRules.enabled")) }}
  {{- end }}
{{- end }}
