{{/* Applications and ApplicationSets outside Argo CD's own namespace. */}}
{{- define "argocd.checks.namespaces" -}}
  {{- $values := .argocd.values -}}
  {{- $appSet := .argocd.components.applicationSet -}}
  {{- $prefix := "ARGOCD_APPLICATIONSET_CONTROLLER_" -}}
  {{- $key := `configs.params."applicationsetcontroller.namespaces"` -}}
  {{- if and $appSet.enabled (include "argocd.setting" (list $appSet "--applicationset-namespaces" (print $prefix "NAMESPACES"))) -}}
    {{- $enable := list $appSet "--enable-scm-providers" (print $prefix "ENABLE_SCM_PROVIDERS") -}}
    {{- $allow := list $appSet "--allowed-scm-providers" (print $prefix "ALLOWED_SCM_PROVIDERS") -}}
    {{- $disabled := has (include "argocd.setting" $enable | lower) (list "false" "f" "0") -}}
    {{- /* A variable that comes from another object may hold either. */ -}}
    {{- $unknown := or $appSet.values.envFrom (contains `"env":""` (include "argocd.setting.sources" $enable)) (contains `"env":""` (include "argocd.setting.sources" $allow)) (not $values.configs.params.create) -}}
    {{- if not (or $disabled $unknown (include "argocd.setting" $allow)) -}}
      {{- include "argocd.refuse" (list . (print $key ` makes the ApplicationSet controller exit while any SCM provider is allowed. In configs.params, set "applicationsetcontroller.enable.scm.providers" to false, or list the providers in "applicationsetcontroller.allowed.scm.providers".`)) -}}
    {{- end -}}
    {{- if not $appSet.values.allowAnyNamespace -}}
      {{- include "argocd.warn" (list . (print $key " needs permission to list and watch ApplicationSets in every namespace. Set applicationSet.allowAnyNamespace to true, or grant a ClusterRole yourself.")) -}}
    {{- end -}}
  {{- end -}}

  {{- if not $values.createClusterRoles -}}
    {{- if and $appSet.enabled $appSet.values.allowAnyNamespace -}}
      {{- include "argocd.warn" (list . "applicationSet.allowAnyNamespace makes no ClusterRole while createClusterRoles is false, so the controller may not list and watch ApplicationSets in other namespaces. Set createClusterRoles to true, or grant a ClusterRole yourself.") -}}
    {{- end -}}
    {{- if get .argocd.params "application.namespaces" -}}
      {{- include "argocd.warn" (list . `configs.params."application.namespaces" needs permission to list and watch Applications in every namespace. Set createClusterRoles to true, or grant a ClusterRole yourself.`) -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
