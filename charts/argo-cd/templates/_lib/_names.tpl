{{/* These need no argocd.init, since parent charts call them with contexts of their own making. */}}

{{- define "argocd.name" }}
  {{- .Values.nameOverride | default .Chart.Name | include "argocd.text" | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "argocd.fullname" }}
  {{- $name := include "argocd.name" . }}
  {{- $fullname := ternary .Release.Name (print .Release.Name "-" $name) (contains $name .Release.Name) }}
  {{- .Values.fullnameOverride | default $fullname | include "argocd.text" | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "argocd.namespace" }}
  {{- .Values.namespaceOverride | default .Release.Namespace | include "argocd.text" | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "argocd.chart" }}
  {{- print .Chart.Name "-" .Chart.Version | replace "+" "_" | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "argocd.defaultTag" }}
  {{- ((.Values.global).image).tag | default .Chart.AppVersion | include "argocd.text" }}
{{- end }}

{{/*
(list base suffix limit): a name of at most that length. A base that is too long ends in a hash; the "z" sorts
a metrics Service after its component's own, since the CLI takes the first that it finds.
*/}}
{{- define "argocd.name.fit" }}
  {{- $base := index . 0 }}
  {{- $suffix := index . 1 }}
  {{- if gt (len (print $base $suffix)) (last .) }}
    {{- $base = print (trunc (sub (last .) (add 6 (len $suffix)) | max 1 | int) $base) "z" (sha256sum $base | trunc 5) }}
  {{- end }}
  {{- print $base $suffix }}
{{- end }}

{{/*
Each component's object name, as JSON. Long names are cut as existing releases have them, and hashed only where that
would collide. The controller's is shorter, as a StatefulSet adds 11 characters to make a label.
*/}}
{{- define "argocd.fullnames" }}
  {{- $values := (.argocd).values | default .Values }}
  {{- $base := include "argocd.fullname" . }}
  {{- $names := dict }}
  {{- range $i, $key := list "controller" "server" "repoServer" "applicationSet" "notifications" "dex" "commitServer" "redis" }}
    {{- $suffix := print "-" (index $values $key).name }}
    {{- $name := print $base $suffix | trunc (ternary 52 63 (eq $i 0)) | trimSuffix "-" }}
    {{- $_ := set $names $key (ternary (include "argocd.name.fit" (list $base $suffix 63)) $name (has $name (values $names))) }}
  {{- end }}
  {{- toJson $names }}
{{- end }}

{{/* (list $ <component's values key>) */}}
{{- define "argocd.serviceAccountName" }}
  {{- $root := first . }}
  {{- $account := (index (($root.argocd).values | default $root.Values) (last .)).serviceAccount }}
  {{- include "argocd.serviceAccountName.of" (list $account (get (include "argocd.fullnames" $root | fromJson) (last .))) }}
{{- end }}

{{/* (list serviceAccount fullname): the account that a component's pods run as. */}}
{{- define "argocd.serviceAccountName.of" }}
  {{- $account := first . | default dict }}
  {{- $account.name | default (ternary "default" (last .) (not $account.create)) }}
{{- end }}
