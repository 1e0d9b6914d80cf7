{{/*
Takes the root context, and holds what the finished objects pass on to the rules of those who read it: Argo CD, Dex and
Kubernetes. The rules are in .argocd.rules, from files/rules.json.
*/}}
{{- define "argocd.checks.settings" }}
  {{- $built := .argocd.built }}
  {{- $options := dict }}
  {{- range $key, $_ := .argocd.rules.programs }}
    {{- range get $built.byID (print $key "/workload") | default dict }}
      {{- $_ := set $options $key dict }}
      {{- include "argocd.checks.program" (dict "item" . "options" (get $options $key)) }}
    {{- end }}
  {{- end }}
  {{- include "argocd.checks.connections" (dict "root" . "options" $options) }}
  {{- include "argocd.checks.params" . }}

  {{- if .argocd.values.configs.cm.create }}
    {{- include "argocd.checks.cm" . }}
    {{- include "argocd.checks.identityProviders" . }}
  {{- end }}
  {{- $grants := dict "roles" dict "writers" dict "seeAll" dict "lines" dict }}
  {{- if .argocd.values.configs.rbac.create }}
    {{- include "argocd.checks.entriesOf" (dict "root" . "configMap" "argocd-rbac-cm" "entries" .argocd.rbac) }}
    {{- include "argocd.checks.policy" (dict "root" . "grants" $grants) }}
    {{- include "argocd.checks.openDoors" (dict "root" . "grants" $grants) }}
  {{- end }}
  {{- range get $built.byID "notifications/configMap" | default dict }}
    {{- include "argocd.checks.notifications" . }}
  {{- end }}
  {{- include "argocd.checks.secretReferences" . }}
  {{- include "argocd.checks.knownHosts" . }}
  {{- include "argocd.checks.securityContexts" . }}
  {{- include "argocd.checks.customResources" . }}
{{- end }}

{{/* Takes a component. Not empty if its pod runs the version of Argo CD that the rules are from. */}}
{{- define "argocd.runsPinnedVersion" }}
  {{- with (get .argocd.built.pods .key | default dict).spec }}
    {{- $image := (first .containers).image }}
    {{- /* Dex runs a copy of Argo CD's program. */}}
    {{- range and (eq $.key "dex") .initContainers | default list }}
      {{- if eq (toString .name) "copyutil" }}{{ $image = .image }}{{ end }}
    {{- end }}
    {{- if hasSuffix (print ":" $.root.Chart.AppVersion) (toString $image) }}true{{ end }}
  {{- end }}
{{- end }}
