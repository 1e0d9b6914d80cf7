{{/* Takes the root context. The chart labels only namespaces that it makes, and a label may be a security level. */}}
{{- define "argocd.checks.teamNamespaceLabels" }}
  {{- $model := .argocd }}
  {{- /* By name, the labels that each namespace has once the release is applied. */}}
  {{- $labels := dict }}
  {{- range $name, $live := $model.live.namespaces }}
    {{- $_ := set $labels $name (dig "metadata" "labels" dict $live) }}
  {{- end }}
  {{- range concat (values $model.built.users) (get $model.built.byID "teams/namespace" | default dict | values) }}
    {{- if and (eq (toString .object.kind) "Namespace") (kindIs "map" .object.metadata) }}
      {{- $_ := set $labels (toString .object.metadata.name) .object.metadata.labels }}
    {{- end }}
  {{- end }}

  {{- range $team := $model.teams }}
    {{- if not .namespaceLabels }}{{ continue }}{{ end }}
    {{- range $what, $why := include "argocd.team.unlabelled" (dict "team" . "labels" $labels) | fromJson }}
      {{- include "argocd.warn" (dict "id" "no-effect" "about" (print $team.name "." $what)
        "root" $ "key" (include "argocd.team.key" (dict "root" $ "team" $team "field" "namespaceLabels"))
        "problem" (printf "do not reach %s of %s, since %s" $what $team.key $why)
        "remedy" "Set the labels there yourself, and give the team `namespaceLabels: null` or accept this warning") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict team labels): as JSON, by each namespace that does not get the team's labels, the reason. */}}
{{- define "argocd.team.unlabelled" }}
  {{- $team := .team }}
  {{- $reasons := dict }}
  {{- range $name := compact (append $team.localNamespaces $team.applicationNamespace) }}
    {{- $present := get $.labels $name }}
    {{- range $label, $value := $team.namespaceLabels }}
      {{- if not (and (kindIs "map" $present) (hasKey $present $label) (deepEqual (get $present $label) $value)) }}
        {{- $_ := set $reasons $name
          (ternary "something else has made that namespace" "createNamespaces is false" $team.createNamespaces) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- if and $team.reach.spokes (not $team.createNamespaces) }}
    {{- range $team.namedNamespaces }}{{ $_ := set $reasons . "createNamespaces is false" }}{{ end }}
  {{- end }}
  {{- merge $reasons (include "argocd.team.outOfReach" $team | fromJson) | toJson }}
{{- end }}

{{/* Takes a team: as JSON, by each of its namespaces in which the chart can make nothing, the reason. */}}
{{- define "argocd.team.outOfReach" }}
  {{- $reasons := dict }}
  {{- $elsewhere := omit .reach.places (include "argocd.localCluster" .) }}
  {{- range concat .reach.localAddresses .reach.spokeAddresses (keys .reach.spokes) }}
    {{- $_ := unset $elsewhere . }}
  {{- end }}
  {{- range .namespaces }}
    {{- if contains "*" . }}
      {{- $_ := set $reasons . "the chart makes nothing for a pattern" }}
    {{- else if $elsewhere }}
      {{- $_ := set $reasons . "the chart makes nothing on another cluster that is no spoke" }}
    {{- end }}
  {{- end }}
  {{- toJson $reasons }}
{{- end }}
