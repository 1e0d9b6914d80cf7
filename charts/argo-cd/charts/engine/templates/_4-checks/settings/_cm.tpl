{{/* Takes the root context: the entries of argocd-cm, and what their types do not show. */}}
{{- define "argocd.checks.cm" }}
  {{- $cm := .argocd.cm }}
  {{- include "argocd.checks.entriesOf" (dict "root" . "configMap" "argocd-cm"
    "entries" (omit $cm "resource.exclusions")) }}
  {{- range $key, $text := .argocd.exclusions }}
    {{- include "argocd.checks.entry" (dict "root" $ "configMap" "argocd-cm" "name" "resource.exclusions"
      "key" $key "text" $text) }}
    {{- include "argocd.checks.exclusions" (dict "root" $ "key" $key "text" $text) }}
  {{- end }}
  {{- /* The controller starts without reading these. */}}
  {{- $actions := dict "root" . "effect" "so Argo CD offers none of those actions" }}
  {{- range $kind, $override := include "argocd.yamlText.map" (get $cm "resource.customizations") | fromJson }}
    {{- with and (kindIs "map" $override) (kindIs "string" $override.actions) $override.actions }}
      {{- include "argocd.checks.shape" (dict "setting" $actions "type" "yaml v1alpha1.ResourceActions" "value" .
        "key" (printf `configs.cm."resource.customizations".%q.actions` $kind)) }}
    {{- end }}
  {{- end }}
  {{- range $name, $_ := $cm }}
    {{- $parts := splitn "." 4 $name }}
    {{- if and (hasPrefix "resource.customizations." $name) $parts._3 (not (include "argocd.hasPlaceholder" $name)) }}
      {{- include "argocd.checks.customization" (dict "root" $ "key" (printf "configs.cm.%q" $name)
        "type" $parts._2 "kind" $parts._3) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root key text) */}}
{{- define "argocd.checks.exclusions" }}
  {{- $filters := (include "argocd.yamlText" .text | fromJson).value }}
  {{- range $place, $given := ternary $filters list (kindIs "slice" $filters) }}
    {{- $filter := include "argocd.inLowerCase" $given | fromJson }}
    {{- if and (eq (kindOf $given) "map" "invalid") (not (or $filter.apigroups $filter.kinds $filter.clusters)) }}
      {{- include "argocd.warn" (dict "id" "excludes-all" "root" $.root "key" (printf "%s[%d]" $.key $place)
        "problem" "has no apiGroups, kinds or clusters, so it excludes every resource of every cluster from Argo CD"
        "remedy" "Give it a list under at least one of those names, or remove it") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root key type kind): the parts of a key resource.customizations.TYPE.KIND. */}}
{{- define "argocd.checks.customization" }}
  {{- $types := .root.argocd.rules.choices.customizations }}
  {{- $isFatal := include "argocd.runsPinnedVersion" .root.argocd.components.controller }}
  {{- $form := `End it with GROUP_KIND, as in apps_Deployment, or with a core kind, or with "all"` }}
  {{- if not (has .type $types) }}
    {{- include "argocd.refuseOrWarn" (dict "isFatal" $isFatal "id" "bad-key" "root" .root "key" .key
      "problem" (printf "has %q for the type of customization, so the controller exits" .type)
      "remedy" (printf "Use one of %s" (join ", " $types))) }}
  {{- else if gt (splitList "_" .kind | len) 2 }}
    {{- include "argocd.refuseOrWarn" (dict "isFatal" $isFatal "id" "bad-key" "root" .root "key" .key
      "problem" `has more than one "_", so the controller exits`
      "remedy" $form) }}
  {{- else if not (regexMatch `_|^(all|[A-Z][A-Za-z\d]*)$` .kind) }}
    {{- include "argocd.warn" (dict "id" "bad-key" "root" .root "key" .key
      "problem" (printf `has no "_", so Argo CD takes %s for a core kind and it never matches` .kind)
      "remedy" $form) }}
  {{- end }}
{{- end }}
