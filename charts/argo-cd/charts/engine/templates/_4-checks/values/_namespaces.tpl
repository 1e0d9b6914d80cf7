{{/* Applications and ApplicationSets outside Argo CD's own namespace. */}}
{{- define "argocd.checks.namespaces" }}
  {{- $values := .argocd.values }}
  {{- $sets := .argocd.components.applicationSet }}
  {{- if and $sets.enabled (include "argocd.applicationSetNamespaces" .) }}
    {{- $key := `configs.params."applicationsetcontroller.namespaces"` }}
    {{- if include "argocd.checks.allowsAnyScmProvider" $sets }}
      {{- include "argocd.refuse" (dict "root" . "key" $key
        "problem" "makes the ApplicationSet controller exit while any SCM provider is allowed"
        "remedy" `In configs.params, set "applicationsetcontroller.enable.scm.providers" to false, or list the
          providers in "applicationsetcontroller.allowed.scm.providers"`) }}
    {{- end }}
    {{- if not $sets.values.allowAnyNamespace }}
      {{- include "argocd.warn" (dict "id" "no-permission" "root" . "key" $key
        "problem" "needs permission to list and watch ApplicationSets in every namespace"
        "remedy" "Set applicationSet.allowAnyNamespace to true, or grant a ClusterRole yourself") }}
    {{- end }}
  {{- end }}

  {{- if and (not $values.createClusterRoles) $sets.enabled $sets.values.allowAnyNamespace }}
    {{- include "argocd.warn" (dict "id" "no-permission" "root" . "key" "applicationSet.allowAnyNamespace"
      "problem" `makes no ClusterRole while createClusterRoles is false, so the controller may not list and watch
        ApplicationSets in other namespaces`
      "remedy" "Set createClusterRoles to true, or grant a ClusterRole yourself") }}
  {{- end }}
  {{- if and (not $values.createClusterRoles) (include "argocd.applicationNamespaces" .argocd.components.controller) }}
    {{- include "argocd.warn" (dict "id" "no-permission" "root" . "key" `configs.params."application.namespaces"`
      "problem" "needs permission to list and watch Applications in every namespace"
      "remedy" "Set createClusterRoles to true, or grant a ClusterRole yourself") }}
  {{- end }}
{{- end }}

{{/* Takes the ApplicationSet controller. Not empty if it is sure that nothing limits its SCM providers. */}}
{{- define "argocd.checks.allowsAnyScmProvider" }}
  {{- $enable := dict "component" .
    "flag" "--enable-scm-providers" "variable" "ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_SCM_PROVIDERS" }}
  {{- $allow := dict "component" .
    "flag" "--allowed-scm-providers" "variable" "ARGOCD_APPLICATIONSET_CONTROLLER_ALLOWED_SCM_PROVIDERS" }}
  {{- $isLimited := or (eq (include "argocd.setting.switch" $enable) "false") (include "argocd.setting" $allow) }}

  {{- /* A variable that comes from another object may hold either. */}}
  {{- $isUnknown := or .values.envFrom (not .argocd.values.configs.params.create) }}
  {{- range $setting := list $enable $allow }}
    {{- $sources := include "argocd.setting.sources" $setting | fromJson }}
    {{- if and (hasKey $sources "env") (not $sources.env) }}{{ $isUnknown = true }}{{ end }}
  {{- end }}
  {{- if not (or $isLimited $isUnknown) }}true{{ end }}
{{- end }}
