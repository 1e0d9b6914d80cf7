{{/* Objects that the bootstrap Job could not create, or that would then disappoint. */}}
{{- define "argocd.checks.bootstrap" }}
  {{- range .argocd.bootstrapObjects }}
    {{- if not .isImplied }}
      {{- include "argocd.checks.bootstrapObject" (dict "root" $ "key" .key "object" .object) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root key object) */}}
{{- define "argocd.checks.bootstrapObject" }}
  {{- $model := .root.argocd }}
  {{- $kind := .object.kind }}
  {{- $meta := .object.metadata }}

  {{- if and $model.values.server.enabled (eq $kind "AppProject") (eq $meta.name "default") }}
    {{- include "argocd.warn" (dict "id" "default-project" "root" .root "key" .key
      "finding" "the server creates the project default itself, usually first, and this one is then ignored"
      "remedy" "Give it another name, or let an Application manage it") }}
  {{- end }}

  {{- $isWatchedElsewhere := or
    (and (eq $kind "Application") (include "argocd.applicationNamespaces" $model.components.controller))
    (and (eq $kind "ApplicationSet") (include "argocd.applicationSetNamespaces" .root)) }}
  {{- if and (ne $meta.namespace $model.namespace) (not $isWatchedElsewhere) }}
    {{- include "argocd.warn" (dict "id" "other-namespace" "root" .root "key" .key
      "finding" (printf "Argo CD looks for %ss only in its own namespace, %s" $kind $model.namespace)
      "remedy" "Remove metadata.namespace") }}
  {{- end }}
  {{- if and $model.values.crds.install (not $model.values.crds.keep) }}
    {{- include "argocd.warn" (dict "id" "deleted-with-crds" "root" .root "key" .key
      "finding" "with crds.keep false, an uninstall deletes the CRDs and this object with them"
      "remedy" "Set crds.keep to true") }}
  {{- end }}
{{- end }}
