{{/* Takes the root context. A team's project is no object of the release while Helm looks at a cluster. */}}
{{- define "argocd.checks.projectsOfTeams" }}
  {{- range concat (values .argocd.built.users) .argocd.bootstrapObjects }}
    {{- $isProject := and (eq (toString .object.kind) "AppProject") (kindIs "map" .object.metadata) }}
    {{- $name := and $isProject (toString .object.metadata.name) | default "" }}
    {{- $isClosed := and (eq $name "default") $.argocd.values.closeDefaultProject }}
    {{- if or $isClosed (hasKey $.argocd.teams $name) }}
      {{- $other := ternary "closeDefaultProject" (print "teams." $name) $isClosed }}
      {{- include "argocd.refuse" (dict "root" $ "key" .key
        "finding" (printf "AppProject %q is also made by %s" $name $other)
        "remedy" "Rename or remove one of them") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes the root context: Applications of the values that are in the project `default`, if that is closed. */}}
{{- define "argocd.checks.closedProject" }}
  {{- range concat (values .argocd.built.users) .argocd.bootstrapObjects }}
    {{- $project := and (kindIs "map" .object.spec) .object.spec.project | toString }}
    {{- if and $.argocd.values.closeDefaultProject (eq (toString .object.kind) "Application") (eq $project "default") }}
      {{- include "argocd.warn" (dict "id" "no-effect" "root" $ "key" .key
        "problem" "is in the project default, which closeDefaultProject lets deploy nothing"
        "remedy" "Move it to another project, in the cluster too if it exists") }}
    {{- end }}
  {{- end }}
{{- end }}
