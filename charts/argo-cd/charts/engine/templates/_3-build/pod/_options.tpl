{{/* The options of every component's pod. One that comes out as null, "", [] or {} is left out. */}}
{{- define "argocd.pod.options" }}
{{- $values := .values }}
affinity: {{ include "argocd.affinity" . }}
automountServiceAccountToken: {{ toJson $values.automountServiceAccountToken }}
dnsConfig: {{ toJson $values.dnsConfig }}
dnsPolicy: {{ toJson $values.dnsPolicy }}
hostAliases: {{ toJson $values.hostAliases }}
{{- /* Unlike the other switches, this one is left out when it is false, which is its default. */}}
hostNetwork: {{ $values.hostNetwork | default nil | toJson }}
hostUsers: {{ toJson $values.hostUsers }}
imagePullSecrets: {{ toJson $values.imagePullSecrets }}
nodeSelector: {{ include "argocd.text.map" (list $values.nodeSelector) }}
priorityClassName: {{ toJson $values.priorityClassName }}
runtimeClassName: {{ toJson $values.runtimeClassName }}
schedulerName: {{ toJson $values.schedulerName }}
securityContext: {{ include "argocd.securityContext" (dict "root" .root "context" $values.securityContext) }}
serviceAccountName: {{ toJson .serviceAccountName }}
terminationGracePeriodSeconds: {{ toJson $values.terminationGracePeriodSeconds }}
tolerations: {{ toJson $values.tolerations }}
topologySpreadConstraints:
  {{- include "argocd.topologySpreadConstraints" . | nindent 2 }}
{{- end }}

{{/* The same for the component's own container. */}}
{{- define "argocd.pod.containerOptions" }}
{{- $values := .values }}
name: {{ toJson .containerName }}
{{- include "argocd.container" (dict "root" .root "image" $values.image
  "resources" $values.resources "securityContext" $values.containerSecurityContext) }}
envFrom: {{ toJson $values.envFrom }}
lifecycle: {{ toJson $values.lifecycle }}
{{- end }}
