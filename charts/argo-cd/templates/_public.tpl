{{/*
The helpers that users' templated values and parent charts call. The chart's own templates never do,
because a parent made by `helm create argo-cd` redefines several of them.
*/}}
{{- define "argo-cd.name" }}{{ include "argocd.name" . }}{{ end }}
{{- define "argo-cd.fullname" }}{{ include "argocd.fullname" . }}{{ end }}
{{- define "argo-cd.namespace" }}{{ include "argocd.namespace" . }}{{ end }}
{{- define "argo-cd.chart" }}{{ include "argocd.chart" . }}{{ end }}
{{- define "argo-cd.defaultTag" }}{{ include "argocd.defaultTag" . }}{{ end }}
{{- define "argo-cd.redis.server" }}{{ include "argocd.redis.server" . }}{{ end }}
{{- define "argo-cd.redis.fullname" }}{{ include "argocd.redis.fullname" . }}{{ end }}
{{- define "argo-cd.redis.serviceAccountName" }}{{ include "argocd.redis.serviceAccountName" . }}{{ end }}
{{- define "argo-cd.dex.server" }}{{ include "argocd.dex.server" (list . ((.argocd).givenParams | default (.Values.configs).params | default dict)) }}{{ end }}

{{- define "argo-cd.labels" }}{{ include "argocd.labels" . | fromJson | toYaml }}{{ end }}
{{- define "argo-cd.selectorLabels" }}{{ include "argocd.selectorLabels" . | fromJson | toYaml }}{{ end }}

{{- define "argo-cd.controller.fullname" }}{{ (include "argocd.fullnames" . | fromJson).controller }}{{ end }}
{{- define "argo-cd.server.fullname" }}{{ (include "argocd.fullnames" . | fromJson).server }}{{ end }}
{{- define "argo-cd.repoServer.fullname" }}{{ (include "argocd.fullnames" . | fromJson).repoServer }}{{ end }}
{{- define "argo-cd.applicationSet.fullname" }}{{ (include "argocd.fullnames" . | fromJson).applicationSet }}{{ end }}
{{- define "argo-cd.notifications.fullname" }}{{ (include "argocd.fullnames" . | fromJson).notifications }}{{ end }}
{{- define "argo-cd.commitServer.fullname" }}{{ (include "argocd.fullnames" . | fromJson).commitServer }}{{ end }}
{{- define "argo-cd.dex.fullname" }}{{ (include "argocd.fullnames" . | fromJson).dex }}{{ end }}

{{- define "argo-cd.controller.serviceAccountName" }}{{ include "argocd.serviceAccountName" (list . "controller") }}{{ end }}
{{- define "argo-cd.server.serviceAccountName" }}{{ include "argocd.serviceAccountName" (list . "server") }}{{ end }}
{{- define "argo-cd.repoServer.serviceAccountName" }}{{ include "argocd.serviceAccountName" (list . "repoServer") }}{{ end }}
{{- define "argo-cd.applicationSet.serviceAccountName" }}{{ include "argocd.serviceAccountName" (list . "applicationSet") }}{{ end }}
{{- define "argo-cd.notifications.serviceAccountName" }}{{ include "argocd.serviceAccountName" (list . "notifications") }}{{ end }}
{{- define "argo-cd.commitServer.serviceAccountName" }}{{ include "argocd.serviceAccountName" (list . "commitServer") }}{{ end }}
{{- define "argo-cd.dex.serviceAccountName" }}{{ include "argocd.serviceAccountName" (list . "dex") }}{{ end }}
