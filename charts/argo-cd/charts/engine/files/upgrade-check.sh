#!/bin/bash
# Makes the pods of /input/trials, and waits up to $1 seconds for each of their containers to be pulled and to run.
# The image has no kubectl, so Helm writes and reads, as the release $2, which it then removes again.
# If it cannot tell, it fails only where $3 is "stop".
set -euo pipefail
patience=$1 release=$2 in_doubt=$3
export HELM_DRIVER=configmap

mkdir -p /tmp/{pods,report}/templates
echo '{apiVersion: v2, name: check, version: 1.0.0}' | tee /tmp/{pods,report}/Chart.yaml >/dev/null
values=(--values /input/trials --set-string "run=${POD_NAME##*-},owner.name=$POD_NAME,owner.uid=$POD_UID")

cat >/tmp/pods/templates/pods.yaml <<'EOF'
{{- range $workload, $pod := .Values.pods }}
  {{- $_ := set $pod.metadata "name" (print $workload "-trial-" $.Values.run) }}
  {{- /* It stays for `kubectl describe`, until this Job goes. */}}
  {{- $_ := set $pod.metadata.annotations "helm.sh/resource-policy" "keep" }}
  {{- $_ := set $pod.metadata "ownerReferences" (list (merge (dict "apiVersion" "v1" "kind" "Pod") $.Values.owner)) }}
  {{- /* An account may bring pull Secrets, but the upgrade has yet to make a new one. */}}
  {{- if not (lookup "v1" "ServiceAccount" $.Release.Namespace ($pod.spec.serviceAccountName | default "default")) }}
    {{- $_ := set $pod.spec "serviceAccountName" $.Values.serviceAccountName }}
  {{- end }}
---
{{ toJson $pod }}
{{- end }}
EOF

cat >/tmp/report/templates/report.yaml <<'EOF'
{{- $hopeless := list
  "ErrImagePull" "ImagePullBackOff" "ErrImageNeverPull" "InvalidImageName" "CreateContainerConfigError" }}
{{- range $workload, $pod := .Values.pods }}
  {{- $live := lookup "v1" "Pod" $.Release.Namespace (print $workload "-trial-" $.Values.run) }}
  {{- range $container := $pod.spec.containers }}
    {{- $state := dict }}
    {{- range ($live.status).containerStatuses }}
      {{- if eq .name $container.name }}{{ $state = .state }}{{ end }}
    {{- end }}
    {{- $detail := or $state.terminated $state.waiting dict }}
    {{- range ($live.status).conditions }}
      {{- if and (eq .type "PodScheduled") .reason }}{{ $detail = . }}{{ end }}
    {{- end }}
    {{- $cause := list $detail.reason $detail.message | compact | join ": " | trim | replace "\n" " " }}
    {{- $verdict := "WAITING" }}
    {{- if eq (toString $detail.reason) "Completed" }}
      {{- $verdict = "ok" }}{{ $cause = "it runs" }}
    {{- /* In the words of runc, crun and gVisor. */}}
    {{- else if regexMatch "\"sh\": executable file not found|file `sh` not found|executable \\W+sh\\W+ in PATH" $cause }}
      {{- $verdict = "ok" }}{{ $cause = "it was pulled, and has no shell to try" }}
    {{- else if or $state.terminated (and (has $detail.reason $hopeless) (not (contains "pull QPS exceeded" $cause))) }}
      {{- $verdict = "FAILED" }}
    {{- end }}
#> {{ $verdict }} {{ .image }} ({{ $workload }}, {{ .name }}): {{ $cause }}
  {{- end }}
{{- end }}
EOF

give_up() {
  echo "$1"
  [[ $in_doubt != stop ]] || exit 1
  echo "The upgrade goes on, since no image is known to be bad."
  exit
}

helm uninstall "$release" --ignore-not-found >/dev/null
helm install "$release" /tmp/pods "${values[@]}" --disable-openapi-validation >/dev/null ||
  give_up "The trial pods could not be made."
helm uninstall "$release" >/dev/null

while
  result=$(helm template /tmp/report "${values[@]}" --dry-run=server | sed -n 's/^#> //p')
  grep -q ^WAITING <<<"$result" && ! grep -q ^FAILED <<<"$result" && ((SECONDS < patience))
do sleep 2; done

if grep ^FAILED <<<"$result"; then exit 1; fi
if grep ^WAITING <<<"$result"; then
  give_up "Gave up after $patience s. For slow pulls, raise upgradeCheck.timeoutSeconds and Helm's --timeout."
fi
echo "$result"
