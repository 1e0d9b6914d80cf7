{{/*
(dict root key values fullname [...]): adds a component to .argocd.components. It is the dot of that component's
manifests, and these are all of its fields. Those with a star may be given too, in place of their defaults.
  root, argocd          Helm's root context, and the model
  key                   its key in the values
  values                that section, after inheritance
  traits                how it differs from the others (files/traits.yaml)
  enabled *             whether the release has it
  kind *                that of its workload
  fullname              the name of its objects
  containerName         the name of its own container
  ports                 the numbers of its pod's ports, by name
  serviceAccountName *  the account that its pods run as
  labels                those of its objects, with the argument `extraLabels` laid over them
  selector *            the labels by which its pods are found
  workloadSelector      the same in its workload, where they cannot change
  nameLabel             its app.kubernetes.io/name, by which the CLI finds it
  metricsKey            its section that switches metrics on
  exportsMetrics *      whether its pods serve metrics
*/}}
{{- define "argocd.model.component" }}
  {{- $model := .root.argocd }}
  {{- $traits := get $model.traits .key }}
  {{- $values := dict }}
  {{- include "argocd.inherit" (dict "into" $values
    "own" .values "global" $model.values.global "except" $traits.notInherited) }}

  {{- $name := $values.name }}
  {{- $labels := include "argocd.labels" (dict "context" .root "component" $name "name" $name) | fromJson }}
  {{- $selector := include "argocd.selectorLabels" (dict "context" .root "name" $name) | fromJson }}
  {{- $nameLabel := get $selector "app.kubernetes.io/name" }}
  {{- if .selector }}
    {{- $selector = .selector }}
    {{- include "argocd.text.copy" (dict "into" $labels "maps" (list .extraLabels)) }}
    {{- /* `release` is a common entry of global.additionalLabels, which then wins everywhere but on the pods. */}}
    {{- $_ := merge $labels $selector }}
    {{- $_ := merge $values.podLabels $selector }}
    {{- $nameLabel = get $labels "app.kubernetes.io/name" }}
  {{- end }}
  {{- $account := include "argocd.serviceAccountName" (dict "account" $values.serviceAccount "fullname" .fullname) }}
  {{- $ports := $traits.ports | default dict }}
  {{- range $key, $number := $values.containerPorts }}
    {{- $_ := set $ports (dig "portNames" $key $key $traits) $number }}
  {{- end }}

  {{- $_ := set $model.components .key (dict
    "root" .root
    "argocd" $model
    "key" .key
    "values" $values
    "traits" $traits
    "enabled" (dig "enabled" (dig "enabled" true $values) .)
    "kind" (.kind | default "Deployment")
    "fullname" .fullname
    "containerName" ($traits.containerName | default $name)
    "ports" $ports
    "serviceAccountName" (.serviceAccountName | default $account)
    "labels" $labels
    "selector" $selector
    "workloadSelector" (and $traits.selectByName (pick $selector "app.kubernetes.io/name") | default $selector)
    "nameLabel" $nameLabel
    "metricsKey" ($traits.metricsKey | default "metrics")
    "exportsMetrics" (dig "exportsMetrics" true .)) }}
{{- end }}

{{/* Takes a component. Not empty if it is on, and not scaled to nothing. */}}
{{- define "argocd.hasPods" }}
  {{- if and .enabled (or (.values.autoscaling).enabled (ne (toJson .values.replicas) "0")) }}true{{ end }}
{{- end }}
