{{- include "argocd.print" (dict "root" . "objects" (list "teams/namespace")) }}

{{- /* Helm cannot import a namespace that it did not make, so such a one is left as it is. */}}
{{- define "argocd.build.teams.namespaces" }}
  {{- $made := dict }}
  {{- range include "argocd.systemNamespaces" . | splitList " " }}{{ $_ := set $made . true }}{{ end }}
  {{- range .argocd.built.users }}
    {{- if and (eq (toString .object.kind) "Namespace") (kindIs "map" .object.metadata) }}
      {{- $_ := set $made (toString .object.metadata.name) true }}
    {{- end }}
  {{- end }}
  {{- /* A client-side dry run cannot tell which exist, and would fail on such a one. */}}
  {{- range $team := ternary .argocd.teams dict (or .argocd.live.isSeen .argocd.live.isTemplate) }}
    {{- range $name := ternary (append .localNamespaces .applicationNamespace | compact) list .createNamespaces }}
      {{- $live := get $.argocd.live.namespaces $name | default dict }}
      {{- $marks := dig "metadata" "annotations" dict $live }}
      {{- $isOurs := and (eq (get $marks "meta.helm.sh/release-name") $.Release.Name)
        (eq (get $marks "meta.helm.sh/release-namespace") $.Release.Namespace) }}
      {{- if and (or $isOurs (not $live)) (not (hasKey $made $name)) }}
        {{- $_ := set $made $name true }}
        {{- include "argocd.releaseObject" (dict "root" $ "key" $team.key "id" "teams/namespace"
          "manifest" (include "argocd.team.namespace" (dict "team" $team "name" $name))) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* (dict team name). A privileged pod would lead to the node, and from there to every other team. */}}
{{- define "argocd.team.namespace" }}
apiVersion: v1
kind: Namespace
metadata:
  name: {{ toJson .name }}
  labels: {{ merge dict .team.namespaceLabels (dict "pod-security.kubernetes.io/enforce" "baseline") | toJson }}
  annotations: {{ include "argocd.keepAnnotations" . }}
{{- end }}
