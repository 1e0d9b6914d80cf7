{{/* Takes the item of argocd-notifications-cm: entries that cannot be read, and names that lead nowhere. */}}
{{- define "argocd.checks.notifications" }}
  {{- $component := .component }}
  {{- $sections := dict "service" "notifiers" "template" "templates" "trigger" "triggers" }}
  {{- range $prefix, $section := $sections }}
    {{- range $name, $value := get $component.values $section }}
      {{- $isRead := regexMatch `^(service|template|trigger|defaultTriggers)(\.|$)|^(context|subscriptions)$` $name }}
      {{- if and $value (not $isRead) }}
        {{- include "argocd.warn" (dict "id" "unread" "component" $component "key" (print $section "." $name)
          "problem" "is set, but nothing reads it"
          "remedy" (printf "Name it %s.%s" $prefix $name)) }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- $defined := include "argocd.notifications.defined" .entries | fromJson }}
  {{- include "argocd.checks.teams.subscriptions" (dict "root" .root "defined" $defined) }}

  {{- $_ := set $sections "defaultTriggers" "triggers" }}
  {{- range $name, $text := .entries }}
    {{- $key := print "notifications." $name }}
    {{- with get $sections (splitList "." $name | first) }}{{ $key = printf "notifications.%s.%q" . $name }}{{ end }}
    {{- $entry := dict "root" $.root "configMap" "argocd-notifications-cm" "name" $name "key" $key "text" $text
      "defined" $defined }}
    {{- $isKnown := include "argocd.typeOfEntry" $entry }}
    {{- if and (hasPrefix "service." $name) (or (not $isKnown) (gt (splitList "." $name | len) 3)) }}
      {{- include "argocd.warn" (dict "id" "bad-key" "root" $.root "key" $key
        "problem" "names no type of service, so no notification at all is sent"
        "remedy" (printf "Name it service.TYPE or service.TYPE.NAME, where TYPE is one of %s"
          (join ", " $.root.argocd.rules.choices.services))) }}
    {{- else if $isKnown }}
      {{- include "argocd.checks.entry" $entry }}
      {{- include "argocd.checks.notificationNames" $entry }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes the entries of argocd-notifications-cm. As JSON, the set of names under service, template and trigger. */}}
{{- define "argocd.notifications.defined" }}
  {{- $defined := dict "service" dict "template" dict "trigger" dict }}
  {{- range $name, $_ := . }}
    {{- $parts := splitn "." 2 $name }}
    {{- $own := ternary (splitList "." $name | last) (toString $parts._1) (eq $parts._0 "service") }}
    {{- if hasKey $defined $parts._0 }}{{ $_ := set (get $defined $parts._0) $own true }}{{ end }}
  {{- end }}
  {{- toJson $defined }}
{{- end }}

{{/* (dict root kind name): how to define that service, template or trigger. */}}
{{- define "argocd.notifications.howToDefine" }}
  {{- $entry := print .kind "." .name }}
  {{- $catalog := include "argocd.notifications.catalog" .root | fromJson }}
  {{- if eq .kind "service" }}
    {{- printf "Add service.%s or service.TYPE.%s to notifications.notifiers" .name .name }}
  {{- else }}
    {{- printf "Add %s to notifications.%ss" $entry .kind }}
    {{- if and (hasKey $catalog $entry) (not .root.argocd.values.notifications.catalog) }}
      {{- print ", or set notifications.catalog to true" }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root name key text defined): the services, templates and triggers that an entry names. */}}
{{- define "argocd.checks.notificationNames" }}
  {{- $value := (include "argocd.yamlText" .text | fromJson).value }}
  {{- $named := list }}
  {{- if hasPrefix "defaultTriggers" .name }}
    {{- $named = list (dict "kind" "trigger" "names" $value)
      (dict "kind" "service" "names" (splitList "." .name | rest)) }}
  {{- else if and (hasPrefix "template." .name) (kindIs "map" $value) (kindIs "map" $value.webhook) }}
    {{- /* A catalogue of templates may serve services that are not set up, so only a near miss counts. */}}
    {{- range $name, $_ := $value.webhook }}
      {{- if include "argocd.nearest" (dict "word" $name "known" (keys $.defined.service) "strict" true) }}
        {{- $named = append $named (dict "kind" "service" "names" (list $name)) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- range include "argocd.mapsIn" $value | fromJsonArray }}
    {{- $map := include "argocd.inLowerCase" . | fromJson }}
    {{- $named = concat $named (list (dict "kind" "template" "names" $map.send)
      (dict "kind" "trigger" "names" $map.triggers) (dict "kind" "service" "names" $map.recipients)) }}
  {{- end }}

  {{- range $group := $named }}
    {{- range ternary $group.names list (kindIs "slice" $group.names) }}
      {{- /* A recipient is SERVICE:ADDRESS. */}}
      {{- $name := ternary (toString . | splitList ":" | first) (toString .) (eq $group.kind "service") }}
      {{- if not (or (hasKey (get $.defined $group.kind) $name) (include "argocd.hasPlaceholder" .)) }}
        {{- include "argocd.warn" (dict "id" "undefined" "about" (print $group.kind "." $name) "root" $.root "key" $.key
          "problem" (printf "names the %s %s, which is not defined" $group.kind $name)
          "remedy" (include "argocd.notifications.howToDefine" (dict "root" $.root "kind" $group.kind "name" $name))) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
