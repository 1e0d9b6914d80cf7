{{/*
Takes the root context, and gives as JSON the triggers and templates of files/notifications.yaml. The braces between
back quotes are Argo CD's. A message is plain paragraphs, which every service shows alike.
*/}}
{{- define "argocd.notifications.catalog" }}
  {{- $place := print ` Project {{ .app.spec.project }}`
    `{{ with .app.spec.destination.namespace }}, namespace {{ . }}{{ end }}`
    `{{ with or .app.spec.destination.name .app.spec.destination.server }}, cluster {{ . }}{{ end }}` }}
  {{- $revisions := print `{{ with .app.status.operationState.syncResult }}`
    `{{ range or .revisions (list .revision) | compact | uniq }}, revision `
    `{{ if regexMatch "^[0-9a-f]{40}" . }}{{ trunc 7 . }}{{ else }}{{ . }}{{ end }}{{ end }}{{ end }}` }}
  {{- $address := print `{{ trimSuffix "/" .context.argocdUrl }}`
    `/applications/{{ .app.metadata.namespace }}/{{ .app.metadata.name }}` }}
  {{- $link := print `{{ if .context.argocdUrl }}` "\n\n" $address `{{ end }}` }}
  {{- /* Teams makes no link of a bare address. */}}
  {{- $button := dict "potentialAction" (print `{{ if .context.argocdUrl }}`
    `[{"@type": "OpenUri", "name": "Open in Argo CD", "targets": [{"os": "default", "uri": "` $address `"}]}]`
    `{{ end }}`) }}

  {{- $entries := dict }}
  {{- range $name, $event := .Subcharts.engine.Files.Get "files/notifications.yaml" | fromYaml }}
    {{- $condition := set (pick $event "when" "oncePer") "send" (list (print "app-" $name)) }}
    {{- $_ := set $entries (print "trigger.on-" $name) (list $condition) }}
    {{- $headline := print `{{ .app.metadata.name }} ` .headline }}
    {{- $_ := set $entries (print "template.app-" $name) (dict
      "message" (list $headline "." $place (and .showsRevisions $revisions) "." .details $link | compact | join "")
      "email" (dict "subject" (print "Argo CD: " $headline))
      "teams" $button
      "teams-workflows" $button) }}
  {{- end }}
  {{- toJson $entries }}
{{- end }}
