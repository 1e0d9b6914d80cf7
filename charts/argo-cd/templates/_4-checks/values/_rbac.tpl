{{/* Argo CD's own RBAC policy. Projects may define further roles, whose names start with proj:. */}}
{{- define "argocd.checks.rbac" }}
  {{- $words := .Files.Get "files/access.yaml" | fromYaml }}
  {{- $roles := dict }}
  {{- range $words.roles }}{{ $_ := set $roles . true }}{{ end }}

  {{- range $name, $policy := .argocd.rbac }}
    {{- if not (regexMatch `^policy\.(.*\.)?csv$` $name) }}{{ continue }}{{ end }}
    {{- range $place, $line := splitList "\n" $policy }}
      {{- if or (not (trim $line)) (hasPrefix "#" (trim $line)) }}{{ continue }}{{ end }}
      {{- /* A field in quotes may hold commas. What follows the first is never checked. */}}
      {{- $unquoted := regexReplaceAll `(^|,)\s*"([^",]*)[^"]*"` (trim $line) "${1}${2}" }}
      {{- $fields := regexSplit `,\s*` $unquoted -1 }}
      {{- with $subject := rest $fields | first }}{{ $_ := set $roles $subject true }}{{ end }}
      {{- include "argocd.checks.policyLine" (dict "root" $ "fields" $fields "words" $words
        "key" (printf "configs.rbac.%q, line %d," $name (add1 $place))) }}
    {{- end }}
  {{- end }}

  {{- $default := get .argocd.rbac "policy.default" }}
  {{- $isKnown := not (include "argocd.hasPlaceholder" (toRawJson .argocd.rbac)) }}
  {{- if and $default $isKnown (not (hasKey $roles $default)) (not (hasPrefix "proj:" $default)) }}
    {{- include "argocd.warn" (dict "id" "undefined" "root" . "key" `configs.rbac."policy.default"`
      "problem" (printf "is %q, which is neither built in nor defined, so it grants nothing" $default)
      "remedy" `Set role:readonly, a role of policy.csv, or ""`) }}
  {{- end }}
  {{- range $name, $account := .argocd.values.configs.accounts }}
    {{- range $role := $account.roles }}
      {{- if and $isKnown (not (hasKey $roles $role)) (not (hasPrefix "proj:" $role)) }}
        {{- include "argocd.warn" (dict "id" "undefined" "root" $ "key" (printf "configs.accounts.%s.roles" $name)
          "problem" (printf "has %q, which is neither built in nor defined, so it grants nothing" $role)
          "remedy" "Use role:admin, role:readonly or a role of policy.csv") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root key fields words) */}}
{{- define "argocd.checks.policyLine" }}
  {{- $type := first .fields }}
  {{- $form := get (dict "p" "p, subject, resource, action, object, effect" "g" "g, subject, role") $type }}
  {{- $isRead := and .root.argocd.values.configs.rbac.create .root.argocd.values.server.enabled }}
  {{- if include "argocd.hasPlaceholder" (join "," .fields) }}
    {{- /* It may stand for any number of fields or lines. */}}
  {{- else if not $form }}
    {{- include "argocd.warn" (dict "id" "unknown-line" "root" .root "key" .key
      "problem" "starts with neither p nor g, so the server exits when it loads the policy"
      "remedy" "Correct it, or start it with #") }}
  {{- else if and $isRead (ne (len .fields) (splitList "," $form | len)) }}
    {{- include "argocd.refuse" (dict "root" .root "key" .key
      "problem" (printf "has %d fields, so the server exits when it loads the policy" (len .fields))
      "remedy" (printf "Write it as %s" $form)) }}
  {{- else if and (eq $type "p") (eq (len .fields) 6) }}
    {{- include "argocd.checks.permission" (dict "root" .root "key" .key "words" .words
      "resource" (index .fields 2) "action" (index .fields 3) "effect" (index .fields 5)) }}
  {{- end }}
{{- end }}

{{/* (dict root key words resource action effect): only a plain word is judged, and no pattern. */}}
{{- define "argocd.checks.permission" }}
  {{- $verb := splitList "/" .action | first }}
  {{- $isGlob := ne (get .root.argocd.rbac "policy.matchMode") "regex" }}
  {{- if and $isGlob (regexMatch `^[-\w ]*$` .resource) (not (has .resource .words.resources)) }}
    {{- include "argocd.warn" (dict "id" "unknown-resource" "root" .root "key" .key
      "problem" (printf "has the resource %q, which Argo CD does not know" .resource)
      "remedy" (printf "Use one of %s" (join ", " .words.resources))) }}
  {{- end }}
  {{- if and $isGlob (regexMatch `^[-\w ]*$` $verb) (not (has $verb .words.actions)) }}
    {{- include "argocd.warn" (dict "id" "unknown-action" "root" .root "key" .key
      "problem" (printf "has the action %q, which Argo CD does not know" $verb)
      "remedy" (printf "Use one of %s" (join ", " .words.actions))) }}
  {{- end }}
  {{- if not (eq .effect "allow" "deny") }}
    {{- include "argocd.warn" (dict "id" "unknown-effect" "root" .root "key" .key
      "problem" (printf "has the effect %q, so it does nothing" .effect)
      "remedy" "End it with allow or deny") }}
  {{- end }}
{{- end }}
