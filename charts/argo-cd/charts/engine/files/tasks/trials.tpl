{{/*
Makes the pods of the ConfigMap .Values.source, and waits for each of their containers to be pulled and to run.
.Values.owner has the name and the UID of the pod that runs this.
*/}}
{{- $source := lookup "v1" "ConfigMap" .Release.Namespace .Values.source }}
{{- $trials := dig "data" "trials" "{}" $source | fromYaml }}
{{- $hopeless := list
  "ErrImagePull" "ImagePullBackOff" "ErrImageNeverPull" "InvalidImageName" "CreateContainerConfigError" }}
{{- /* In the words of runc, crun and gVisor. */}}
{{- $noShell := "\"sh\": executable file not found|file `sh` not found|executable \\W+sh\\W+ in PATH" }}
{{- $missing := list }}
{{- $lines := dict "ok" list "WAITING" list "FAILED" list }}

{{- range $workload, $pod := $trials.pods }}
  {{- $_ := set $pod.metadata "name" (print $workload "-trial-" (splitList "-" $.Values.owner.name | last)) }}
  {{- $live := lookup "v1" "Pod" $.Release.Namespace $pod.metadata.name }}
  {{- if not $live }}{{ $missing = append $missing $pod }}{{ end }}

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
    {{- else if regexMatch $noShell $cause }}
      {{- $verdict = "ok" }}{{ $cause = "it was pulled, and has no shell to try" }}
    {{- else if or $state.terminated (and (has $detail.reason $hopeless) (not (contains "pull QPS exceeded" $cause))) }}
      {{- $verdict = "FAILED" }}
    {{- end }}
    {{- $line := printf "%s %s (%s, %s): %s" $verdict .image $workload .name $cause }}
    {{- $_ := set $lines $verdict (append (get $lines $verdict) $line) }}
  {{- end }}
{{- end }}

{{- if $lines.FAILED }}
  {{- range $lines.FAILED }}{{ include "fail" . }}{{ end }}
{{- else if $lines.WAITING }}
  {{- range $pod := $missing }}
    {{- /* It stays for `kubectl describe`, until this Job goes. */}}
    {{- $_ := set .metadata "ownerReferences" (list (merge (dict "apiVersion" "v1" "kind" "Pod") $.Values.owner)) }}
    {{- /* An account may bring pull Secrets, but the upgrade has yet to make a new one. */}}
    {{- if not (lookup "v1" "ServiceAccount" $.Release.Namespace (.spec.serviceAccountName | default "default")) }}
      {{- $_ := set .spec "serviceAccountName" $trials.serviceAccountName }}
    {{- end }}
    {{- include "send" (dict "for" (print "Making the pod " .metadata.name) "method" "POST" "body" $pod
      "path" (printf "/api/v1/namespaces/%s/pods" $.Release.Namespace)) }}
  {{- end }}
  {{- range $lines.WAITING }}{{ include "wait" . }}{{ end }}
  {{- include "say" "For slow pulls, raise upgradeCheck.timeoutSeconds and Helm's --timeout." }}
{{- else }}
  {{- range $lines.ok }}{{ include "say" . }}{{ else }}{{ include "wait" "There is no pod to try." }}{{ end }}
{{- end }}
