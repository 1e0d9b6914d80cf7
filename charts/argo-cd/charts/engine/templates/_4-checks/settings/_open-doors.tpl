{{/* (dict root grants): policy.default, if it goes to people who were not chosen. `grants` is that of the policy. */}}
{{- define "argocd.checks.openDoors" }}
  {{- $root := .root }}
  {{- $values := $root.argocd.values }}
  {{- $cm := ternary $root.argocd.cm dict (and $values.configs.cm.create $values.server.enabled) }}
  {{- $role := get $root.argocd.rbac "policy.default" }}
  {{- $key := `configs.rbac."policy.default"` }}
  {{- $isAnonymous := eq (get $cm "users.anonymous.enabled") "true" }}
  {{- if and $isAnonymous (include "argocd.policy.reaches" (dict "grants" .grants "role" $role "set" "writers")) }}
    {{- include "argocd.warn" (dict "id" "open-door" "about" "anonymous" "root" $root "key" $key
      "problem" (printf `is %s, which may change things, and users.anonymous.enabled gives it to anyone who reaches
        the server, with no login` $role)
      "remedy" "Set role:readonly, or turn anonymous access off") }}
  {{- end }}
  {{- $seesAll := include "argocd.policy.reaches" (dict "grants" .grants "role" $role "set" "seeAll") }}
  {{- if and $root.argocd.teams $seesAll }}
    {{- include "argocd.warn" (dict "id" "open-door" "about" "teams" "root" $root "key" $key
      "problem" (printf "is %s, which shows the Applications of every team to all who log in" $role)
      "remedy" `Set "", and name those who may see all in teamDefaults.viewers or policy.csv`) }}
  {{- end }}

  {{- $open := dict }}
  {{- $oidc := include "argocd.yamlText.map" (get $cm "oidc.config") | fromJson }}
  {{- $oidc = include "argocd.inLowerCase" $oidc | fromJson }}
  {{- with get $root.argocd.rules.publicIssuers (toString $oidc.issuer | trimSuffix "/") }}
    {{- $_ := set $open . `Set "" here, and give your people their roles in policy.csv` }}
  {{- end }}
  {{- $dex := include "argocd.yamlText.map" (get $cm "dex.config") | fromJson }}
  {{- range $connector := and (not $oidc) (include "argocd.mapsIn" $dex.connectors | fromJsonArray) | default list }}
    {{- with $provider := include "argocd.connector.openTo" (dict "root" $root "connector" $connector) }}
      {{- $_ := set $open $provider `Set "" here, and give your people their roles in policy.csv` }}
      {{- with $limits := dig $connector.type "limits" list $root.argocd.rules.publicConnectors }}
        {{- $_ := set $open $provider (printf `Set %s in the connector's config, or set "" here` (first $limits)) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- range $provider, $remedy := ternary $open dict (hasKey .grants.roles $role) }}
    {{- include "argocd.warn" (dict "id" "open-door" "about" $provider "root" $root "key" $key
      "problem" (printf "gives %s to any %s user, since nothing in the values limits who logs in" $role $provider)
      "remedy" $remedy) }}
  {{- end }}
{{- end }}

{{/* (dict root connector): the name of the public provider whose users all get through that connector, if any. */}}
{{- define "argocd.connector.openTo" }}
  {{- $rules := .root.argocd.rules }}
  {{- $config := include "argocd.inLowerCase" .connector.config | fromJson }}
  {{- if eq (toString .connector.type) "oidc" }}
    {{- if not (or $config.allowedgroups $config.hosteddomains) }}
      {{- get $rules.publicIssuers (toString $config.issuer | trimSuffix "/") }}
    {{- end }}
  {{- else if kindIs "map" .connector.config }}
    {{- with $provider := get $rules.publicConnectors (toString .connector.type) }}
      {{- $host := and .host (get $config (lower .host)) | include "argocd.text" | trimSuffix "/" }}
      {{- $isOpen := or (not .host) (has $host .public) }}
      {{- range .limits }}
        {{- if get $config (lower .) }}{{ $isOpen = false }}{{ end }}
      {{- end }}
      {{- if $isOpen }}{{ .name }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict grants role set): not empty if the role, or one that it has in the end, is in that set of the grants. */}}
{{- define "argocd.policy.reaches" }}
  {{- range $role, $_ := include "argocd.policy.rolesOf" . | fromJson }}
    {{- if hasKey (get $.grants $.set) $role }}true{{ end }}
  {{- end }}
{{- end }}

{{/* (dict grants role): as JSON, the set of the role and those that it has. Argo CD follows roles ten deep. */}}
{{- define "argocd.policy.rolesOf" }}
  {{- $reached := dict .role true }}
  {{- range until 10 }}
    {{- range keys $reached }}{{ $_ := merge $reached (get $.grants.roles . | default dict) }}{{ end }}
  {{- end }}
  {{- toJson $reached }}
{{- end }}
