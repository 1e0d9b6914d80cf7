{{/*
The helpers that users' templated values and parent charts call. The chart's own templates never do,
because a parent made by `helm create argo-cd` redefines several of them.
*/}}
{{- define "argo-cd.name" }}{{ include "argocd.name" . }}{{ end }}
{{- define "argo-cd.fullname" }}{{ include "argocd.fullname" . }}{{ end }}
{{- define "argo-cd.namespace" }}{{ include "argocd.namespace" . }}{{ end }}
{{- define "argo-cd.chart" }}{{ include "argocd.chart" . }}{{ end }}
{{- define "argo-cd.defaultTag" }}{{ include "argocd.defaultTag" . }}{{ end }}
{{- define "argo-cd.dex.server" }}{{ include "argocd.dex.address" . }}{{ end }}
{{- define "argo-cd.redis.server" }}{{ (include "argocd.redis.choice" . | fromJson).server }}{{ end }}
{{- define "argo-cd.redis.fullname" }}{{ (include "argocd.redis.choice" . | fromJson).fullname }}{{ end }}
{{- define "argo-cd.redis.serviceAccountName" }}{{ include "argocd.redis.serviceAccountName" . }}{{ end }}

{{- define "argo-cd.labels" }}{{ include "argocd.labels" . | fromJson | toYaml }}{{ end }}
{{- define "argo-cd.selectorLabels" }}{{ include "argocd.selectorLabels" . | fromJson | toYaml }}{{ end }}

{{- define "argo-cd.controller.fullname" }}{{ (include "argocd.fullnames" . | fromJson).controller }}{{ end }}
{{- define "argo-cd.server.fullname" }}{{ (include "argocd.fullnames" . | fromJson).server }}{{ end }}
{{- define "argo-cd.repoServer.fullname" }}{{ (include "argocd.fullnames" . | fromJson).repoServer }}{{ end }}
{{- define "argo-cd.applicationSet.fullname" }}{{ (include "argocd.fullnames" . | fromJson).applicationSet }}{{ end }}
{{- define "argo-cd.notifications.fullname" }}{{ (include "argocd.fullnames" . | fromJson).notifications }}{{ end }}
{{- define "argo-cd.commitServer.fullname" }}{{ (include "argocd.fullnames" . | fromJson).commitServer }}{{ end }}
{{- define "argo-cd.dex.fullname" }}{{ (include "argocd.fullnames" . | fromJson).dex }}{{ end }}

{{- define "argo-cd.controller.serviceAccountName" }}
  {{- include "argocd.serviceAccountNameOf" (dict "root" . "key" "controller") }}
{{- end }}
{{- define "argo-cd.server.serviceAccountName" }}
  {{- include "argocd.serviceAccountNameOf" (dict "root" . "key" "server") }}
{{- end }}
{{- define "argo-cd.repoServer.serviceAccountName" }}
  {{- include "argocd.serviceAccountNameOf" (dict "root" . "key" "repoServer") }}
{{- end }}
{{- define "argo-cd.applicationSet.serviceAccountName" }}
  {{- include "argocd.serviceAccountNameOf" (dict "root" . "key" "applicationSet") }}
{{- end }}
{{- define "argo-cd.notifications.serviceAccountName" }}
  {{- include "argocd.serviceAccountNameOf" (dict "root" . "key" "notifications") }}
{{- end }}
{{- define "argo-cd.commitServer.serviceAccountName" }}
  {{- include "argocd.serviceAccountNameOf" (dict "root" . "key" "commitServer") }}
{{- end }}
{{- define "argo-cd.dex.serviceAccountName" }}
  {{- include "argocd.serviceAccountNameOf" (dict "root" . "key" "dex") }}
{{- end }}
