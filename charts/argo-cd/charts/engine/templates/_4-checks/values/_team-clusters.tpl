{{/* (dict root team): entries that name no cluster. A cluster may also be added outside the values. */}}
{{- define "argocd.checks.team.clusters" }}
  {{- $team := .team }}
  {{- $known := .root.argocd.clusters }}
  {{- if and $team.clusterSelector (not $team.selectedClusters) }}
    {{- include "argocd.warn" (dict "id" "undefined" "about" $team.name
      "root" .root "key" (include "argocd.team.key" (dict "root" .root "team" $team "field" "clusterSelector"))
      "problem" (printf "picks no cluster for %s" $team.key)
      "remedy" "Write it as {LABEL: VALUE}, with labels that one entry of configs.clusterCredentials has") }}
  {{- end }}
  {{- range $entry := $team.clusters }}
    {{- $message := dict "root" $.root "key" (print $team.key ".clusters") }}
    {{- $entry = regexReplaceAll `/+$` $entry "" }}
    {{- $meant := "" }}
    {{- if or (not $entry) (regexMatch `^!|[\r\n]` $entry) }}
      {{- include "argocd.refuse" (merge $message (dict "problem" (printf "has %q" .)
        "remedy" "List the clusters that the team may use, by name or address")) }}
    {{- else if or (eq $entry "in-cluster") (hasKey $known.addresses $entry) (hasKey $known.identities $entry) }}
      {{- /* The values have it. */}}
    {{- else if hasKey $team.reach.addresses $entry }}
      {{- $meant = include "argocd.cluster.spelling" (dict "known" $known "address" $entry) }}
    {{- else }}
      {{- $meant = include "argocd.team.meant" (dict "word" $entry "lines" (print "in-cluster\n" $known.nameLines)) }}
    {{- end }}
    {{- if and $meant (not (has $meant $team.clusters)) }}
      {{- include "argocd.warn" (merge $message (dict "id" "undefined" "about" $entry
        "problem" (printf "has %s, and the values have no such cluster" $entry)
        "remedy" (printf "Did you mean %s?" $meant))) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict known address): how the values spell that cluster's address, if they have it. Argo CD compares the text. */}}
{{- define "argocd.cluster.spelling" }}
  {{- $wanted := include "argocd.cluster.identity" .address }}
  {{- range $address, $identity := .known.identities }}
    {{- if eq $identity $wanted }}{{ $address }}{{ break }}{{ end }}
  {{- end }}
{{- end }}

{{/* Takes the root context. Argo CD adds a cluster that belongs to a project to the project's destinations. */}}
{{- define "argocd.checks.teams.scopedClusters" }}
  {{- range $name, $cluster := .argocd.values.configs.clusterCredentials }}
    {{- $team := get $.argocd.teams (include "argocd.text" .project) }}
    {{- if not $team }}{{ continue }}{{ end }}
    {{- $namespaces := include "argocd.cluster.namespaces" . | fromJsonArray }}
    {{- with get $.argocd.spokes $name }}{{ $namespaces = .namespaces }}{{ end }}
    {{- $address := get $.argocd.clusters.addresses $name }}
    {{- $isListed := or (has $name $team.clusters) (hasKey $team.reach.addresses $address) }}
    {{- $further := $namespaces }}
    {{- range ternary $team.namespaces list $isListed }}{{ $further = without $further . }}{{ end }}
    {{- if or $further (not $namespaces) }}
      {{- include "argocd.warn" (dict "id" "open-door" "root" $
        "key" (printf "configs.clusterCredentials.%s.project" $name)
        "problem" (printf "gives %s %s on that cluster, whatever the team's clusters and namespaces are"
          $team.key (join ", " $further | default "every namespace"))
        "remedy" (printf "Remove it, and list %s in %s.clusters" $name $team.key)) }}
    {{- end }}
  {{- end }}
{{- end }}
