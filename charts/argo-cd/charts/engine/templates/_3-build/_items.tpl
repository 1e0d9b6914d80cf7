{{/*
The release keeps what it builds as items, in .argocd.built:
  items     all of them, in the order of their building
  byID      the same, under each id
  objects   by component and target, as in .objects.server.pdb
  pods      by component, its finished pod, and not the standby's copy
  users     the objects of extraObjects and rawObjects, each with its `key`

An item is a dict of:
  root                 Helm's root context
  id                   by which a file prints it: the component and the target, as in server/pdb
  key                  the values key that its errors name
  object               the finished object. The user's own may have `text` instead, and have `isUsers`
  entries              of a ConfigMap or Secret: its data, as plain text
  component, target    if it is a component's
  neighbours           then that component's objects, by target
  unpatchedName        and the name of its object before the patches
  pod                  its pod or pod template, if it has one
*/}}
{{- define "argocd.keep" }}
  {{- $built := .root.argocd.built }}
  {{- /* Maps by number, since `append` copies a list and a release may hold thousands of Secrets. */}}
  {{- $number := printf "%06d" (len $built.items) }}
  {{- $_ := set $built.items $number . }}
  {{- $_ := set $built.byID .id (set (get $built.byID .id | default dict) $number .) }}
  {{- with $component := .component }}
    {{- $neighbours := set (get $built.objects $component.key | default dict) $.target $.object }}
    {{- $_ := set $built.objects $component.key $neighbours }}
    {{- $_ := set $ "neighbours" $neighbours }}
    {{- if and $.pod (ne $.target "standby") }}
      {{- $_ := set $built.pods $component.key (pick $.pod "metadata" "spec") }}
    {{- end }}
  {{- end }}
{{- end }}
