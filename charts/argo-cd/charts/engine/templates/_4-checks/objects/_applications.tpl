{{/* Takes the root context: Applications and ApplicationSets of the values that Argo CD would not act on. */}}
{{- define "argocd.checks.applications" }}
  {{- $model := .argocd }}
  {{- $sources := dict }}
  {{- range $name, $team := $model.teams }}
    {{- $_ := set $sources $name (.project.sourceNamespaces | default (list .applicationNamespace)) }}
  {{- end }}
  {{- $entries := dict }}
  {{- range $place, $_ := concat (values $model.built.users) $model.bootstrapObjects }}
    {{- $isOurs := and (hasPrefix "argoproj.io/" (toString .object.apiVersion)) (kindIs "map" .object.metadata) }}
    {{- if not (and $isOurs (kindIs "map" .object.spec)) }}{{ continue }}{{ end }}
    {{- $namespace := .object.metadata.namespace | default $.Release.Namespace | toString }}
    {{- if ne (toString .object.kind) "AppProject" }}
      {{- $_ := set $entries (toString $place) (dict "key" .key "object" .object "namespace" $namespace) }}
    {{- else if eq $namespace $model.namespace }}
      {{- $_ := set $sources (toString .object.metadata.name) .object.spec.sourceNamespaces }}
    {{- end }}
  {{- end }}

  {{- range $entry := $entries }}
    {{- $spec := .object.spec }}
    {{- $isSet := eq (toString .object.kind) "ApplicationSet" }}
    {{- if and $isSet (not $model.values.applicationSet.enabled) }}
      {{- include "argocd.warn" (dict "id" "no-controller" "root" $ "key" .key
        "finding" "nothing acts on an ApplicationSet while applicationSet.enabled is false"
        "remedy" "Set applicationSet.enabled to true") }}
    {{- end }}
    {{- $scm := "applicationsetcontroller.enable.scm.providers" }}
    {{- $isOffForTeams := and (hasKey $model.params $scm) (not (hasKey $model.givenParams $scm)) }}
    {{- if and $isSet $isOffForTeams (regexMatch `"(scmProvider|pullRequest)":` (toJson $spec.generators)) }}
      {{- include "argocd.warn" (dict "id" "switched-off" "root" $ "key" .key
        "finding" "the generators scmProvider and pullRequest are off, since a team is allowed ApplicationSets"
        "remedy" `List your providers in configs.params."applicationsetcontroller.allowed.scm.providers"`) }}
    {{- end }}
    {{- if and $isSet (kindIs "map" $spec.template) (kindIs "map" $spec.template.spec) }}
      {{- $spec = $spec.template.spec }}
    {{- end }}
    {{- $project := toString $spec.project }}
    {{- if or (eq .namespace $model.namespace) (not (hasKey $sources $project)) }}{{ continue }}{{ end }}
    {{- $patterns := get $sources $project }}
    {{- $isAllowed := include "argocd.hasPlaceholder" (toRawJson (list .namespace $patterns)) }}
    {{- range ternary $patterns list (kindIs "slice" $patterns) }}
      {{- $pair := dict "one" (toString . | trimAll "/") "other" $entry.namespace }}
      {{- $_ := set $pair "isGlob" (not (hasPrefix "/" (toString .))) }}
      {{- $isAllowed = or $isAllowed (include "argocd.policy.overlaps" $pair) }}
    {{- end }}
    {{- if not $isAllowed }}
      {{- include "argocd.warn" (dict "id" "not-a-source-namespace" "root" $ "key" .key
        "problem" (printf "is in the namespace %s, from which the project %s takes no Application" .namespace $project)
        "remedy" "Add the namespace to the project's sourceNamespaces, or to a team as its applicationNamespace") }}
    {{- end }}
  {{- end }}
{{- end }}
