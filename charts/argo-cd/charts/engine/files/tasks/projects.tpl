{{/*
Writes each team's project, and deletes the projects of teams that are gone. Its values are:
  names        those of the projects
  prefix       what stands before a name in that of the project's ConfigMap
  repoServer   a Deployment that lives as long as the release. Its UID marks the projects that this release may delete
*/}}
{{- $label := "argo-cd-chart/team" }}
{{- $rolesOfValues := "argo-cd-chart/roles" }}
{{- $subscriptionsOfValues := "argo-cd-chart/subscriptions" }}
{{- $writtenFor := "argo-cd-chart/written-for" }}
{{- $release := dig "metadata" "uid" "" (lookup "apps/v1" "Deployment" .Release.Namespace .Values.repoServer) }}
{{- $path := printf "/apis/argoproj.io/v1alpha1/namespaces/%s/appprojects" .Release.Namespace }}
{{- $projects := dict }}
{{- range (lookup "argoproj.io/v1alpha1" "AppProject" .Release.Namespace "").items }}
  {{- $_ := set $projects .metadata.name . }}
{{- end }}
{{- $sources := dict }}
{{- range (lookup "v1" "ConfigMap" .Release.Namespace "").items }}{{ $_ := set $sources .metadata.name .data }}{{ end }}

{{- $obstacles := list }}
{{- $requests := list }}
{{- range $name := .Values.names }}
  {{- $source := get $sources (print $.Values.prefix $name) }}
  {{- $live := get $projects $name }}
  {{- $_ := unset $projects $name }}
  {{- if not $source }}
    {{- $obstacles = append $obstacles (printf "The ConfigMap %s%s is missing." $.Values.prefix $name) }}
    {{- continue }}
  {{- else if and $live (ne $name "default") (not (dig "metadata" "labels" $label "" $live)) }}
    {{- $obstacles = append $obstacles (printf "The project %s was not made by the chart, and stays as it is." $name) }}
    {{- continue }}
  {{- end }}
  {{- $wanted := get $source "project.yaml" | fromYaml }}
  {{- $project := deepCopy ($live | default $wanted) }}
  {{- $meta := $project.metadata }}

  {{- /* Tokens stay, and so do roles that users have added. */}}
  {{- $earlier := dig "annotations" $rolesOfValues "" $meta | splitList "," }}
  {{- $stored := dict }}
  {{- range dig "spec" "roles" list ($live | default dict) }}{{ $_ := set $stored .name . }}{{ end }}
  {{- $roles := list }}
  {{- $names := list }}
  {{- range $role := $wanted.spec.roles }}
    {{- $roles = append $roles (merge $role (pick (get $stored .name | default dict) "jwtTokens")) }}
    {{- $names = append $names .name }}
  {{- end }}
  {{- range $stored }}
    {{- if not (has .name (concat $earlier $names)) }}{{ $roles = append $roles . }}{{ end }}
  {{- end }}
  {{- with $roles }}{{ $_ := set $wanted.spec "roles" . }}{{ end }}

  {{- $_ := set $project "spec" $wanted.spec }}
  {{- $_ := set $meta "labels" (set ($meta.labels | default dict) $label $name) }}
  {{- $_ := set $meta "annotations" (set ($meta.annotations | default dict) $rolesOfValues (join "," $names)) }}
  {{- if ne $name "default" }}{{ $_ := set $meta.annotations $writtenFor $release }}{{ end }}

  {{- /* Subscriptions that users have added stay too. */}}
  {{- range append (get $meta.annotations $subscriptionsOfValues | splitList ",") $subscriptionsOfValues }}
    {{- $_ := unset $meta.annotations . }}
  {{- end }}
  {{- with and (ne $name "default") $wanted.metadata.annotations }}
    {{- range $annotation, $recipients := . }}{{ $_ := set $meta.annotations $annotation $recipients }}{{ end }}
    {{- $_ := set $meta.annotations $subscriptionsOfValues (keys . | sortAlpha | join ",") }}
  {{- end }}

  {{- /* Under chart 2.0.0 the ConfigMap was its owner, and would take it along in an uninstall. */}}
  {{- $_ := unset $meta "ownerReferences" }}

  {{- if ne (toJson $project) (toJson $live) }}
    {{- $requests = append $requests (dict "name" $name "body" $project
      "method" (ternary "POST" "PUT" (empty $live)) "path" (ternary $path (print $path "/" $name) (empty $live))) }}
  {{- end }}
{{- end }}

{{- range $obstacles }}
  {{- include "fail" . }}
{{- else }}
  {{- /* All are tried first, so that a project that is refused leaves the others as they were. */}}
  {{- range $requests }}
    {{- include "send" (dict "for" (print "Trying the project " .name) "method" .method "body" .body
      "path" (print .path "?dryRun=All")) }}
  {{- end }}
  {{- /* Argo CD takes over the fields of the writer `helm` when it begins to manage itself. */}}
  {{- range $requests }}
    {{- include "send" (dict "for" (print "Writing the project " .name) "method" .method "body" .body
      "path" (print .path "?fieldManager=helm")) }}
  {{- end }}
  {{- range $name, $project := $projects }}
    {{- $isTeams := dig "metadata" "labels" $label "" $project }}
    {{- if and $release $isTeams (eq (dig "metadata" "annotations" $writtenFor "" $project) $release) }}
      {{- include "send" (dict "for" (print "Deleting the project " $name) "method" "DELETE"
        "path" (print $path "/" $name)) }}
    {{- end }}
  {{- end }}
{{- end }}
