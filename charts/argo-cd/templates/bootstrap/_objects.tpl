{{/* The objects to create, as JSON, by file name. Those names sort projects first. */}}
{{- define "argocd.bootstrap.objects" }}
  {{- $state := .argocd }}
  {{- $objects := dict }}
  {{- range $i, $_ := $state.values.bootstrap.objects }}
    {{- $object := omit (ternary . (include "argocd.text" . | fromYaml) (kindIs "map" .)) }}
    {{- $meta := omit (ternary $object.metadata dict (kindIs "map" $object.metadata)) }}
    {{- $what := dict "argocd" $state "key" (printf "bootstrap.objects[%v]" $i) "kind" $object.kind
      "name" (include "argocd.text" $meta.name) "namespace" (include "argocd.text" $meta.namespace | default $state.namespace) }}
    {{- if or $object.Error (and (kindIs "string" .) (regexMatch `(?m)^\w[\s\S]*^---\s+\S` .)) }}
      {{- include "argocd.refuse" (list $what " is not the YAML of one object. Write it as a map, with an entry for each object.") }}
    {{- else if not (and (has $object.kind (list "Application" "ApplicationSet" "AppProject")) (has $object.apiVersion (list nil "argoproj.io/v1alpha1"))) }}
      {{- include "argocd.refuse" (list $what " is not an Application, ApplicationSet or AppProject of argoproj.io/v1alpha1. Correct its kind and apiVersion, or move it to rawObjects.") }}
    {{- else if not (and $what.name (kindIs "map" $object.spec)) }}
      {{- include "argocd.refuse" (list $what " is not a whole object. Give it metadata.name and spec.") }}
    {{- else if not (and (kindIs "map" ($meta.labels | default dict)) (kindIs "map" ($meta.annotations | default dict))) }}
      {{- include "argocd.refuse" (list $what ".metadata: labels and annotations must be maps. Write each entry as `key: value`.") }}
    {{- else }}
      {{- include "argocd.limits.name" $what }}
      {{- include "argocd.limits.metadata" (list $what (set (set $meta "name" $what.name) "namespace" $what.namespace)) }}
      {{- include "argocd.bootstrap.checks" $what }}
      {{- $_ := set $objects (print $what.kind "_" $what.namespace "_" $what.name ".yaml") (set (set $object "metadata" $meta) "apiVersion" "argoproj.io/v1alpha1") }}
    {{- end }}
  {{- end }}

  {{- /* It is the server that otherwise makes this project. */}}
  {{- $default := print "AppProject_" $state.namespace "_default.yaml" }}
  {{- if not (or $state.components.server.enabled (hasKey $objects $default)) }}
    {{- $_ := set $objects $default (dict "apiVersion" "argoproj.io/v1alpha1" "kind" "AppProject" "metadata" (dict "name" "default" "namespace" $state.namespace)
      "spec" (dict "sourceRepos" (list "*") "destinations" (list (dict "server" "*" "namespace" "*")) "clusterResourceWhitelist" (list (dict "group" "*" "kind" "*")))) }}
  {{- end }}
  {{- toJson $objects }}
{{- end }}

{{/* (dict argocd key kind name namespace): what would be created, and then disappoint. */}}
{{- define "argocd.bootstrap.checks" }}
  {{- $values := .argocd.values }}
  {{- $elsewhere := get (dict "Application" (include "argocd.applicationNamespaces" .argocd.components.controller) "ApplicationSet" (include "argocd.applicationSetNamespaces" .)) .kind }}
  {{- include "argocd.warn.when" (list .
    (and $values.server.enabled (eq .kind "AppProject") (eq .name "default"))
      ": the server creates the project default itself, usually first, and this one is then ignored. Give it another name, or let an Application manage it."
    (and (eq .kind "ApplicationSet") (not $values.applicationSet.enabled))
      ": nothing acts on an ApplicationSet while applicationSet.enabled is false. Set that to true."
    (and (ne .namespace .argocd.namespace) (not $elsewhere))
      (printf ": Argo CD looks for %ss only in its own namespace, %s. Remove metadata.namespace." .kind .argocd.namespace)
    (and $values.crds.install (not $values.crds.keep))
      ": with crds.keep false, an uninstall deletes the CRDs and this object with them. Set crds.keep to true.") }}
{{- end }}
