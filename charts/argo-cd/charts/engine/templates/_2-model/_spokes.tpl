{{/*
A spoke is another cluster whose half of the release `helm argo-cd spoke` prints. That command names the cluster in an
API that no cluster serves, so that no values file can have Helm install the half here.

Sets .argocd.clusterTokens to the `audience` and `expirationSeconds` of each cluster with serviceAccountToken,
.argocd.askedSpoke to the name that the command has given, and .argocd.spokes to these fields, by name:
  name, key     the cluster's name, and its key in the values
  cluster       its values
  isEnabled     whether they make it a spoke. The command takes any cluster
  identity      of its address (_team-clusters.tpl)
  namespaced    whether Argo CD works only in the teams' namespaces, and in those that the cluster lists
argocd.model.spokes.halves adds these, once the teams and the components are known:
  teams         those that deploy there, by name
  namespaces    those in which Argo CD works
  isWide        whether it works in all, or makes cluster-wide objects
  subjects      whom the cluster takes Argo CD for
  hasAccount    whether that is a ServiceAccount of the half
  digest        changes whenever the values change the half
*/}}
{{- define "argocd.model.spokes" }}
  {{- $model := .argocd }}
  {{- $_ := set $model "clusterTokens" dict }}
  {{- $_ := set $model "spokes" dict }}
  {{- $api := regexFind `(?m)^argo-cd-chart/spoke/.*` (join "\n" .Capabilities.APIVersions) }}
  {{- $_ := set $model "askedSpoke" (trimPrefix "argo-cd-chart/spoke/" $api) }}

  {{- range $name, $cluster := $model.values.configs.clusterCredentials }}
    {{- $token := $cluster.serviceAccountToken | default dict }}
    {{- $own := $cluster.spoke | default dict }}
    {{- if $token.enabled }}
      {{- $_ := set $model.clusterTokens $name (dict "expirationSeconds" $token.expirationSeconds
        "audience" ($token.audience | default (print "argocd-" $name))) }}
    {{- end }}
    {{- $isEnabled := $own.enabled }}
    {{- if kindIs "invalid" $isEnabled }}{{ $isEnabled = or $token.enabled $own.namespaced $own.subjects }}{{ end }}
    {{- if or $isEnabled (eq $name $model.askedSpoke) }}
      {{- $_ := set $model.spokes $name (dict "name" $name "key" (print "configs.clusterCredentials." $name)
        "cluster" $cluster "isEnabled" (not (empty $isEnabled)) "namespaced" (not (empty $own.namespaced))
        "identity" (include "argocd.cluster.identity" (include "argocd.text" $cluster.server))) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.model.spokes.halves" }}
  {{- $teamsAt := dict }}
  {{- $teamDigests := dict }}
  {{- range $team := .argocd.teams }}
    {{- range $identity, $_ := .reach.spokes }}
      {{- $_ := set $teamsAt $identity (set (get $teamsAt $identity | default dict) $team.name $team) }}
    {{- end }}
    {{- if .reach.spokes }}
      {{- $_ := set $teamDigests .name (pick . "name" "namedNamespaces" "createNamespaces" "namespaceLabels" "quota"
        "limits" "impersonate" "clusterRole" | toJson | sha256sum) }}
    {{- end }}
  {{- end }}

  {{- range $spoke := .argocd.spokes }}
    {{- $_ := set . "teams" (get $teamsAt .identity | default dict) }}
    {{- include "argocd.model.spoke.namespaces" . }}
    {{- include "argocd.model.spoke.subjects" (dict "root" $ "spoke" .) }}
    {{- $inputs := list (include "argocd.fullname" $) $.argocd.namespace $.argocd.values.global.additionalLabels
      .identity .namespaces .isWide .subjects | toJson }}
    {{- range .teams }}{{ $inputs = sha256sum (print $inputs (get $teamDigests .name)) }}{{ end }}
    {{- $_ := set . "digest" (sha256sum $inputs | trunc 12) }}
  {{- end }}
{{- end }}

{{/* Takes a spoke. */}}
{{- define "argocd.model.spoke.namespaces" }}
  {{- $namespaces := include "argocd.cluster.namespaces" .cluster | fromJsonArray }}
  {{- $isWide := or (not $namespaces) (eq (toString .cluster.clusterResources) "true") }}
  {{- $_ := set . "isWide" (and $isWide (not .namespaced)) }}
  {{- range ternary .teams dict .namespaced }}{{ $namespaces = concat $namespaces .namedNamespaces }}{{ end }}
  {{- $_ := set . "namespaces" (uniq $namespaces) }}
{{- end }}

{{/* (dict root spoke). The values cannot tell who a cloud's identity or a certificate is, so that has no subject. */}}
{{- define "argocd.model.spoke.subjects" }}
  {{- $model := .root.argocd }}
  {{- $subjects := (.spoke.cluster.spoke).subjects | default list }}
  {{- $logins := include "argocd.cluster.logins" .spoke.cluster | fromJsonArray }}
  {{- $_ := set .spoke "hasAccount" false }}
  {{- if $subjects }}
    {{- /* The user has said who it is. */}}
  {{- else if hasKey $model.clusterTokens .spoke.name }}
    {{- range pick $model.components "controller" "server" }}
      {{- $user := printf "hub:system:serviceaccount:%s:%s" $model.namespace .serviceAccountName }}
      {{- $subject := dict "apiGroup" "rbac.authorization.k8s.io" "kind" "User" "name" $user }}
      {{- if .enabled }}{{ $subjects = append $subjects $subject | uniq }}{{ end }}
    {{- end }}
  {{- else if not (without $logins "bearerToken") }}
    {{- $_ := set .spoke "hasAccount" true }}
    {{- $subjects = list (dict "kind" "ServiceAccount" "name" (include "argocd.hubName" .root)
      "namespace" $model.namespace) }}
  {{- end }}
  {{- $_ := set .spoke "subjects" $subjects }}
{{- end }}

{{/* Takes the root context: the name of Argo CD's account, role and bindings on a spoke. */}}
{{- define "argocd.hubName" }}{{ include "argocd.fullname" . }}-hub{{ end }}

{{/* The label of a half's objects, and the annotation of the cluster's Secret, that has the digest. */}}
{{- define "argocd.spokeDigestKey" }}argo-cd-chart/spoke{{ end }}

{{/* Takes a cluster's values, and gives as JSON the namespaces that they list. */}}
{{- define "argocd.cluster.namespaces" }}
  {{- $text := include "argocd.text.setting" (dict "name" "namespaces" "value" (.namespaces | default "")) }}
  {{- regexSplit `\s*,\s*` (trim $text) -1 | compact | toJson }}
{{- end }}

{{/* Takes the same, and gives as JSON the fields with which it logs in, in its `config` or from an ExternalSecret. */}}
{{- define "argocd.cluster.logins" }}
  {{- $given := dict }}
  {{- include "argocd.flatten" (dict "into" $given "prefix" "config."
    "from" (include "argocd.clusterConfig" .config | default "{}" | fromJson)) }}
  {{- if and (kindIs "map" .externalSecret) (kindIs "map" .externalSecret.data) }}
    {{- $_ := mergeOverwrite $given .externalSecret.data }}
  {{- end }}
  {{- $logins := list }}
  {{- range $field := list "bearerToken" "password" "awsAuthConfig" "execProviderConfig" "tlsClientConfig.keyData" }}
    {{- range $path, $value := $given }}
      {{- if and $value (hasPrefix (lower (print "config." $field)) (lower $path)) }}
        {{- $logins = append $logins $field }}
        {{- break }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- toJson $logins }}
{{- end }}
