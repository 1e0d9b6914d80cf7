{{/* (dict root team): entries that Argo CD reads otherwise than they look. */}}
{{- define "argocd.checks.team.repositories" }}
  {{- $entries := .team.repositories }}
  {{- range $place, $entry := $entries }}
    {{- $message := dict "root" $.root "key" (printf "%s.repositories[%d]" $.team.key $place) }}
    {{- $url := trim $entry | trimPrefix "!" | include "argocd.withoutPlaceholders" }}
    {{- if and (hasPrefix "!" (trim $entry)) (not (or (has "*" $entries) (has "**" $entries))) }}
      {{- include "argocd.refuse" (merge $message (dict
        "problem" `starts with "!", which Argo CD takes to allow every other repository`
        "remedy" `Remove it, and list only what the team may use. If you mean every other repository, add "*"`)) }}
    {{- else if or (not $url) (eq $entry "!*") (regexMatch `[\r\n]|^\s+!` (trimSuffix "\n" $entry)) }}
      {{- include "argocd.refuse" (merge $message (dict "problem" "is no repository or pattern"
        "remedy" "Give each its own entry, with no space or line break")) }}
    {{- else if regexMatch `\{+ *[.\w]+ *\}+` $url }}
      {{- /* argocd.checks.team.names says that nothing fills it in. */}}
    {{- else if regexMatch `[{\\]` $url }}
      {{- include "argocd.warn" (merge $message (dict "id" "bad-value"
        "problem" "has braces or a backslash, which Argo CD does not read as a pattern in a repository"
        "remedy" "Give each repository its own entry")) }}
    {{- else if not (or (include "argocd.repository.parses" $url) (include "argocd.hasPlaceholder" $entry)) }}
      {{- include "argocd.warn" (merge $message (dict "id" "open-door"
        "problem" "is no URL that Argo CD can parse, so it matches every other such URL, and nothing else"
        "remedy" "Write the scheme and the port out, and use no wildcard but * in the host")) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes an entry. Not empty if it is a URL, is written as for scp, or is a registry with no scheme. */}}
{{- define "argocd.repository.parses" }}
  {{- $user := `[-\w.~*%:]*@` }}
  {{- $host := `([-\w.*]*|\[[\da-f.]*:[\da-f:.]+\])` }}
  {{- $forms := list
    (printf `[a-z][-a-z\d+.]*://(%s)?%s(:\d*)?([/?].*)?` $user $host)
    `[-\w.~*]+@[-\w.*]+[:/][^@]*`
    `([a-z][-a-z\d.]*:\d+|[-\w.*?\[\]]+)(/.*)?` }}
  {{- $hasStrayPercent := contains "%" (regexReplaceAll `%[\da-f]{2}` (lower .) "") }}
  {{- if and (regexMatch (printf "^(?:%s)$" (join "|" $forms)) (lower .)) (not $hasStrayPercent) }}true{{ end }}
{{- end }}

{{/* Takes the root context. Argo CD adds a repository that belongs to a project to the project's sources. */}}
{{- define "argocd.checks.teams.scopedRepositories" }}
  {{- range $name, $repository := .argocd.values.configs.repositories }}
    {{- $team := get $.argocd.teams (include "argocd.text" .project) }}
    {{- if not (and $team .url) }}{{ continue }}{{ end }}
    {{- $url := include "argocd.repository.normalized" (toString .url) }}
    {{- $allowed := include "argocd.repositories.allowed" (dict "entries" $team.repositories "lines" $url) }}
    {{- if not (fromJsonArray $allowed) }}
      {{- include "argocd.warn" (dict "id" "open-door" "root" $ "key" (printf "configs.repositories.%s.project" $name)
        "problem" (printf "lets %s deploy from a repository that the team's list does not have" $team.key)
        "remedy" (printf "Add the repository to %s.repositories, or remove the project" $team.key)) }}
    {{- end }}
  {{- end }}
{{- end }}
