{{/*
(dict root grants): Argo CD's own RBAC policy. Fills in `grants`:
  roles     by each subject that it defines, the set of roles that the subject has
  writers   the set of subjects that may do more than read
  seeAll    the set of those that may see the Applications of every project
  lines     its p lines, as argocd.checks.permission takes them
*/}}
{{- define "argocd.checks.policy" }}
  {{- $root := .root }}
  {{- $roles := .grants.roles }}
  {{- range $root.argocd.rules.choices.roles }}{{ $_ := set $roles . dict }}{{ end }}
  {{- $_ := merge .grants.writers (dict "admin" true "role:admin" true) }}
  {{- $_ := merge .grants.seeAll (dict "admin" true "role:admin" true "role:readonly" true) }}

  {{- $keysOfTeams := include "argocd.teams.policyKeys" $root | fromJson }}
  {{- $bindings := dict }}
  {{- range $name, $policy := $root.argocd.rbac }}
    {{- if not (regexMatch `^policy\.(.*\.)?csv$` $name) }}{{ continue }}{{ end }}
    {{- range $place, $text := splitList "\n" $policy }}
      {{- $text = trim $text }}
      {{- if or (not $text) (hasPrefix "#" $text) }}{{ continue }}{{ end }}
      {{- /* A field in quotes may hold commas. What follows the first is never checked. */}}
      {{- $fields := regexSplit `,\s*` (regexReplaceAll `(^|,)\s*"([^",]*)([^"]|"")*"` $text "${1}${2}") -1 }}
      {{- $key := get $keysOfTeams $text | default (printf "configs.rbac.%q, line %d," $name (add1 $place)) }}
      {{- $line := dict "root" $root "grants" $.grants "text" $text "fields" $fields
        "key" $key "about" (rest $fields | join ".") }}
      {{- with $subject := rest $fields | first }}
        {{- $_ := set $roles $subject (get $roles $subject | default dict) }}
      {{- end }}
      {{- include "argocd.checks.policyLine" $line }}
      {{- if and (eq (first $fields) "g") (eq (len $fields) 3) }}
        {{- $held := get $roles (index $fields 1) | default dict }}
        {{- $_ := set $roles (index $fields 1) (set $held (last $fields) true) }}
        {{- $_ := set $bindings $line.key $line }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- if not (include "argocd.hasPlaceholder" (toRawJson $root.argocd.rbac)) }}
    {{- include "argocd.checks.namedRoles" (dict "root" $root "roles" $roles "bindings" $bindings) }}
    {{- include "argocd.checks.unboundGroups" (dict "root" $root "grants" .grants "bindings" $bindings) }}
  {{- end }}
  {{- if get $root.argocd.rbac "policy.default" }}
    {{- include "argocd.checks.denials" . }}
  {{- end }}
{{- end }}

{{/* (dict root roles bindings): a role that is given must be defined. Projects define those that start with proj:. */}}
{{- define "argocd.checks.namedRoles" }}
  {{- $root := .root }}
  {{- $roles := .roles }}
  {{- $default := get $root.argocd.rbac "policy.default" }}
  {{- if and $default (not (hasKey $roles $default)) (not (hasPrefix "proj:" $default)) }}
    {{- include "argocd.warn" (dict "id" "undefined" "root" $root "key" `configs.rbac."policy.default"`
      "problem" (printf "is %q, which is neither built in nor defined, so it grants nothing" $default)
      "remedy" `Set role:readonly, a role of policy.csv, or ""`) }}
  {{- end }}

  {{- $ofAccounts := dict }}
  {{- range $name, $account := $root.argocd.values.configs.accounts }}
    {{- range $role := $account.roles }}
      {{- $_ := set $ofAccounts (print $name "." $role) true }}
      {{- if and (not (hasKey $roles $role)) (not (hasPrefix "proj:" $role)) }}
        {{- include "argocd.warn" (dict "id" "undefined" "about" $role "root" $root
          "key" (printf "configs.accounts.%s.roles" $name)
          "problem" (printf "has %q, which is neither built in nor defined, so it grants nothing" $role)
          "remedy" "Use role:admin, role:readonly or a role of policy.csv") }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- range .bindings }}
    {{- $role := last .fields }}
    {{- /* Any other name may be a group to which a project gives a role. */}}
    {{- $isRole := or (hasPrefix "role:" (lower $role)) (hasKey $roles (print "role:" $role)) }}
    {{- if and $isRole (not (hasKey $roles $role)) (not (hasKey $ofAccounts .about)) }}
      {{- $nearest := include "argocd.nearest" (dict "word" (print "role:" (trimPrefix "role:" (lower $role)))
        "known" (keys $roles) "strict" true) }}
      {{- include "argocd.warn" (dict "id" "undefined" "about" .about "root" $root "key" .key
        "problem" (printf "gives %q, which is neither built in nor defined, so it grants nothing" $role)
        "remedy" (ternary "Define it in a p line" (printf "Did you mean %s?" $nearest) (empty $nearest))) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root grants key about text fields) */}}
{{- define "argocd.checks.policyLine" }}
  {{- $type := first .fields }}
  {{- $form := get (dict "p" "p, subject, resource, action, object, effect" "g" "g, subject, role") $type }}
  {{- $field := `(\s*"([^"]|"")*"|[^",]*)` }}
  {{- $message := dict "id" "unknown-line" "isFatal" .root.argocd.values.server.enabled
    "root" .root "key" .key "about" .about }}
  {{- if include "argocd.hasPlaceholder" .text }}
    {{- /* It may stand for any number of fields or lines. */}}
  {{- else if and (contains `"` .text) (not (regexMatch (printf `^%s(,%s)*$` $field $field) .text)) }}
    {{- include "argocd.refuseOrWarn" (merge $message (dict
      "problem" "has a quote that does not enclose a whole field, so the server exits when it loads the policy"
      "remedy" `Put the whole field in quotes and double those inside it, as in "my ""team"""`)) }}
  {{- else if not $form }}
    {{- $_ := set $message "isFatal" (include "argocd.runsPinnedVersion" .root.argocd.components.server) }}
    {{- include "argocd.refuseOrWarn" (merge $message (dict
      "problem" "starts with neither p nor g, so the server exits when it loads the policy"
      "remedy" "Correct it, or start it with #")) }}
  {{- else if ne (len .fields) (splitList "," $form | len) }}
    {{- include "argocd.refuseOrWarn" (merge $message (dict
      "problem" (printf "has %d fields, so the server exits when it loads the policy" (len .fields))
      "remedy" (printf "Write it as %s" $form))) }}
  {{- else if eq $type "p" }}
    {{- include "argocd.checks.permission" . }}
  {{- end }}
{{- end }}
