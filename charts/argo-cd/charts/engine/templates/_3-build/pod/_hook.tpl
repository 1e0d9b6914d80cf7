{{/* The pods that run once: the Jobs, the backup and the pod of `helm test`. */}}

{{/*
(dict root task [helpers] [input] [seconds] [script] [args] [env] [claim] [goesOnInDoubt]): a pod's spec. `helpers` are
further files of files/tasks, and `env` is YAML.
*/}}
{{- define "argocd.hook.podSpec" }}
restartPolicy: Never
containers:
  - args:
      {{- include "argocd.task.command" . | fromJsonArray | include "argocd.listEntries" | nindent 6 }}
      {{- include "argocd.listEntries" .args | nindent 6 }}
    env:
      {{- .env | default "" | nindent 6 }}
      {{- include "argocd.task.env" (dict "root" .root "tasks" (append (.helpers | default list) .task)
        "input" .input "seconds" .seconds) | nindent 6 }}
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts:
      - {name: tmp, mountPath: /tmp}
      {{- if .claim }}
      - {name: output, mountPath: /output}
      {{- end }}
volumes:
  - {name: tmp, emptyDir: {}}
  {{- with .claim }}
  - {name: output, persistentVolumeClaim: {claimName: {{ toJson . }}}}
  {{- end }}
{{- end }}

{{/*
Takes a hook, and gives its values as JSON. It is like the server's finished pod, so that the quotas, proxies and
admission rules that let the server run let the hook run too. Its own `image` and `resources` win.
*/}}
{{- define "argocd.hook.values" }}
  {{- $host := get .argocd.components .argocd.setup.by }}
  {{- $pod := (get .argocd.built.pods $host.key).spec }}
  {{- $container := first $pod.containers }}
  {{- $values := deepCopy .values }}
  {{- $followed := merge (include "argocd.pod.place" $pod | fromJson)
    (include "argocd.followedVariables" $host.values | fromJson) }}
  {{- range $name, $value := $followed }}{{ $_ := set $values $name $value }}{{ end }}
  {{- range .values.notFollowed }}{{ $_ := unset $values . }}{{ end }}

  {{- $group := pick .values.securityContext "fsGroup" "fsGroupChangePolicy" }}
  {{- if not (hasKey ($pod.securityContext | default dict) "fsGroup") }}
    {{- $_ := set $values "securityContext" (merge ($values.securityContext | default dict) $group) }}
  {{- end }}
  {{- $_ := set $values "containerSecurityContext" $container.securityContext }}
  {{- $_ := set $values "emptyDir" $host.values.emptyDir }}
  {{- $_ := set $values "image" (.values.image | default (include "argocd.task.image" $host | fromJson)) }}
  {{- /* `sizing` has a smaller row for hooks, and a claim is that of the server's pod. */}}
  {{- $resources := ternary $container.resources $host.values.resources (empty .argocd.sizing) }}
  {{- $_ := set $values "resources" (.values.resources | default (omit ($resources | default dict) "claims")) }}
  {{- toJson $values }}
{{- end }}

{{/* Takes a component. Not empty for a hook with no values of its own, whose faults would repeat the server's. */}}
{{- define "argocd.onlyFollowsTheServer" }}
  {{- if and .traits.isHook (not .values.patches) (not .values.resources) }}true{{ end }}
{{- end }}
