{{/* (dict component object sizingRows), after the patches: makes text of what must be text, and checks the rest. */}}
{{- define "argocd.finishPod" }}
  {{- $component := .component }}
  {{- $pod := or (.object.spec.jobTemplate).spec.template .object.spec.template .object }}
  {{- $subject := dict "root" $component.root "key" $component.key "kind" "the pods of" "name" $component.fullname }}
  {{- include "argocd.finishMetadata" (dict "subject" $subject "metadata" $pod.metadata) }}

  {{- $volumes := dict }}
  {{- range $pod.spec.volumes }}{{ $_ := set $volumes (toString .name) true }}{{ end }}
  {{- range .object.spec.volumeClaimTemplates }}{{ $_ := set $volumes (toString (.metadata).name) true }}{{ end }}

  {{- $containers := concat ($pod.spec.containers | default list) ($pod.spec.initContainers | default list) }}
  {{- /* A patch has the last word. */}}
  {{- if not (contains `"securityContext"` (toJson $component.values.patches)) }}
    {{- include "argocd.finishPod.seccomp" (dict "spec" $pod.spec "containers" $containers) }}
  {{- end }}
  {{- if eq (include "argocd.text" ($pod.spec.securityContext).runAsUser) "0" }}
    {{- include "argocd.finishPod.underRoot" (dict "component" $component "containers" $containers) }}
  {{- end }}
  {{- $names := list }}
  {{- range $container := $containers }}
    {{- if has $container.name $names }}
      {{- include "argocd.refuse" (dict "component" $component
        "finding" (printf "two containers are named %q" $container.name)
        "remedy" (printf `Rename the one in extraContainers or initContainers; to change one of the
          chart's, use %s.patches` $component.key)) }}
    {{- end }}
    {{- $names = append $names $container.name }}
    {{- include "argocd.finishContainer" (dict "component" $component "container" $container "volumes" $volumes) }}
  {{- end }}
  {{- if .sizingRows }}
    {{- include "argocd.sizing.containers" (dict "component" $component "containers" $containers "rows" .sizingRows) }}
  {{- end }}
  {{- include "argocd.registry.addPod" (dict "component" $component "pod" $pod) }}
{{- end }}

{{/*
(dict spec containers): where every container has the runtime's seccomp profile, so does the pod, and with it whatever
is injected later. A container of the user's that has none keeps running without.
*/}}
{{- define "argocd.finishPod.seccomp" }}
  {{- $profile := dict "type" "RuntimeDefault" }}
  {{- $isShared := true }}
  {{- range .containers }}
    {{- $own := .securityContext }}
    {{- $isShared = and $isShared (kindIs "map" $own) (deepEqual $own.seccompProfile $profile) }}
  {{- end }}
  {{- $context := .spec.securityContext | default dict }}
  {{- if and $isShared (kindIs "map" $context) (not $context.seccompProfile) }}
    {{- $_ := set .spec "securityContext" (set $context "seccompProfile" $profile) }}
  {{- end }}
{{- end }}

{{/*
(dict component containers), in a pod whose user is root: the kubelet starts no container that forbids root and names no
other user. Hooks and secret-init need no root, so they run as the Argo CD image's own user.
*/}}
{{- define "argocd.finishPod.underRoot" }}
  {{- range $container := .containers }}
    {{- $own := $container.securityContext | default dict }}
    {{- if or (not $own.runAsNonRoot) $own.runAsUser }}
      {{- continue }}
    {{- else if or $.component.traits.isHook (eq $container.name "secret-init") }}
      {{- $_ := set $own "runAsUser" 999 }}
    {{- else }}
      {{- include "argocd.warn" (dict "id" "root-forbidden" "component" $.component "key" "securityContext"
        "problem" (printf "has the user 0, which the container %q forbids, so it will not start" $container.name)
        "remedy" "Give that container runAsNonRoot: false, or a runAsUser of its own") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict component container volumes) */}}
{{- define "argocd.finishContainer" }}
  {{- $container := .container }}
  {{- if not $container.image }}
    {{- include "argocd.warn" (dict "id" "no-image" "component" .component
      "finding" (printf "the container %q has no image, so Kubernetes will refuse it" $container.name)
      "remedy" "Give it one") }}
  {{- end }}

  {{- range $field, $list := pick $container "command" "args" "env" "volumeMounts" }}
    {{- if not $list }}
      {{- continue }}
    {{- else if not (kindIs "slice" $list) }}
      {{- include "argocd.refuse" (dict "component" $.component
        "finding" (printf "the %s of the container %q is not a list" $field $container.name)
        "remedy" "Write it as one") }}
    {{- else if eq $field "command" "args" }}
      {{- $texts := list }}
      {{- range $list }}{{ $texts = append $texts (include "argocd.text" .) }}{{ end }}
      {{- $_ := set $container $field $texts }}
    {{- else }}
      {{- include "argocd.finishEntries" (dict "component" $.component "container" $container
        "field" $field "volumes" $.volumes) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict component container field volumes): a container's variables, or its mounts. */}}
{{- define "argocd.finishEntries" }}
  {{- range $entry := get .container .field }}
    {{- if not (kindIs "map" $entry) }}
      {{- include "argocd.refuse" (dict "component" $.component
        "finding" (printf "an entry in the %s of the container %q is not a map" $.field $.container.name)
        "remedy" "Write it as one, with a name") }}
    {{- else if and (hasKey $entry "value") (not (kindIs "string" $entry.value)) }}
      {{- $_ := set $entry "value" (include "argocd.text" $entry.value) }}
    {{- else if and (eq $.field "volumeMounts") (not (hasKey $.volumes (toString $entry.name))) }}
      {{- include "argocd.warn" (dict "id" "no-volume" "component" $.component "key" "volumes"
        "problem" (printf "has no %q, which the container %q mounts, so Kubernetes will refuse the pod"
          $entry.name $.container.name)
        "remedy" "Add it") }}
    {{- end }}
  {{- end }}
{{- end }}
