{{/* Takes the root context. One line that cannot be read makes the whole file useless. */}}
{{- define "argocd.checks.knownHosts" }}
  {{- $ssh := .argocd.values.configs.ssh }}
  {{- $entry := `^(@\S+\s+)?\S+\s+\S+\s+AAAA([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?(\s|$)` }}
  {{- range $name := ternary (list "knownHosts" "extraHosts") list $ssh.create }}
    {{- $key := print "configs.ssh." $name }}
    {{- range $place, $line := get $.argocd.changed $key | splitList "\n" }}
      {{- $line = trim $line }}
      {{- if or (not $line) (hasPrefix "#" $line) }}{{ continue }}{{ end }}
      {{- if not (or (regexMatch $entry $line) (include "argocd.hasPlaceholder" $line)) }}
        {{- include "argocd.warn" (dict "id" "unreadable" "about" (sha256sum $line | trunc 6) "root" $
          "key" (printf "%s, line %d," $key (add1 $place))
          "problem" "is not HOST TYPE KEY, so Argo CD can read no known host, and every SSH repository fails"
          "remedy" "Use a whole line of `ssh-keyscan HOST`") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
