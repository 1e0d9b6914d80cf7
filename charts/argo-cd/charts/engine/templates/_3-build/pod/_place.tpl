{{/*
Takes a finished pod's spec, and gives as JSON the options that decide where and how a pod can start. The chart's own
pods copy these, and so does each trial pod of the upgrade check. An option that is not set is null.
*/}}
{{- define "argocd.pod.place" }}
  {{- $place := dict "affinity" (pick (.affinity | default dict) "nodeAffinity") }}
  {{- range $option := list
    "dnsConfig"
    "dnsPolicy"
    "hostAliases"
    "hostNetwork"
    "hostUsers"
    "imagePullSecrets"
    "nodeSelector"
    "priorityClassName"
    "runtimeClassName"
    "schedulerName"
    "securityContext"
    "tolerations" }}
    {{- $_ := set $place $option (index $ $option) }}
  {{- end }}
  {{- toJson $place }}
{{- end }}
