{{/* (list component template): lays every pod option over a pod template. Its first container is the component's own. */}}
{{- define "argocd.pod" }}
  {{- $component := first . }}
  {{- $values := $component.values }}
  {{- $spec := (last .).spec }}
  {{- include "argocd.pod.metadata" . }}
  {{- include "argocd.pod.mainContainer" (list $component (first $spec.containers)) }}

  {{- range $options := list
    (pick $values "tolerations" "imagePullSecrets" "priorityClassName" "runtimeClassName" "schedulerName" "hostAliases" "hostUsers" "dnsPolicy" "dnsConfig" "terminationGracePeriodSeconds" "automountServiceAccountToken")
    (dict "serviceAccountName" $component.serviceAccountName
      "hostNetwork" ($values.hostNetwork | default nil)
      "nodeSelector" (include "argocd.text.map" (list $values.nodeSelector) | fromJson)
      "securityContext" (include "argocd.securityContext" (list $component $values.securityContext) | fromJson)
      "affinity" (or $values.affinity (merge (deepCopy ($values.additionalAffinities | default dict)) (include "argocd.affinity" $component | fromYaml)))
      "topologySpreadConstraints" (include "argocd.topologySpread" $component | fromJsonArray)) }}
    {{- range $key, $value := $options }}{{ if include "argocd.isSet" $value }}{{ $_ := set $spec $key $value }}{{ end }}{{ end }}
  {{- end }}

  {{- range $spec.volumes }}
    {{- if and ($values.emptyDir).sizeLimit (eq (toJson .emptyDir) "{}") }}{{ $_ := set . "emptyDir" (pick $values.emptyDir "sizeLimit") }}{{ end }}
  {{- end }}
  {{- with $values.volumes }}{{ include "argocd.merge.list" (dict "into" $spec "key" "volumes" "from" . "blame" $component) }}{{ end }}
  {{- include "argocd.pod.add" (list $spec "containers" $values.extraContainers false) }}
  {{- include "argocd.pod.add" (list $spec "initContainers" $values.initContainers $component.traits.ownInitFirst) }}
{{- end }}

{{/* (list component container) */}}
{{- define "argocd.pod.mainContainer" }}
  {{- $component := first . }}
  {{- $values := $component.values }}
  {{- $main := set (last .) "name" $component.containerName }}
  {{- range $key, $value := merge (include "argocd.container" (list $component.root $values) | include "argocd.yaml.escape" | fromYaml) (pick $values "envFrom" "lifecycle") }}
    {{- if $value }}{{ $_ := set $main $key $value }}{{ end }}
  {{- end }}
  {{- include "argocd.pod.add" (list $main "args" $values.extraArgs $component.traits.ownArgsFirst) }}
  {{- /* The wired variables are most of a render. Unless something may replace one, they stay text, for argocd.pod.finish to add. */}}
  {{- $_ := set $component "wiredText" (include "argocd.env.wired" $component) }}
  {{- if or $values.env $values.patches }}
    {{- include "argocd.pod.add" (list $main "env" (print "[" (trimPrefix "\n- " $component.wiredText | replace "\n- " ",") "]" | fromJsonArray) false) }}
    {{- $_ := unset $component "wiredText" }}
  {{- end }}
  {{- range $key, $entries := pick $values "env" "volumeMounts" }}
    {{- if $entries }}{{ include "argocd.merge.list" (dict "into" $main "key" $key "from" $entries "blame" $component) }}{{ end }}
  {{- end }}
{{- end }}

{{/* (list parent field entries inFront): adds to a list. */}}
{{- define "argocd.pod.add" }}
  {{- with index . 2 }}
    {{- $present := get (first $) (index $ 1) | default list }}
    {{- $_ := set (first $) (index $ 1) (ternary (concat $present .) (concat . $present) (not (last $))) }}
  {{- end }}
{{- end }}

{{- define "argocd.pod.metadata" }}
  {{- $component := first . }}
  {{- $meta := (last .).metadata | default dict }}
  {{- /* Without the chart's version, so that a new chart alone restarts nothing. */}}
  {{- $labels := omit $component.labels "helm.sh/chart" }}
  {{- $annotations := $meta.annotations | default dict }}
  {{- include "argocd.text.into" (list $labels $meta.labels $component.values.podLabels) }}
  {{- include "argocd.text.into" (list $annotations $component.values.podAnnotations) }}
  {{- range $key, $value := $component.selector }}
    {{- include "argocd.warn.when" (list $component (ne (get $labels $key) $value)
      (printf ".podLabels: %s selects these pods, so it keeps the chart's value. Remove it here and from global.podLabels and global.additionalLabels." $key)) }}
    {{- $_ := set $labels $key $value }}
  {{- end }}
  {{- $_ := set (last .) "metadata" (set (set $meta "labels" $labels) "annotations" $annotations) }}
{{- end }}
