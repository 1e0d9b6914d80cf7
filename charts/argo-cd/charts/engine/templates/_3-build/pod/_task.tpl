{{/* The container in which the chart acts in the cluster. files/tasks/run.sh runs the tasks of that folder. */}}

{{/*
(dict root [script] [goesOnInDoubt]), as JSON: the command of such a container. A script of its own runs the task too.
These first lines need no program but the shell, so they can name whichever one the image lacks.
*/}}
{{- define "argocd.task.command" }}
  {{- $path := .script | default "files/tasks/run.sh" }}
  {{- $ending := "exit 1" }}
  {{- if .goesOnInDoubt }}
    {{- $ending = `echo "The upgrade goes on, since no image is known to be bad."; exit 0` }}
  {{- end }}
  {{- $lines := list
    `export HOME=/tmp TMPDIR=/tmp`
    `trap 'exit 143' TERM`
    (printf `give_up() { echo "$1" >&2; %s; }` $ending)
    `need() { command -v "$1" >/dev/null || give_up "This image has no $1. Set taskImage to an image that has."; }`
    `need sed`
    (include "argocd.script" (dict "root" .root "path" $path) | include "argocd.task.withoutComments") }}
  {{- toJson (list "sh" "-c" (join "\n" $lines) (base $path)) }}
{{- end }}

{{/* (dict root tasks [input] [seconds]): its variables. The tasks run as one template, in the order given. */}}
{{- define "argocd.task.env" }}
{{- $template := "" }}
{{- range prepend .tasks "protocol" }}
  {{- $template = print $template (include "argocd.file" (dict "root" $.root "path" (printf "files/tasks/%s.tpl" .))) }}
{{- end }}
- name: TASK
  value: {{ include "argocd.task.withoutComments" $template | include "argocd.withoutVariables" | toJson }}
- name: TASK_INPUT
  value: {{ .input | default dict | toPrettyJson | toJson }}
- name: TASK_SECONDS
  value: {{ .seconds | default 90 | include "argocd.text" | toJson }}
{{- end }}

{{/* Takes a script or a task, and drops the lines of its comments, so that a change to them restarts no pod. */}}
{{- define "argocd.task.withoutComments" }}
  {{- regexReplaceAll `(?ms)^ *(#[ !][^\n]*|\{\{-? ?/\*.*?\*/\}\})\n` . "" }}
{{- end }}

{{/* Takes the component whose pod has `setup`. As JSON, the tasks' image: its own, unless taskImage names another. */}}
{{- define "argocd.task.image" }}
  {{- $own := .argocd.values.taskImage }}
  {{- if include "argocd.task.hasOwnImage" . }}
    {{- /* The global tag would be that of the image that cannot run them. */}}
    {{- merge (deepCopy $own) (dict "tag" .root.Chart.AppVersion) | toJson }}
  {{- else }}
    {{- merge (pick $own "imagePullPolicy") .values.image | toJson }}
  {{- end }}
{{- end }}

{{- define "argocd.task.hasOwnImage" }}
  {{- with .argocd.values.taskImage }}{{ if or .repository .tag .digest }}true{{ end }}{{ end }}
{{- end }}

{{/*
Takes a component's values, and gives as JSON the `env` and `envFrom` of a container that follows its variables.
What they refer to may come only later, so the container does not wait for it.
*/}}
{{- define "argocd.followedVariables" }}
  {{- $env := list }}
  {{- range include "argocd.lastWins" (dict "by" "name" "entries" .env) | fromJsonArray }}
    {{- /* These hold only for the other container's program and memory, or are the runner's own. */}}
    {{- if not (regexMatch `^(ARGOCD_BINARY_NAME|ARGOCD_OPTS|GOMEMLIMIT|TASK|TASK_.*)$` (toString .name)) }}
      {{- $env = append $env . }}
    {{- end }}
  {{- end }}
  {{- $envFrom := deepCopy .envFrom }}
  {{- $sources := $envFrom }}
  {{- range $env }}{{ $sources = append $sources .valueFrom }}{{ end }}
  {{- range $source := $sources }}
    {{- range $kind, $reference := ternary $source dict (kindIs "map" $source) }}
      {{- if not (kindIs "map" $reference) }}
      {{- else if eq $kind "configMapRef" "configMapKeyRef" "secretRef" "secretKeyRef" }}
        {{- $_ := set $reference "optional" true }}
      {{- else if eq $kind "resourceFieldRef" }}
        {{- $_ := unset $reference "containerName" }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- toJson (dict "env" $env "envFrom" $envFrom) }}
{{- end }}
