#!/bin/bash
# Writes the project that each team's ConfigMap holds. With the task `release`, it takes the projects' owners away
# instead. The image has no kubectl and no jq, so Helm reads the objects and works out the requests.
set -euo pipefail
task=$1 prefix=$2
account=/var/run/secrets/kubernetes.io/serviceaccount patience=30 api=apis/argoproj.io/v1alpha1
# shellcheck source-path=SCRIPTDIR
source kube-api.sh

mkdir -p /tmp/chart/templates
echo '{apiVersion: v2, name: teams, version: 1.0.0}' >/tmp/chart/Chart.yaml
cat >/tmp/chart/templates/requests.yaml <<'EOF'
{{- $label := "argo-cd-chart/team" }}
{{- $rolesOfValues := "argo-cd-chart/roles" }}
{{- $projects := dict }}
{{- range (lookup "argoproj.io/v1alpha1" "AppProject" .Release.Namespace "").items }}
  {{- $_ := set $projects .metadata.name . }}
{{- end }}
{{- range $source := (lookup "v1" "ConfigMap" .Release.Namespace "").items }}
  {{- $name := dig "metadata" "labels" $label "" $source }}
  {{- if ne $source.metadata.name (print $.Values.prefix $name) }}{{ continue }}{{ end }}
  {{- $wanted := get $source.data "project.yaml" | fromYaml }}
  {{- $live := get $projects $name }}
  {{- $project := deepCopy ($live | default $wanted) }}
  {{- $meta := $project.metadata }}

  {{- if and $live (ne $name "default") (not (dig "labels" $label "" $meta)) }}
#> FOREIGN {{ $name }}
    {{- continue }}
  {{- else if eq $.Values.task "release" }}
    {{- if not $live }}{{ continue }}{{ end }}
    {{- $_ := unset $meta "ownerReferences" }}
  {{- else }}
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
    {{- if ne $name "default" }}
      {{- $owner := dict "apiVersion" "v1" "kind" "ConfigMap" "name" $source.metadata.name "uid" $source.metadata.uid }}
      {{- $_ := set $meta "ownerReferences" (list $owner) }}
    {{- end }}
  {{- end }}
  {{- if not $live }}
#> POST {{ $name }} appprojects {{ toJson $project | b64enc }}
  {{- else if ne (toJson $project) (toJson $live) }}
#> PUT {{ $name }} appprojects/{{ $name }} {{ toJson $project | b64enc }}
  {{- end }}
{{- end }}
EOF

# Argo CD takes over the fields of the writer `helm` when it begins to manage itself.
write_projects() {
  local requests method name path body answer failed=0
  requests=$(helm template /tmp/chart --dry-run=server --set-string "task=$task,prefix=$prefix") || return
  while read -r method name path body; do
    if [[ $method == FOREIGN ]]; then
      echo "The project $name was not made by the chart, and is left as it is."
      [[ $task != apply ]] || failed=1
    elif answer=$(request "$method" "$path?fieldManager=helm" "$(base64 --decode <<<"$body")") && [[ $answer == HTTP/1.?\ 20* ]]; then
      echo "Wrote the project $name."
    else
      echo "The project $name is refused: ${answer##*$'\n'}"
      failed=1
    fi
  done < <(sed -n 's/^#> //p' <<<"$requests")
  return "$failed"
}

# The CRD may not be served yet, or someone else may write a project at the same time.
for _ in 1 2 3 4 5; do
  write_projects && exit
  sleep 2
done
exit 1
