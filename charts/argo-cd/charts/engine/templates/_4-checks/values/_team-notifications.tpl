{{/* (dict root team): subscriptions that no annotation can hold, or that nothing would read. */}}
{{- define "argocd.checks.team.notify" }}
  {{- $key := include "argocd.team.key" (dict "root" .root "team" .team "field" "notify") }}
  {{- range $trigger, $services := .team.notify }}
    {{- $message := dict "root" $.root "key" (print $key "." $trigger) }}
    {{- if not (kindIs "map" $services) }}
      {{- include "argocd.refuse" (merge (dict "problem" "must be a map from a service to its recipients"
        "remedy" `Write it as {slack: deploys}, or as {NAME: ""} for a webhook`) $message) }}
      {{- continue }}
    {{- end }}
    {{- range $service, $recipients := $services }}
      {{- $name := printf "subscribe.%s.%s" $trigger $service }}
      {{- if or (gt (len $name) 63) (not (regexMatch `^subscribe\.[-\w]+\.[-\w]*[^\W_]$` $name)) }}
        {{- include "argocd.refuse" (merge (dict "problem" (printf "cannot subscribe the service %q" $service)
          "remedy" `Name a service by the last word of its key. Both names may have 52 letters, digits, "-" and "_"
            in all`) $message) }}
      {{- else if regexMatch `^\[?\{|^(true|false)$` (toJson $recipients) }}
        {{- include "argocd.refuse" (merge (dict "problem" (printf "has no text or list of texts for %s" $service)
          "remedy" `Name the recipients, in quotes if they start with a brace. A webhook takes ""`) $message) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- if and .team.notify (not .root.argocd.values.notifications.enabled) }}
    {{- include "argocd.warn" (dict "id" "no-controller" "root" .root "key" $key
      "finding" "nothing is sent while notifications.enabled is false"
      "remedy" "Set notifications.enabled to true") }}
  {{- else if and .team.notify .team.applicationNamespace
    (include "argocd.isOlderThan" (dict "component" .root.argocd.components.notifications "version" "3.6")) }}
    {{- include "argocd.warn" (dict "id" "old-version" "root" .root "key" $key
      "finding" "before Argo CD 3.6, a project's subscriptions may miss the Applications in applicationNamespace"
      "remedy" "Upgrade Argo CD, or annotate those Applications too") }}
  {{- end }}
{{- end }}

{{/* (dict root defined): holds the teams' triggers and services to those of argocd-notifications-cm. */}}
{{- define "argocd.checks.teams.subscriptions" }}
  {{- range $team := .root.argocd.teams }}
    {{- range $trigger, $services := .notify }}
      {{- if not (kindIs "map" $services) }}{{ continue }}{{ end }}
      {{- include "argocd.checks.notificationNames" (dict "root" $.root "defined" $.defined "name" "subscriptions"
        "key" (include "argocd.team.key" (dict "root" $.root "team" $team "field" "notify"))
        "text" (dict "triggers" (list $trigger) "recipients" (keys $services) | list | toJson)) }}
    {{- end }}
  {{- end }}
{{- end }}
