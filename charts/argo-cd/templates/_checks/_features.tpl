{{/* Content that is given to a feature which is switched off. */}}
{{- define "argocd.checks.features" -}}
  {{- $values := .argocd.values -}}
  {{- $configs := $values.configs -}}
  {{- $secret := $configs.secret -}}
  {{- $notifications := $values.notifications -}}
  {{- range list
    (list "configs.params" .argocd.givenParams "configs.params.create" $configs.params.create)
    (list `configs.cm."dex.config"` (get .argocd.cm "dex.config") "configs.cm.create" $configs.cm.create)
    (list `configs.cm."oidc.config"` (get .argocd.cm "oidc.config") "configs.cm.create" $configs.cm.create)
    (list `configs.cm."dex.config"` (get .argocd.cm "dex.config") "dex.enabled" (or $values.dex.enabled (get .argocd.givenParams "server.dex.server")))
    (list `configs.rbac."policy.csv"` (get $configs.rbac "policy.csv") "configs.rbac.create" $configs.rbac.create)
    (list "configs.ssh.extraHosts" $configs.ssh.extraHosts "configs.ssh.create" $configs.ssh.create)
    (list "configs.tls.certificates" $configs.tls.certificates "configs.tls.create" $configs.tls.create)
    (list "configs.cmp.plugins" $configs.cmp.plugins "configs.cmp.create" $configs.cmp.create)
    (list "configs.secret.extra" $secret.extra "configs.secret.createSecret" $secret.createSecret)
    (list "configs.secret.argocdServerAdminPassword" $secret.argocdServerAdminPassword "configs.secret.createSecret" $secret.createSecret)
    (list "notifications.secret.items" $notifications.secret.items "notifications.secret.create" $notifications.secret.create)
    (list "notifications.notifiers" $notifications.notifiers "notifications.cm.create" $notifications.cm.create)
    (list "server.extensions.extensionList" $values.server.extensions.extensionList "server.extensions.enabled" $values.server.extensions.enabled)
    (list "controller.metrics.rules.enabled" $values.controller.metrics.rules.enabled "controller.metrics.enabled" $values.controller.metrics.enabled)
  -}}
    {{- if and (index . 1) (not (last .)) -}}
      {{- include "argocd.warn" (list $ (printf "%s has no effect while %s is false. Set that to true, or remove this." (first .) (index . 2))) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
