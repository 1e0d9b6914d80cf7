{{/* Takes a component. A patch that has found no object would be lost in silence. */}}
{{- define "argocd.checks.patchTargets" }}
  {{- $built := get .argocd.built.objects .key | default dict | keys | sortAlpha }}
  {{- $targets := and .enabled .traits.patchTargets | default $built }}
  {{- range .values.patches }}
    {{- if not (has .target $targets) }}
      {{- include "argocd.refuse" (dict "component" $ "key" "patches"
        "finding" (printf "these values render no %q, only [%s]" .target (join ", " $targets))
        "remedy" "Choose one of those, or switch the object on") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes an item that a patch may have changed: what it no longer fits. */}}
{{- define "argocd.checks.patched" }}
  {{- $kind := .object.kind }}
  {{- $isWorkload := eq $kind "Deployment" "StatefulSet" }}
  {{- range $label, $value := and $isWorkload (.object.spec.selector).matchLabels | default dict }}
    {{- if ne (toString $value) (get ($.pod.metadata.labels | default dict) $label) }}
      {{- include "argocd.refuse" (dict "component" $.component "key" "patches"
        "finding" (printf "the %s selects its pods by %s, and they do not match" $kind $label)
        "remedy" "Patch the selector and the pods' labels alike, or neither") }}
    {{- end }}
  {{- end }}

  {{- $old := toString .unpatchedName }}
  {{- if ne $old .object.metadata.name }}
    {{- $reference := printf `"kind":"%s","name":"NAME"|%s` $kind (dig $kind "$^" .root.argocd.rules.referencesTo) }}
    {{- $reference = replace "NAME" (regexQuoteMeta $old) $reference }}
    {{- $referrers := list }}
    {{- range concat (values .root.argocd.built.items) (values .root.argocd.built.users) }}
      {{- $isSameKind := and .object (eq (toString .object.kind) $kind) (kindIs "map" .object.metadata) }}
      {{- if and $isSameKind (eq (toString .object.metadata.name) $old) }}
        {{- /* Another object has taken the name. */}}
        {{- $referrers = list }}
        {{- break }}
      {{- else if and .object (not .isUsers) (regexMatch $reference (toJson .object)) }}
        {{- $referrers = append $referrers (print .object.kind " " .object.metadata.name) }}
      {{- end }}
    {{- end }}
    {{- /* Any other kind may exist outside the release under its old name. */}}
    {{- if $referrers }}
      {{- include "argocd.refuseOrWarn" (dict "isFatal" $isWorkload "id" "renamed-by-patch" "about" .target
        "component" .component "key" "patches"
        "finding" (printf "a patch renames the %s %s, and %s still names it"
          $kind $old (sortAlpha $referrers | first))
        "remedy" (printf "Patch both objects, or rename them all with %s.name or fullnameOverride" .key)) }}
    {{- end }}
  {{- end }}
{{- end }}
