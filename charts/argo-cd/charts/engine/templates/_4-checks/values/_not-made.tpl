{{/* Content for an object that the release does not make. The user believes that it applies. */}}
{{- define "argocd.checks.notMade" }}
  {{- $values := .argocd.values }}
  {{- $configs := $values.configs }}
  {{- if and .argocd.givenParams (not $configs.params.create) }}
    {{- include "argocd.warn.switchedOff" (dict "root" . "key" "configs.params" "switch" "configs.params.create") }}
  {{- end }}
  {{- if not $configs.params.create }}
    {{- include "argocd.checks.contentOf" (dict "root" . "section" "configs.params.annotations"
      "switch" "configs.params.create") }}
  {{- end }}
  {{- /* Those two also give the server rights. */}}
  {{- if not $configs.cm.create }}
    {{- include "argocd.checks.contentOf" (dict "root" . "section" "configs.cm"
      "switch" "configs.cm.create"
      "except" (list `configs.cm."exec.enabled"` `configs.cm."application.sync.impersonation.enabled"`)) }}
  {{- end }}
  {{- if not $configs.rbac.create }}
    {{- include "argocd.checks.contentOf" (dict "root" . "section" "configs.rbac" "switch" "configs.rbac.create") }}
  {{- end }}
  {{- range $name := list "cm" "rbac" }}
    {{- if and $configs.accounts (not (get $configs $name).create) }}
      {{- include "argocd.warn.switchedOff" (dict "root" $
        "key" "configs.accounts" "switch" (printf "configs.%s.create" $name)) }}
    {{- end }}
  {{- end }}
  {{- if not $configs.ssh.create }}
    {{- include "argocd.checks.contentOf" (dict "root" . "section" "configs.ssh" "switch" "configs.ssh.create") }}
  {{- end }}
  {{- if not $configs.tls.create }}
    {{- include "argocd.checks.contentOf" (dict "root" . "section" "configs.tls" "switch" "configs.tls.create") }}
  {{- end }}
  {{- if not $configs.cmp.create }}
    {{- range $section := list "configs.cmp.annotations" "configs.cmp.plugins" }}
      {{- include "argocd.checks.contentOf" (dict "root" $ "section" $section "switch" "configs.cmp.create") }}
    {{- end }}
  {{- end }}
  {{- if not $configs.secret.createSecret }}
    {{- include "argocd.checks.contentOf" (dict "root" . "section" "configs.secret"
      "switch" "configs.secret.createSecret") }}
  {{- end }}
  {{- if not $values.crds.install }}
    {{- include "argocd.checks.contentOf" (dict "root" . "section" "crds"
      "switch" "crds.install" "except" (list "crds.keep")) }}
  {{- end }}
  {{- if not $values.notifications.secret.create }}
    {{- include "argocd.checks.contentOf" (dict "root" . "section" "notifications.secret"
      "switch" "notifications.secret.create" "except" (list "notifications.secret.name")) }}
  {{- end }}
  {{- if not $values.notifications.cm.create }}
    {{- range $name := list "argocdUrl" "context" "notifiers" "subscriptions" "templates" "triggers" }}
      {{- include "argocd.checks.contentOf" (dict "root" $ "section" (print "notifications." $name)
        "switch" "notifications.cm.create") }}
    {{- end }}
  {{- end }}
  {{- if not $values.server.ingress.gke.managedCertificate.create }}
    {{- include "argocd.checks.contentOf" (dict "root" . "section" "server.ingress.gke.managedCertificate"
      "switch" "server.ingress.gke.managedCertificate.create") }}
  {{- end }}
  {{- range .argocd.components }}
    {{- if and .enabled (not .values.serviceAccount.create) }}
      {{- $section := print .key ".serviceAccount" }}
      {{- include "argocd.checks.contentOf" (dict "root" $ "section" $section
        "switch" (print $section ".create") "except" (list (print $section ".name"))) }}
    {{- end }}
    {{- if and .enabled .values.certificateSecret (not .values.certificateSecret.enabled) }}
      {{- $section := print .key ".certificateSecret" }}
      {{- include "argocd.checks.contentOf" (dict "root" $ "section" $section "switch" (print $section ".enabled")) }}
    {{- end }}
    {{- if and .enabled (.values.clusterRoleRules).rules (not $values.createClusterRoles) }}
      {{- include "argocd.warn.switchedOff" (dict "component" .
        "key" "clusterRoleRules.rules" "switch" "createClusterRoles") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root section switch [except]): warns of each key in or below `section` that differs from its default. */}}
{{- define "argocd.checks.contentOf" }}
  {{- range $key, $_ := omit .root.argocd.changed .switch }}
    {{- if and (hasPrefix (print $.section ".") (print $key ".")) (not (has $key ($.except | default list))) }}
      {{- include "argocd.warn.switchedOff" (dict "root" $.root "key" $key "switch" $.switch) }}
    {{- end }}
  {{- end }}
{{- end }}
