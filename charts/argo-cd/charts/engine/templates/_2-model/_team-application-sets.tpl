{{/*
Takes a team. Its ApplicationSets cannot be in Argo CD's namespace, where a generator's own template may name any
project, and an Application of the same name is taken over whoever's it is.
*/}}
{{- define "argocd.model.team.applicationSets" }}
  {{- $_ := set . "hasApplicationSets" (or (has "applicationSets" .allow) (has "applicationSetAPI" .allow)) }}
  {{- if and .hasApplicationSets (not .applicationNamespace) }}
    {{- $_ := set . "applicationNamespace" (print .name "-apps") }}
  {{- end }}
{{- end }}

{{/*
Takes the root context, and sets the controller up for the teams' ApplicationSets. It gets each namespace by name: a
pattern would let in namespaces that no admission policy guards.
*/}}
{{- define "argocd.model.teams.applicationSetController" }}
  {{- $params := .argocd.params }}
  {{- $controller := .argocd.components.applicationSet }}
  {{- $namespaces := list }}
  {{- range .argocd.teams }}
    {{- if .hasApplicationSets }}{{ $namespaces = append $namespaces .applicationNamespace }}{{ end }}
  {{- end }}
  {{- if $namespaces }}
    {{- $_ := set $controller.values "allowAnyNamespace" true }}
    {{- $namespaces = prepend $namespaces (get $params "applicationsetcontroller.namespaces") | compact }}
    {{- $_ := set $params "applicationsetcontroller.namespaces" (join "," $namespaces) }}
    {{- $_ := merge $params (dict "applicationsetcontroller.enable.tokenref.strict.mode" "true") }}
    {{- if not (include "argocd.setting" (dict "component" $controller
      "flag" "--allowed-scm-providers" "variable" "ARGOCD_APPLICATIONSET_CONTROLLER_ALLOWED_SCM_PROVIDERS")) }}
      {{- $_ := merge $params (dict "applicationsetcontroller.enable.scm.providers" "false") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/*
(dict team isRegex): the lines of the policy. Whoever may `create` may also have the server run any generator and show
the result, with no admission policy in the way. So that takes a word of its own in `allow`.
*/}}
{{- define "argocd.team.policy.applicationSets" }}
  {{- $team := .team }}
  {{- if $team.hasApplicationSets }}
    {{- $line := dict "isRegex" .isRegex "resource" "applicationsets" }}
    {{- include "argocd.policy.lines" (merge (dict "role" (printf "role:team:%s:viewer" $team.name)
      "objects" (list (print $team.name "/*"))) $line) }}
    {{- include "argocd.policy.lines" (merge (dict "role" (printf "role:team:%s:admin" $team.name)
      "action" (ternary "*" "delete" (has "applicationSetAPI" $team.allow))
      "objects" (list (printf "%s/%s/*" $team.name $team.applicationNamespace))) $line) }}
  {{- end }}
{{- end }}
