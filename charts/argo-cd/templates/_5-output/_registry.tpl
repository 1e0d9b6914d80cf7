{{/* What has been printed so far. Besides the messages, this is the only shared state that outlives an object. */}}

{{/* Takes a subject (_limits.tpl). Prints the values key of an earlier object of that name, if there is one. */}}
{{- define "argocd.registry.claimName" }}
  {{- $names := .root.argocd.registry.names }}
  {{- $id := print .kind "/" .namespace "/" .name }}
  {{- get $names $id }}
  {{- $_ := set $names $id .key }}
{{- end }}

{{/* (dict component target) */}}
{{- define "argocd.registry.addTarget" }}
  {{- $targets := .component.argocd.registry.targets }}
  {{- $_ := set $targets .component.key (append (get $targets .component.key | default list) .target) }}
{{- end }}

{{/* (dict component pod): its finished pod, for the objects that are made after its pattern. */}}
{{- define "argocd.registry.addPod" }}
  {{- $pods := .component.argocd.registry.pods }}
  {{- $_ := set $pods .component.key (pick .pod "metadata" "spec") }}
{{- end }}

{{/* Takes the root context, once every object is printed: a patch that found no object would be lost in silence. */}}
{{- define "argocd.registry.refuseUnusedPatches" }}
  {{- range $component := .argocd.components }}
    {{- $targets := get $.argocd.registry.targets $component.key | default list | uniq | sortAlpha }}
    {{- /* The upgrade check has its objects only when there is an image to try. */}}
    {{- if and (eq $component.key "upgradeCheck") $component.enabled }}
      {{- $targets = list "configMap" "job" "role" "roleBinding" "serviceAccount" }}
    {{- end }}
    {{- range $component.values.patches }}
      {{- if not (has .target $targets) }}
        {{- include "argocd.refuse" (dict "component" $component "key" "patches"
          "finding" (printf "these values render no %q, only [%s]" .target (join ", " $targets))
          "remedy" "Choose one of those, or switch the object on") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
