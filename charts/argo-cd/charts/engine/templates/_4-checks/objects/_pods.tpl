{{/* Takes an item with a pod: what the API server or the kubelet would refuse. */}}
{{- define "argocd.checks.pod" }}
  {{- $component := .component }}
  {{- $spec := .pod.spec }}
  {{- $metadata := set (pick .pod.metadata "labels" "annotations") "name" $component.fullname }}
  {{- include "argocd.checks.metadata" (dict "root" .root "key" .key
    "object" (dict "kind" "the pods of" "metadata" $metadata)) }}
  {{- if and (eq (toString $spec.dnsPolicy) "None") (not ($spec.dnsConfig).nameservers) }}
    {{- include "argocd.refuse" (dict "component" $component "key" "dnsPolicy"
      "problem" "is None, which needs a name server"
      "remedy" "Set dnsConfig.nameservers") }}
  {{- end }}
  {{- if and $spec.hostNetwork (deepEqual $spec.hostUsers false) }}
    {{- include "argocd.refuse" (dict "component" $component "key" "hostNetwork"
      "problem" "cannot be combined with hostUsers: false"
      "remedy" "Set hostUsers to true for this component") }}
  {{- end }}

  {{- $volumes := dict }}
  {{- range $spec.volumes }}{{ $_ := set $volumes (toString .name) true }}{{ end }}
  {{- range .object.spec.volumeClaimTemplates }}{{ $_ := set $volumes (toString (.metadata).name) true }}{{ end }}
  {{- $names := dict }}
  {{- range $container := concat $spec.containers ($spec.initContainers | default list) }}
    {{- if hasKey $names (toString $container.name) }}
      {{- include "argocd.refuse" (dict "component" $component
        "finding" (printf "two containers are named %q" $container.name)
        "remedy" (printf `Rename the one in extraContainers or initContainers; to change one of the
          chart's, use %s.patches` $component.key)) }}
    {{- end }}
    {{- $_ := set $names (toString $container.name) true }}
    {{- $subject := dict "item" $ "component" $component "container" $container "volumes" $volumes }}
    {{- include "argocd.checks.container" $subject }}
    {{- include "argocd.checks.containerLists" $subject }}
    {{- if kindIs "map" $container.resources }}{{ include "argocd.checks.resources" $subject }}{{ end }}
  {{- end }}
{{- end }}

{{/* (dict item component container volumes) */}}
{{- define "argocd.checks.container" }}
  {{- $container := .container }}
  {{- if not $container.image }}
    {{- include "argocd.warn" (dict "id" "no-image" "about" $container.name "component" .component
      "finding" (printf "the container %q has no image, so Kubernetes will refuse it" $container.name)
      "remedy" "Give it one") }}
  {{- end }}
  {{- $own := $container.securityContext | default dict }}
  {{- $podUser := include "argocd.text" (.item.pod.spec.securityContext).runAsUser }}
  {{- if and (eq $podUser "0") $own.runAsNonRoot (not $own.runAsUser) }}
    {{- include "argocd.warn" (dict "id" "root-forbidden" "about" $container.name
      "component" .component "key" "securityContext"
      "problem" (printf "has the user 0, which the container %q forbids, so it will not start" $container.name)
      "remedy" "Give that container runAsNonRoot: false, or a runAsUser of its own") }}
  {{- end }}
  {{- range $name, $probe := pick $container "livenessProbe" "startupProbe" }}
    {{- if and (kindIs "map" $probe) (gt (int $probe.successThreshold) 1) }}
      {{- include "argocd.refuse" (dict "component" $.component "key" (print $name ".successThreshold")
        "problem" "must be 1 for this kind of probe"
        "remedy" "Set 1") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* The same arguments: its command, arguments, variables and mounts. */}}
{{- define "argocd.checks.containerLists" }}
  {{- $name := .container.name }}
  {{- range $field, $list := pick .container "command" "args" "env" "volumeMounts" }}
    {{- if and $list (not (kindIs "slice" $list)) }}
      {{- include "argocd.refuse" (dict "component" $.component
        "finding" (printf "the %s of the container %q is not a list" $field $name)
        "remedy" "Write it as one") }}
      {{- continue }}
    {{- end }}
    {{- range $entry := and (eq $field "env" "volumeMounts") $list | default list }}
      {{- if not (kindIs "map" $entry) }}
        {{- include "argocd.refuse" (dict "component" $.component
          "finding" (printf "an entry in the %s of the container %q is not a map" $field $name)
          "remedy" "Write it as one, with a name") }}
      {{- else if and (eq $field "env") (not $entry.name) }}
        {{- include "argocd.refuse" (dict "component" $.component
          "finding" "an entry of env has no name"
          "remedy" "Give each entry one") }}
      {{- else if and (eq $field "volumeMounts") (not (hasKey $.volumes (toString $entry.name))) }}
        {{- include "argocd.warn" (dict "id" "no-volume" "about" (print $name "." $entry.name)
          "component" $.component "key" "volumes"
          "problem" (printf "has no %q, which the container %q mounts, so Kubernetes will refuse the pod"
            $entry.name $name)
          "remedy" "Add it") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
