{{/* (list component template): lays every pod option over a pod template. Its first container is the component's own. */}}
{{- define "argocd.pod" }}
  {{- $component := first . }}
  {{- $pod := last . }}
  {{- $values := $component.values }}
  {{- $spec := $pod.spec }}
  {{- $main := first $spec.containers }}
  {{- include "argocd.pod.metadata" . }}

  {{- $options := pick $values "tolerations" "imagePullSecrets" "priorityClassName" "runtimeClassName" "schedulerName" "hostAliases" "hostUsers" "dnsPolicy" "dnsConfig" "terminationGracePeriodSeconds" "automountServiceAccountToken" }}
  {{- $_ := set $options "serviceAccountName" $component.serviceAccountName }}
  {{- $_ := set $options "hostNetwork" ($values.hostNetwork | default nil) }}
  {{- $_ := set $options "nodeSelector" (include "argocd.text.map" (list $values.nodeSelector) | fromJson) }}
  {{- $_ := set $options "securityContext" (include "argocd.securityContext" (list $component.root $values.securityContext) | fromJson) }}
  {{- $_ := set $options "affinity" ($values.affinity | default (include "argocd.affinity" $component | fromYaml)) }}
  {{- $_ := set $options "topologySpreadConstraints" (include "argocd.topologySpread" $component | fromJsonArray) }}
  {{- range $key, $value := $options }}
    {{- if and (not (hasKey $spec $key)) (include "argocd.isSet" $value) }}{{ $_ := set $spec $key $value }}{{ end }}
  {{- end }}

  {{- $container := include "argocd.container" (list $component.root $values) | include "argocd.yaml.escape" | fromYaml }}
  {{- range $key, $value := merge $container (pick $values "envFrom" "lifecycle") }}
    {{- if $value }}{{ $_ := set $main $key $value }}{{ end }}
  {{- end }}

  {{- range $spec.volumes }}
    {{- if and ($values.emptyDir).sizeLimit (eq (toJson .emptyDir) "{}") }}{{ $_ := set . "emptyDir" (pick $values.emptyDir "sizeLimit") }}{{ end }}
  {{- end }}
  {{- with include "argocd.env.wired" $component | fromJsonArray }}{{ $_ := set $main "env" (concat ($main.env | default list) .) }}{{ end }}
  {{- range $key, $into := dict "env" $main "volumeMounts" $main "volumes" $spec }}
    {{- with index $values $key }}
      {{- include "argocd.merge.list" (dict "into" $into "key" $key "from" . "root" $component.root "source" $component.key) }}
    {{- end }}
  {{- end }}

  {{- $_ := set $spec "containers" (concat $spec.containers ($values.extraContainers | default list)) }}
  {{- with $values.initContainers }}
    {{- $builtIn := $spec.initContainers | default list }}
    {{- $_ := set $spec "initContainers" (ternary (concat . $builtIn) (concat $builtIn .) (hasKey $component.traits "ownInitFirst")) }}
  {{- end }}
{{- end }}

{{- define "argocd.pod.metadata" }}
  {{- $component := first . }}
  {{- $pod := last . }}
  {{- /* Without the chart's version, so that a new chart alone restarts nothing. */}}
  {{- $labels := omit $component.labels "helm.sh/chart" }}
  {{- include "argocd.text.into" (list $labels ($pod.metadata).labels $component.values.podLabels) }}
  {{- range $key, $value := $component.selector }}
    {{- if ne (get $labels $key) $value }}
      {{- include "argocd.warn" (list $component.root (printf "%s.podLabels: %s selects these pods, so it keeps the chart's value. Remove it here and from global.podLabels and global.additionalLabels." $component.key $key)) }}
    {{- end }}
  {{- end }}
  {{- $annotations := dict }}
  {{- include "argocd.text.into" (list $labels $component.selector) }}
  {{- include "argocd.text.into" (list $annotations ($pod.metadata).annotations $component.values.podAnnotations) }}
  {{- $_ := set $pod "metadata" (dict "labels" $labels "annotations" $annotations) }}
{{- end }}
