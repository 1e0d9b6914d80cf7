{{/* Names. They need no argocd.init, since parent charts call them with contexts of their own making. */}}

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
  {{- $values := (.argocd).values | default .Values }}
  {{- (($values.global).image).tag | default .Chart.AppVersion | include "argocd.text" }}
{{- end }}

{{/*
(dict base suffix limit): a name of at most that length. A base that is too long ends in a hash; the "z" sorts
a metrics Service after its component's own, since the CLI takes the first that it finds.
*/}}
{{- define "argocd.fitName" }}
  {{- if le (len (print .base .suffix)) .limit }}
    {{- print .base .suffix }}
  {{- else }}
    {{- $ending := print "z" (sha256sum .base | trunc 5) .suffix }}
    {{- print (trunc (sub .limit (len $ending) | max 1 | int) .base) $ending }}
  {{- end }}
{{- end }}

{{/*
Each component's object name, as JSON. Long names are cut as existing releases have them, and hashed only where that
would collide. The controller's is shorter, as a StatefulSet adds 11 characters to make a label.
*/}}
{{- define "argocd.fullnames" }}
  {{- $values := (.argocd).values | default .Values }}
  {{- $base := include "argocd.fullname" . }}
  {{- $names := dict }}
  {{- range include "argocd.componentKeys" . | fromJsonArray }}
    {{- $suffix := print "-" (index $values .).name }}
    {{- $name := print $base $suffix | trunc (ternary 52 63 (eq . "controller")) | trimSuffix "-" }}
    {{- if has $name (values $names) }}
      {{- $name = include "argocd.fitName" (dict "base" $base "suffix" $suffix "limit" 63) }}
    {{- end }}
    {{- $_ := set $names . $name }}
  {{- end }}
  {{- toJson $names }}
{{- end }}

{{/* (dict account fullname): the ServiceAccount that a component's pods run as, from its serviceAccount section. */}}
{{- define "argocd.serviceAccountName" }}
  {{- or .account.name (and .account.create .fullname) "default" }}
{{- end }}

{{/* (dict root key): the same, by the component's values key. */}}
{{- define "argocd.serviceAccountNameOf" }}
  {{- $values := (.root.argocd).values | default .root.Values }}
  {{- $account := (index $values .key).serviceAccount | default dict }}
  {{- $fullname := get (include "argocd.fullnames" .root | fromJson) .key }}
  {{- include "argocd.serviceAccountName" (dict "account" $account "fullname" $fullname) }}
{{- end }}
