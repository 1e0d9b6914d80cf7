{{/* (dict root grants key about text fields): a p line of the policy. Only a plain word is judged, and no pattern. */}}
{{- define "argocd.checks.permission" }}
  {{- $rules := .root.argocd.rules }}
  {{- $subject := index .fields 1 }}
  {{- $resource := index .fields 2 }}
  {{- $verb := index .fields 3 | splitList "/" | first }}
  {{- $effect := index .fields 5 }}
  {{- $isGlob := ne (get .root.argocd.rbac "policy.matchMode") "regex" }}
  {{- $actions := get $rules.actionsOf $resource | default $rules.choices.actions }}
  {{- $_ := set .grants.lines .key . }}

  {{- if and $isGlob (not (has $resource $rules.choices.resources)) (regexMatch `^[-\w ]*$` $resource) }}
    {{- include "argocd.warn" (dict "id" "unknown-resource" "about" .about "root" .root "key" .key
      "problem" (printf "has the resource %q, which Argo CD does not know" $resource)
      "remedy" (printf "Use one of %s" (join ", " $rules.choices.resources))) }}
  {{- else if and (eq $effect "allow") (ne $verb "get") }}
    {{- $writes := without $actions "get" }}
    {{- $mayWrite := has $verb $writes }}
    {{- range ternary list $writes $mayWrite }}
      {{- $mayWrite = or $mayWrite (include "argocd.policy.overlaps" (dict "one" $verb "other" . "isGlob" $isGlob)) }}
    {{- end }}
    {{- if $mayWrite }}{{ $_ := set .grants.writers $subject true }}{{ end }}
  {{- end }}
  {{- $isAll := and (eq $resource "applications" "*") (eq $verb "get" "*") (eq (index .fields 4) "*" "*/*") }}
  {{- if and $isAll (eq $effect "allow") }}{{ $_ := set .grants.seeAll $subject true }}{{ end }}

  {{- if and $isGlob (not (has $verb $actions)) (regexMatch `^[-\w ]*$` $verb) }}
    {{- include "argocd.warn" (dict "id" "unknown-action" "about" .about "root" .root "key" .key
      "problem" (printf "has the action %q, which Argo CD does not know for %s" $verb $resource)
      "remedy" (printf "Use one of %s" (join ", " $actions))) }}
  {{- end }}
  {{- if not (eq $effect "allow" "deny") }}
    {{- include "argocd.warn" (dict "id" "unknown-effect" "about" .about "root" .root "key" .key
      "problem" (printf "has the effect %q, so it does nothing" $effect)
      "remedy" "End it with allow or deny") }}
  {{- end }}
  {{- with and $isGlob (include "argocd.policy.objectWanted" .) }}
    {{- include "argocd.warn" (dict "id" "unknown-object" "about" $.about "root" $.root "key" $.key
      "problem" (printf "has the object %q, which matches nothing among %s" (index $.fields 4) $resource)
      "remedy" (print "Write " .)) }}
  {{- end }}
{{- end }}

{{/* The same arguments: how Argo CD names the objects of the line's resource, if the line names them otherwise. */}}
{{- define "argocd.policy.objectWanted" }}
  {{- $resource := index .fields 2 }}
  {{- $object := index .fields 4 }}
  {{- if eq $resource "applications" "applicationsets" "logs" "exec" }}
    {{- if regexMatch `^[-.\w]+$` $object }}PROJECT/NAME, as in {{ $object }}/* or */{{ $object }}{{ end }}
  {{- else if eq $resource "projects" }}
    {{- if regexMatch `^[-.\w*]+/[-.\w*]+$` $object }}the project's name alone, as in {{ dir $object }}{{ end }}
  {{- else if eq $resource "clusters" "repositories" }}
    {{- $configs := .root.argocd.values.configs }}
    {{- $entries := ternary $configs.clusterCredentials $configs.repositories (eq $resource "clusters") }}
    {{- $name := regexReplaceAll `^[-\w*]+/` $object "" }}
    {{- $local := and (eq $name "in-cluster") (dict "server" (include "argocd.localCluster" .)) }}
    {{- $entry := or (get $entries $name) $local dict }}
    {{- with or $entry.server $entry.url }}
      {{- $address := regexReplaceAll `//[^/]*:[^/]*@` (toString . | trimSuffix "/") "//*@" }}
      {{- if ne $address $name }}its address, {{ list $entry.project $address | compact | join "/" }}{{ end }}
    {{- else }}
      {{- if regexMatch `^[-\w]+$` $object }}an address, since Argo CD does not match a name here{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict one other isGlob): not empty if either pattern matches the other. A [ or { counts as *. */}}
{{- define "argocd.policy.overlaps" }}
  {{- range $pattern, $text := dict .one .other .other .one }}
    {{- if $.isGlob }}
      {{- $pattern = regexReplaceAll `[\[{].*` $pattern "*" | regexQuoteMeta | replace `\*` ".*" | replace `\?` "." }}
      {{- $pattern = printf "^%s$" $pattern }}
    {{- end }}
    {{- if regexMatch $pattern $text }}true{{ end }}
  {{- end }}
{{- end }}

{{/* (dict root grants bindings): the server tries a group of the user's only if some g line starts with it. */}}
{{- define "argocd.checks.unboundGroups" }}
  {{- $model := .root.argocd }}
  {{- $known := dict "admin" true (get $model.rbac "policy.default") true }}
  {{- range .bindings }}{{ range rest .fields }}{{ $_ := set $known . true }}{{ end }}{{ end }}
  {{- $hasSSO := and $model.values.configs.cm.create (pick $model.cm "dex.config" "oidc.config") }}
  {{- range and $hasSSO .grants.lines | default dict }}
    {{- $subject := index .fields 1 }}
    {{- $isAccount := hasKey $model.cm (print "accounts." $subject) }}
    {{- if not (or (hasKey $known $subject) $isAccount (hasPrefix "role:" $subject) (hasPrefix "proj:" $subject)) }}
      {{- $_ := set $known $subject true }}
      {{- include "argocd.warn" (dict "id" "unbound-group" "about" $subject "root" .root "key" .key
        "problem" (printf `names %q, which no g line has. Argo CD then takes it for a user's ID, and never for a
          group or an e-mail address` $subject)
        "remedy" (printf `Name role:NAME in the p lines, and add "g, %s, role:NAME"` $subject)) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root grants): the server asks for the default role first, and stops if that role may. */}}
{{- define "argocd.checks.denials" }}
  {{- $model := .root.argocd }}
  {{- $default := get $model.rbac "policy.default" }}
  {{- $isGlob := ne (get $model.rbac "policy.matchMode") "regex" }}
  {{- $roles := include "argocd.policy.rolesOf" (dict "grants" .grants "role" $default) | fromJson }}
  {{- $rights := dict "allow" list "deny" list }}
  {{- range $resource, $actions := omit $model.rules.actionsOf "extensions" }}
    {{- range $actions }}
      {{- if or (hasKey $roles "role:admin") (and (hasKey $roles "role:readonly") (eq . "get")) }}
        {{- $_ := set $rights "allow" (append $rights.allow (list $resource . (ternary "*" ".*" $isGlob))) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- range .grants.lines }}
    {{- $effect := last .fields }}
    {{- if and (hasKey $roles (index .fields 1)) (hasKey $rights $effect) }}
      {{- $_ := set $rights $effect (append (get $rights $effect) (slice .fields 2 5)) }}
    {{- end }}
  {{- end }}

  {{- range $line := .grants.lines }}
    {{- if or (ne (last .fields) "deny") (hasKey $roles (index .fields 1)) }}{{ continue }}{{ end }}
    {{- $meets := dict }}
    {{- range $effect, $_ := $rights }}
      {{- range $right := . }}
        {{- $overlaps := true }}
        {{- range $place, $pattern := slice $line.fields 2 5 }}
          {{- $pair := dict "one" $pattern "other" (index $right $place) "isGlob" $isGlob }}
          {{- $overlaps = and $overlaps (include "argocd.policy.overlaps" $pair) }}
        {{- end }}
        {{- if $overlaps }}{{ $_ := set $meets $effect true }}{{ break }}{{ end }}
      {{- end }}
    {{- end }}
    {{- if and $meets.allow (not $meets.deny) }}
      {{- include "argocd.warn" (dict "id" "default-wins" "about" .about "root" .root "key" .key
        "problem" (printf "denies what policy.default, %s, allows, and Argo CD asks the default first" $default)
        "remedy" `Set policy.default to "" or to a narrower role, and give the wider role in g lines`) }}
    {{- end }}
  {{- end }}
{{- end }}
