{{/* Takes the root context: tokens and spokes with which Argo CD could not log in, or could do nothing. */}}
{{- define "argocd.checks.spokes" }}
  {{- $model := .argocd }}
  {{- $audiences := dict }}
  {{- range $name, $_ := $model.clusterTokens }}
    {{- include "argocd.checks.clusterToken" (dict "root" $ "name" $name "audiences" $audiences) }}
  {{- end }}
  {{- range $model.spokes }}{{ include "argocd.checks.spoke" (dict "root" $ "spoke" .) }}{{ end }}

  {{- with $name := $model.askedSpoke }}
    {{- $spoke := get $model.spokes $name }}
    {{- if not $spoke }}
      {{- $known := keys $model.values.configs.clusterCredentials | sortAlpha }}
      {{- $meant := include "argocd.nearest" (dict "word" $name "known" $known) }}
      {{- include "argocd.refuse" (dict "root" $ "key" "configs.clusterCredentials"
        "problem" "has no cluster of that name"
        "remedy" (ternary "Pass the values that have it" (printf "Did you mean %s?" $meant) (empty $meant))) }}
    {{- else if not $spoke.subjects }}
      {{- include "argocd.refuse" (dict "root" $ "key" (print $spoke.key ".spoke.subjects")
        "problem" "is empty, and the values do not tell whom the cluster takes Argo CD's login for"
        "remedy" "List that user or group, as in [{kind: Group, name: argocd}]") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root name audiences): `audiences` has the cluster of each audience so far. */}}
{{- define "argocd.checks.clusterToken" }}
  {{- $cluster := get .root.argocd.values.configs.clusterCredentials .name }}
  {{- $message := dict "root" .root "key" (printf "configs.clusterCredentials.%s.serviceAccountToken" .name) }}
  {{- range include "argocd.cluster.logins" $cluster | fromJsonArray }}
    {{- include "argocd.refuse" (merge (dict "problem" (printf "is a second login beside config.%s" .)
      "remedy" "Remove one of them") $message) }}
  {{- end }}
  {{- $config := include "argocd.clusterConfig" $cluster.config | default "{}" }}
  {{- if or (fromJson $config).Error (and (kindIs "map" $cluster.externalSecret)
    (kindIs "map" $cluster.externalSecret.data) $cluster.externalSecret.data.config) }}
    {{- include "argocd.refuse" (merge (dict "problem" "cannot be added to a config that is filled in as a whole"
      "remedy" "Write config as a map, and fill in only tlsClientConfig.caData") $message) }}
  {{- end }}

  {{- $audience := (get .root.argocd.clusterTokens .name).audience }}
  {{- $other := get .audiences $audience }}
  {{- if and (contains "." $audience) (include "argocd.cluster.isLocal" $audience) }}
    {{- $other = "the local cluster" }}
  {{- end }}
  {{- if $other }}
    {{- include "argocd.refuse" (dict "root" .root "key" (print $message.key ".audience")
      "problem" (printf "is that of %s too, so either cluster could use Argo CD's token at the other" $other)
      "remedy" "Give each cluster its own, or leave it out") }}
  {{- end }}
  {{- $_ := set .audiences $audience .name }}
{{- end }}

{{/* (dict root spoke) */}}
{{- define "argocd.checks.spoke" }}
  {{- $spoke := .spoke }}
  {{- if or (not $spoke.cluster.server) (eq $spoke.identity (include "argocd.localCluster" .)) }}
    {{- include "argocd.refuse" (dict "root" .root "key" (print $spoke.key ".server")
      "problem" "must be another cluster's address, for serviceAccountToken and for spoke"
      "remedy" "Write the address in the values. The local cluster needs neither") }}
  {{- end }}
  {{- if not $spoke.namespaced }}
    {{- /* The rest is about that switch. */}}
  {{- else if eq (toString $spoke.cluster.clusterResources) "true" }}
    {{- include "argocd.refuse" (dict "root" .root "key" (print $spoke.key ".spoke.namespaced")
      "problem" "leaves Argo CD no right for clusterResources"
      "remedy" "Remove one of them") }}
  {{- else if not $spoke.namespaces }}
    {{- include "argocd.warn" (dict "id" "incomplete" "root" .root "key" (print $spoke.key ".spoke.namespaced")
      "problem" "leaves Argo CD no right there, since no team has a namespace on that cluster"
      "remedy" "Give a team the cluster, or list the cluster's namespaces") }}
  {{- end }}
  {{- range $team := ternary $spoke.teams dict $spoke.namespaced }}
    {{- with regexFind `\S*\*\S*` (join " " .namespaces) }}
      {{- include "argocd.warn" (dict "id" "no-effect" "about" $team.name
        "root" $.root "key" (print $spoke.key ".spoke.namespaced")
        "problem" (printf "gives Argo CD no right in %s of %s, which is a pattern" . $team.key)
        "remedy" "Name each namespace, in the team or in the cluster's namespaces") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root key cluster): what is set below a switch that is off. */}}
{{- define "argocd.checks.cluster.switches" }}
  {{- range $section, $values := pick .cluster "serviceAccountToken" "spoke" }}
    {{- range $field, $_ := ternary (omit $values "enabled") dict (eq (toJson $values.enabled) "false") }}
      {{- $key := printf "%s.%s.%s" $.key $section $field }}
      {{- if hasKey $.root.argocd.changed $key }}
        {{- include "argocd.warn" (dict "id" "no-effect" "root" $.root "key" $key
          "problem" (printf "has no effect while %s.enabled is false" $section)
          "remedy" "Set that to true, or remove it") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
