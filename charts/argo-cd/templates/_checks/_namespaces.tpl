{{/* Applications and ApplicationSets outside Argo CD's own namespace. */}}
{{- define "argocd.checks.namespaces" }}
  {{- $values := .argocd.values }}
  {{- $appSet := .argocd.components.applicationSet }}
  {{- $key := `configs.params."applicationsetcontroller.namespaces"` }}
  {{- $setsElsewhere := and $appSet.enabled (include "argocd.applicationSetNamespaces" .) }}
  {{- if $setsElsewhere }}
    {{- $enable := list $appSet "--enable-scm-providers" "ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_SCM_PROVIDERS" }}
    {{- $allow := list $appSet "--allowed-scm-providers" "ARGOCD_APPLICATIONSET_CONTROLLER_ALLOWED_SCM_PROVIDERS" }}
    {{- /* A variable that comes from another object may hold either. */}}
    {{- $unknown := or $appSet.values.envFrom (not $values.configs.params.create) (print (include "argocd.setting.sources" $enable) (include "argocd.setting.sources" $allow) | contains `"env":""`) }}
    {{- include "argocd.refuse.when" (list . (not (or $unknown (eq (include "argocd.setting.switch" $enable) "false") (include "argocd.setting" $allow)))
      (print $key ` makes the ApplicationSet controller exit while any SCM provider is allowed. In configs.params, set "applicationsetcontroller.enable.scm.providers" to false, or list the providers in "applicationsetcontroller.allowed.scm.providers".`)) }}
  {{- end }}
  {{- include "argocd.warn.when" (list .
    (and $setsElsewhere (not $appSet.values.allowAnyNamespace))
      (print $key " needs permission to list and watch ApplicationSets in every namespace. Set applicationSet.allowAnyNamespace to true, or grant a ClusterRole yourself.")
    (and (not $values.createClusterRoles) $appSet.enabled $appSet.values.allowAnyNamespace)
      "applicationSet.allowAnyNamespace makes no ClusterRole while createClusterRoles is false, so the controller may not list and watch ApplicationSets in other namespaces. Set createClusterRoles to true, or grant a ClusterRole yourself."
    (and (not $values.createClusterRoles) (include "argocd.applicationNamespaces" .argocd.components.controller))
      `configs.params."application.namespaces" needs permission to list and watch Applications in every namespace. Set createClusterRoles to true, or grant a ClusterRole yourself.`) }}
{{- end }}
