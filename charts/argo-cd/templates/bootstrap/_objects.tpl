{{/* The objects to create, as JSON, by file name. Those names sort projects first. */}}
{{- define "argocd.bootstrap.objects" }}
  {{- $state := .argocd }}
  {{- $objects := dict }}
  {{- range $i, $_ := $state.values.bootstrap.objects }}
    {{- $key := printf "bootstrap.objects[%v]" $i }}
    {{- $object := omit (ternary . (include "argocd.text" . | fromYaml) (kindIs "map" .)) }}
    {{- $meta := omit (ternary $object.metadata dict (kindIs "map" $object.metadata)) }}
    {{- $name := include "argocd.text" $meta.name }}
    {{- $namespace := include "argocd.text" $meta.namespace | default $state.namespace }}
    {{- if or $object.Error (and (kindIs "string" .) (regexMatch `(?m)^\w[\s\S]*^---\s+\S` .)) }}
      {{- include "argocd.refuse" (list $ (print $key " is not the YAML of one object. Write it as a map, with an entry for each object.")) }}
    {{- else if not (and (has $object.kind (list "Application" "ApplicationSet" "AppProject")) (has $object.apiVersion (list nil "argoproj.io/v1alpha1"))) }}
      {{- include "argocd.refuse" (list $ (print $key " is not an Application, ApplicationSet or AppProject of argoproj.io/v1alpha1. Correct its kind and apiVersion, or move it to rawObjects.")) }}
    {{- else if not (and $name (kindIs "map" $object.spec)) }}
      {{- include "argocd.refuse" (list $ (print $key " is not a whole object. Give it metadata.name and spec.")) }}
    {{- else if not (and (kindIs "map" ($meta.labels | default dict)) (kindIs "map" ($meta.annotations | default dict))) }}
      {{- include "argocd.refuse" (list $ (print $key ".metadata: labels and annotations must be maps. Write each entry as `key: value`.")) }}
    {{- else }}
      {{- include "argocd.emit.text" (list (set (set $meta "name" $name) "namespace" $namespace) "labels" "annotations") }}
      {{- $_ := set (set $object "metadata" $meta) "apiVersion" "argoproj.io/v1alpha1" }}
      {{- $what := dict "root" $ "source" $key "kind" $object.kind "name" $name "namespace" $namespace }}
      {{- include "argocd.limits.name" $what }}
      {{- include "argocd.limits.metadata" (list $what $meta) }}
      {{- include "argocd.bootstrap.checks" (list $ $key $object) }}
      {{- $_ := set $objects (print $object.kind "_" $namespace "_" $name ".yaml") $object }}
    {{- end }}
  {{- end }}

  {{- /* It is the server that otherwise makes this project. */}}
  {{- $default := print "AppProject_" $state.namespace "_default.yaml" }}
  {{- if not (or $state.components.server.enabled (hasKey $objects $default)) }}
    {{- $_ := set $objects $default (dict "apiVersion" "argoproj.io/v1alpha1" "kind" "AppProject"
      "metadata" (dict "name" "default" "namespace" $state.namespace)
      "spec" (dict "sourceRepos" (list "*") "destinations" (list (dict "server" "*" "namespace" "*")) "clusterResourceWhitelist" (list (dict "group" "*" "kind" "*")))) }}
  {{- end }}
  {{- toJson $objects }}
{{- end }}

{{/* (list $ key object): what would be created, and then disappoint. */}}
{{- define "argocd.bootstrap.checks" }}
  {{- $root := first . }}
  {{- $state := $root.argocd }}
  {{- $object := last . }}
  {{- $kind := $object.kind }}
  {{- $elsewhere := get (dict "AppProject" ""
    "Application" (include "argocd.applicationNamespaces" $state.components.controller)
    "ApplicationSet" (include "argocd.setting" (list $state.components.applicationSet "--applicationset-namespaces" "ARGOCD_APPLICATIONSET_CONTROLLER_NAMESPACES"))) $kind }}
  {{- range $message, $applies := dict
    "the server creates the project default itself, usually first, and this one is then ignored. Give it another name, or let an Application manage it."
      (and $state.components.server.enabled (eq $kind "AppProject") (eq $object.metadata.name "default"))
    "nothing acts on an ApplicationSet while applicationSet.enabled is false. Set that to true."
      (and (eq $kind "ApplicationSet") (not $state.components.applicationSet.enabled))
    (printf "Argo CD looks for %ss only in its own namespace, %s. Remove metadata.namespace." $kind $state.namespace)
      (and (ne $object.metadata.namespace $state.namespace) (not $elsewhere))
    "with crds.keep false, an uninstall deletes the CRDs and this object with them. Set crds.keep to true."
      (and $state.values.crds.install (not $state.values.crds.keep)) }}
    {{- if $applies }}{{ include "argocd.warn" (list $root (print (index $ 1) ": " $message)) }}{{ end }}
  {{- end }}
{{- end }}
