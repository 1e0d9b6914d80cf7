{{- define "argocd.localCluster" }}https://kubernetes.default.svc{{ end }}

{{/* Takes a cluster's address, and gives the same text for all spellings of it. */}}
{{- define "argocd.cluster.identity" }}
  {{- $address := regexReplaceAll `^\w+://([^/@]*@)?|/*([?#].*)?$` (lower . | trim) "" }}
  {{- $address = regexReplaceAll `^([^/]*?)\.?(:443)?(/|$)` $address "${1}${3}" }}
  {{- if regexMatch `^kubernetes(\.default(\.svc(\.[^/:]+)?)?)?$` $address }}
    {{- include "argocd.localCluster" . }}
  {{- else }}
    {{- print "https://" $address }}
  {{- end }}
{{- end }}

{{/* Takes the same. Not empty if it is the local cluster's. */}}
{{- define "argocd.cluster.isLocal" }}
  {{- if eq (include "argocd.cluster.identity" .) (include "argocd.localCluster" .) }}true{{ end }}
{{- end }}

{{/*
Takes the root context, and sets .argocd.clusters to what the values tell of clusters:
  addresses                 by name. An address is empty if only an ExternalSecret has it
  identities                by address, the local cluster's included
  nameLines, addressLines   the keys of those two maps, a line each
  renamesLocal              whether an entry has the very address of in-cluster, and so takes its place
  spokes                    the set of the spokes' identities
*/}}
{{- define "argocd.model.clusters" }}
  {{- $local := include "argocd.localCluster" . }}
  {{- $addresses := dict }}
  {{- $identities := dict $local $local }}
  {{- range $name, $cluster := .argocd.values.configs.clusterCredentials }}
    {{- $address := regexReplaceAll `/+$` (include "argocd.text" $cluster.server) "" }}
    {{- $_ := set $addresses $name $address }}
    {{- with $address }}{{ $_ := set $identities . (include "argocd.cluster.identity" .) }}{{ end }}
  {{- end }}
  {{- $spokes := dict }}
  {{- range .argocd.spokes }}{{ $_ := set $spokes .identity true }}{{ end }}
  {{- $_ := set .argocd "clusters" (dict "addresses" $addresses "identities" $identities "spokes" $spokes
    "renamesLocal" (has $local (values $addresses))
    "nameLines" (keys $addresses | sortAlpha | join "\n") "addressLines" (keys $identities | sortAlpha | join "\n")) }}
{{- end }}

{{/* (dict root selector), as JSON: the entries for the clusters of the values that have all those labels. */}}
{{- define "argocd.model.selectedClusters" }}
  {{- $selected := dict }}
  {{- range $name, $cluster := .root.argocd.values.configs.clusterCredentials }}
    {{- $labels := include "argocd.text.map" (list (ternary .labels dict (kindIs "map" .labels))) | fromJson }}
    {{- if deepEqual $labels (mergeOverwrite (deepCopy $labels) $.selector) }}
      {{- /* In a team's list, that one name means the local cluster, whatever the values give it to. */}}
      {{- $entry := ternary (get $.root.argocd.clusters.addresses $name) $name (eq $name "in-cluster") }}
      {{- $_ := set $selected $entry true }}
    {{- end }}
  {{- end }}
  {{- keys $selected | compact | sortAlpha | toJson }}
{{- end }}

{{/*
(dict known entries into): fills `into` with what a team's list of clusters reaches. `known` is .argocd.clusters.
  destinations     for each entry, the `server` or `name` of a project's destination
  addresses        the set of addresses that the entries are known to reach
  localAddresses   those that are the local cluster's
  spokeAddresses   those that are a spoke's
  spokes           the set of their identities
  places           "known" by the identity of each address, and "unknown" by each name, address and widened pattern
                   that may stand for a cluster which the values do not have
*/}}
{{- define "argocd.model.team.reach" }}
  {{- $known := .known }}
  {{- $local := include "argocd.localCluster" . }}
  {{- $destinations := list }}
  {{- $addresses := dict }}
  {{- $places := dict }}
  {{- range .entries }}
    {{- $entry := ternary $local (regexReplaceAll `/+$` . "") (eq . "in-cluster") }}
    {{- $isAddress := contains "://" $entry }}
    {{- $glob := $entry }}
    {{- /* The brackets of an IPv6 address and the mark of a query are no wildcards. */}}
    {{- $isPlain := regexMatch `^\w+://(\[[\da-fA-F.]*:[\da-fA-F:.]+\][^*]*|[^*?\[{\\]+\?\w+=[^*]*)$` $entry }}
    {{- if or $isPlain (hasKey $known.identities $entry) }}
      {{- $glob = include "argocd.glob.literal" $entry }}
      {{- $_ := set $addresses $entry true }}
      {{- if not (hasKey $known.identities $entry) }}{{ $_ := set $places $entry "unknown" }}{{ end }}
    {{- else if include "argocd.glob.isPattern" $entry }}
      {{- include "argocd.model.team.addressesLike" (dict "known" $known "pattern" $entry "into" $addresses) }}
      {{- $_ := set $places (include "argocd.glob.widened" $entry) "unknown" }}
    {{- else if get $known.addresses $entry }}
      {{- $_ := set $addresses (get $known.addresses $entry) true }}
    {{- else }}
      {{- if $isAddress }}{{ $_ := set $addresses $entry true }}{{ end }}
      {{- $_ := set $places $entry "unknown" }}
    {{- end }}
    {{- $destinations = append $destinations (dict (ternary "server" "name" $isAddress) $glob) }}
  {{- end }}

  {{- $localAddresses := list }}
  {{- $spokeAddresses := list }}
  {{- $spokes := dict }}
  {{- range $address, $_ := $addresses }}
    {{- $identity := or (get $known.identities $address) (include "argocd.cluster.identity" $address) }}
    {{- if not (hasKey $places $identity) }}{{ $_ := set $places $identity "known" }}{{ end }}
    {{- if eq $identity $local }}{{ $localAddresses = append $localAddresses $address }}{{ end }}
    {{- if hasKey $known.spokes $identity }}
      {{- $spokeAddresses = append $spokeAddresses $address }}
      {{- $_ := set $spokes $identity true }}
    {{- end }}
  {{- end }}
  {{- $_ := set .into "destinations" (uniq $destinations) }}
  {{- $_ := set .into "addresses" $addresses }}
  {{- $_ := set .into "localAddresses" $localAddresses }}
  {{- $_ := set .into "spokeAddresses" $spokeAddresses }}
  {{- $_ := set .into "spokes" $spokes }}
  {{- $_ := set .into "places" $places }}
{{- end }}

{{/* (dict known pattern into): adds to the set `into` the address of each known cluster that the pattern matches. */}}
{{- define "argocd.model.team.addressesLike" }}
  {{- $regex := printf "(?m)^%s$" (include "argocd.glob.regex" (dict "pattern" .pattern)) }}
  {{- if contains "://" .pattern }}
    {{- range regexFindAll $regex .known.addressLines -1 }}{{ $_ := set $.into . true }}{{ end }}
  {{- else }}
    {{- range regexFindAll $regex .known.nameLines -1 }}
      {{- with get $.known.addresses . }}{{ $_ := set $.into . true }}{{ end }}
    {{- end }}
    {{- if and (regexMatch $regex "in-cluster") (not .known.renamesLocal) }}
      {{- $_ := set .into (include "argocd.localCluster" .) true }}
    {{- end }}
  {{- end }}
{{- end }}
