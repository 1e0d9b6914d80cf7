{{/* Takes the notifications controller: entries that it would not read, and names that lead nowhere. */}}
{{- define "argocd.checks.notifications" }}
  {{- $entries := include "argocd.notifications.entries" . | fromJson }}
  {{- range $section, $prefix := dict "notifiers" "service" "templates" "template" "triggers" "trigger" }}
    {{- range $name, $value := get $.values $section }}
      {{- $isRead := regexMatch `^(service|template|trigger|defaultTriggers)(\.|$)|^(context|subscriptions)$` $name }}
      {{- if not (or $isRead (kindIs "invalid" $value)) }}
        {{- include "argocd.warn" (dict "id" "unread" "component" $ "key" (print $section "." $name)
          "problem" "is set, but nothing reads it"
          "remedy" (printf "Name it %s.%s" $prefix $name)) }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- range $name, $text := $entries }}
    {{- $key := printf "triggers.%q" $name }}
    {{- if hasPrefix "trigger." $name }}
      {{- include "argocd.checks.notificationNames" (dict "component" $ "entries" $entries
        "key" $key "list" (fromYamlArray $text) "field" "send" "kind" "template") }}
    {{- else if hasPrefix "defaultTriggers" $name }}
      {{- $defaults := print "triggers:" (nindent 2 $text) | fromYaml }}
      {{- include "argocd.checks.notificationNames" (dict "component" $ "entries" $entries
        "key" $key "list" (list $defaults) "field" "triggers" "kind" "trigger") }}
    {{- end }}
  {{- end }}
  {{- include "argocd.checks.notificationNames" (dict "component" . "entries" $entries "key" "subscriptions"
    "list" (get $entries "subscriptions" | fromYamlArray) "field" "triggers" "kind" "trigger") }}
{{- end }}

{{/* (dict component entries key list field kind): each map of `list` names, in `field`, entries of that kind. */}}
{{- define "argocd.checks.notificationNames" }}
  {{- range $map := .list }}
    {{- $names := and (kindIs "map" $map) (index $map $.field) }}
    {{- range $name := ternary $names list (kindIs "slice" $names) }}
      {{- if not (or (hasKey $.entries (printf "%s.%v" $.kind $name)) (include "argocd.hasPlaceholder" $name)) }}
        {{- include "argocd.warn" (dict "id" "undefined" "component" $.component "key" $.key
          "problem" (printf "names the %s %v, which is not defined" $.kind $name)
          "remedy" (printf "Add %s.%v to notifications.%ss" $.kind $name $.kind)) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
