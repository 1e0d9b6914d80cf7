{{/* Takes the root context: members who would get nothing. Only the identity provider knows its groups. */}}
{{- define "argocd.checks.teams.members" }}
  {{- $model := .argocd }}
  {{- $accounts := dict }}
  {{- range keys $model.cm }}
    {{- if regexMatch `^accounts\.[^.]+$` . }}{{ $_ := set $accounts (trimPrefix "accounts." .) true }}{{ end }}
  {{- end }}
  {{- $accountLines := keys $accounts | sortAlpha | join "\n" }}

  {{- $byMail := "" }}
  {{- range $team := $model.teams }}
    {{- $everyone := concat .admins .deployers .viewers }}
    {{- range $role, $members := pick $team "admins" "deployers" "viewers" }}
      {{- $key := print $team.key "." $role }}
      {{- range $member := $members }}
        {{- if and (not $byMail) (contains "@" .) (regexMatch `^[^@\s]+@[^@\s]+\.\w+$` .) }}
          {{- $byMail = printf "%s in %s" . $key }}
        {{- end }}
        {{- if or (not $accounts) (hasKey $accounts .) }}{{ continue }}{{ end }}
        {{- $meant := include "argocd.team.meant" (dict "word" . "lines" $accountLines) }}
        {{- if and $meant (not (has $meant $everyone)) }}
          {{- include "argocd.warn" (dict "id" "undefined" "about" . "root" $ "key" $key
            "problem" (printf "has %s, which is no local account" .)
            "remedy" (printf "Did you mean %s?" $meant)) }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- $readsMail := regexMatch `(?i)mail|name|upn` (get $model.rbac "scopes") }}
  {{- $groupsAreMail := regexMatch `type"?: *["']?google\b` (get $model.cm "dex.config") }}
  {{- if and $byMail $model.values.configs.rbac.create (not $readsMail) (not $groupsAreMail) }}
    {{- include "argocd.warn" (dict "id" "incomplete" "about" "teams" "root" . "key" "configs.rbac.scopes"
      "problem" (printf "lacks email, so a user who is named by e-mail gets nothing, such as %s" $byMail)
      "remedy" `Set "[groups, email]", unless those are the names of groups`) }}
  {{- end }}
{{- end }}
