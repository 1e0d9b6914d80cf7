{{/* Takes the root context: the security contexts of each pod and its containers. */}}
{{- define "argocd.checks.securityContexts" }}
  {{- $seen := dict }}
  {{- range $key, $pod := .argocd.built.pods }}
    {{- $subject := dict "component" (get $.argocd.components $key) "seen" $seen }}
    {{- if include "argocd.onlyFollowsTheServer" $subject.component }}{{ continue }}{{ end }}
    {{- include "argocd.checks.securityContext" (dict "of" $subject "name" "securityContext"
      "context" $pod.spec.securityContext) }}
    {{- range concat $pod.spec.containers ($pod.spec.initContainers | default list) }}
      {{- include "argocd.checks.securityContext" (dict "of" $subject "name" "containerSecurityContext"
        "context" .securityContext "container" .name) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict of name context [container]): `name` is the values key for that kind of context. */}}
{{- define "argocd.checks.securityContext" }}
  {{- $component := .of.component }}
  {{- $model := $component.argocd }}
  {{- $types := dict "securityContext" "v1.PodSecurityContext" "containerSecurityContext" "v1.SecurityContext" }}
  {{- $otherName := omit $types .name | keys | first }}
  {{- range $field, $value := ternary .context dict (kindIs "map" .context) }}
    {{- /* Most are the chart's defaults, and the same on every pod. */}}
    {{- $identity := list $.name $field $value | toJson }}
    {{- if hasKey $.of.seen $identity }}{{ continue }}{{ end }}
    {{- $_ := set $.of.seen $identity true }}

    {{- $key := printf "%s.%s" $component.key $.name }}
    {{- if hasKey (get $model.values.global $.name | default dict) $field }}
      {{- $key = print "global." $.name }}
    {{- else if and $.container (not (hasKey (get $component.values $.name | default dict) $field)) }}
      {{- $key = printf "%s.containers[%s].securityContext" $component.key (toString $.container) }}
    {{- end }}
    {{- $fields := (get $model.rules.types (get $types $.name)).fields }}
    {{- if hasKey $fields $field }}
      {{- include "argocd.checks.shape" (dict "key" (print $key "." $field) "value" $value "type" (get $fields $field)
        "setting" (dict "root" $component.root "reader" "Kubernetes" "effect" "so Kubernetes refuses the pod")) }}
    {{- else if include "argocd.isLeftover" $value }}
      {{- /* An empty leftover changes nothing. */}}
    {{- else if hasKey (get $model.rules.types (get $types $otherName)).fields $field }}
      {{- $owner := ternary "container" "pod" (empty $.container) }}
      {{- $section := ternary "<component>" $component.key (hasPrefix "global." $key) }}
      {{- include "argocd.warn" (dict "id" "unread" "root" $component.root "key" (print $key "." $field)
        "problem" (printf "is a field of a %s, so Kubernetes refuses or drops it here" $owner)
        "remedy" (printf "Move it to %s.%s" $section $otherName)) }}
    {{- else }}
      {{- include "argocd.warn.unknownField" (dict "root" $component.root "reader" "Kubernetes" "key" $key
        "field" $field "fields" $fields) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes the root context: the Applications, ApplicationSets and AppProjects of the values. */}}
{{- define "argocd.checks.customResources" }}
  {{- $setting := dict "root" . "effect" "so Kubernetes refuses the object" }}
  {{- range concat (values .argocd.built.users) .argocd.bootstrapObjects }}
    {{- $type := print "v1alpha1." .object.kind }}
    {{- $isOurs := has .object.kind (list "Application" "ApplicationSet" "AppProject") }}
    {{- if and $isOurs (eq (toString .object.apiVersion) "argoproj.io/v1alpha1") }}
      {{- include "argocd.checks.shape" (dict "setting" $setting "key" .key "value" .object "type" $type) }}
    {{- end }}
  {{- end }}
{{- end }}
