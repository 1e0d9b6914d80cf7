{{/* Content that is given to a feature which is switched off. */}}
{{- define "argocd.checks.features" }}
  {{- $values := .argocd.values }}
  {{- $configs := $values.configs }}
  {{- $notifications := $values.notifications }}
  {{- $metrics := $values.controller.metrics }}
  {{- include "argocd.checks.switchedOff" (list .
    (list "configs.params" .argocd.givenParams "configs.params.create" $configs.params.create)
    (list `configs.cm."dex.config"` (get .argocd.cm "dex.config") "configs.cm.create" $configs.cm.create)
    (list `configs.cm."oidc.config"` (get .argocd.cm "oidc.config") "configs.cm.create" $configs.cm.create)
    (list `configs.cm."dex.config"` (get .argocd.cm "dex.config") "dex.enabled" (or $values.dex.enabled (get .argocd.givenParams "server.dex.server")))
    (list `configs.rbac."policy.csv"` (get $configs.rbac "policy.csv") "configs.rbac.create" $configs.rbac.create)
    (list "configs.ssh.extraHosts" $configs.ssh.extraHosts "configs.ssh.create" $configs.ssh.create)
    (list "configs.tls.certificates" $configs.tls.certificates "configs.tls.create" $configs.tls.create)
    (list "configs.cmp.plugins" $configs.cmp.plugins "configs.cmp.create" $configs.cmp.create)
    (list "configs.secret.extra" $configs.secret.extra "configs.secret.createSecret" $configs.secret.createSecret)
    (list "configs.secret.argocdServerAdminPassword" $configs.secret.argocdServerAdminPassword "configs.secret.createSecret" $configs.secret.createSecret)
    (list "notifications.secret.items" $notifications.secret.items "notifications.secret.create" $notifications.secret.create)
    (list "notifications.notifiers" $notifications.notifiers "notifications.cm.create" $notifications.cm.create)
    (list "server.extensions.extensionList" $values.server.extensions.extensionList "server.extensions.enabled" $values.server.extensions.enabled)
    (list "controller.metrics.rules.enabled" $metrics.rules.enabled "controller.metrics.enabled" $metrics.enabled)
    (list "controller.metrics.rules.defaults" $metrics.rules.defaults "controller.metrics.rules.enabled" $metrics.rules.enabled)
    (list "controller.metrics.dashboard.enabled" $metrics.dashboard.enabled "controller.metrics.enabled" $metrics.enabled)
    (list "controller.metrics.applicationLabels.labels" $metrics.applicationLabels.labels "controller.metrics.applicationLabels.enabled" $metrics.applicationLabels.enabled)
    (list "global.networkPolicy.defaultDenyIngress" $values.global.networkPolicy.defaultDenyIngress "global.networkPolicy.create" $values.global.networkPolicy.create)) }}
{{- end }}

{{- define "argocd.checks.componentFeatures" }}
  {{- $metrics := print "." (.metricsKey | default "metrics") }}
  {{- $policy := .values.networkPolicy }}
  {{- $role := .values.clusterRoleRules | default dict }}
  {{- include "argocd.checks.switchedOff" (list .
    (list (print $metrics ".serviceMonitor.enabled") .values.metrics.serviceMonitor.enabled (print .key $metrics ".enabled") .values.metrics.enabled)
    (list ".networkPolicy.ingress" $policy.ingress (print .key ".networkPolicy.create") $policy.create)
    (list ".networkPolicy.egress" $policy.egress (print .key ".networkPolicy.create") $policy.create)
    (list ".serviceAccount.annotations" .values.serviceAccount.annotations (print .key ".serviceAccount.create") .values.serviceAccount.create)
    (list ".clusterRoleRules.rules" $role.rules (print .key ".clusterRoleRules.enabled") (dig "enabled" true $role))) }}
{{- end }}

{{/* (list context row...). Each row is a key, its value, and the switch with its value. */}}
{{- define "argocd.checks.switchedOff" }}
  {{- range rest . }}
    {{- if and (index . 1) (not (last .)) }}
      {{- include "argocd.warn" (list (first $) (printf "%s has no effect while %s is false. Set that to true, or remove this." (first .) (index . 2))) }}
    {{- end }}
  {{- end }}
{{- end }}
