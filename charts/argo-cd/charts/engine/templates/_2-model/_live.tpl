{{/*
The only file that calls `lookup`, and only so that the chart can keep what exists. Under `helm template`, and so under
Argo CD, it finds nothing, and each reader then prints the form that harms no existing release.

Sets .argocd.live, whose fields are:
  isSeen           whether there is a cluster to look at
  objects          by "Kind/name": the namespace's Deployments, and the other objects that the chart may have to keep
  earlierChart     the label helm.sh/chart, if the release is now that of chart 1.x or of the community chart
  takeOver         the revision in which this chart took the release over from one of those, or "0"
  isTakingOver     whether that is this revision, so that Helm starts from their manifests
  credentials      by name, the Secrets of repositories and clusters, where an ExternalSecret may own one
  namespaces       by name, the cluster's, where the chart may make one for a team
  projects         by name, the AppProjects, where there are teams
  bootstrapped     by their key, the objects of bootstrap.objects that exist
*/}}
{{- define "argocd.model.live" }}
  {{- $model := .argocd }}
  {{- $fullnames := include "argocd.fullnames" . | fromJson }}
  {{- /* Only a list tells an empty namespace from no cluster at all. */}}
  {{- $deployments := lookup "apps/v1" "Deployment" $model.namespace "" }}
  {{- $objects := dict }}
  {{- range $deployments.items }}{{ $_ := set $objects (print "Deployment/" .metadata.name) . }}{{ end }}

  {{- range $kind, $names := dict
    "StatefulSet" (list $fullnames.controller ($model.redis.ha).server)
    "Secret" (list "argocd-secret" "argocd-setup" $model.values.notifications.secret.name)
    "ConfigMap" (list "argocd-cm" "argocd-gpg-keys-cm" "argocd-ssh-known-hosts-cm" "argocd-tls-certs-cm") }}
    {{- range $name := compact $names }}
      {{- with lookup (ternary "apps/v1" "v1" (eq $kind "StatefulSet")) $kind $model.namespace $name }}
        {{- $_ := set $objects (print $kind "/" $name) . }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- $live := dict "isSeen" (not (empty $deployments)) "objects" $objects "takeOver" "0"
    "credentials" dict "namespaces" dict "projects" dict "bootstrapped" dict }}
  {{- $_ := set $model "live" $live }}
  {{- with and .Release.IsUpgrade (get $objects (print "Deployment/" $fullnames.repoServer)) }}
    {{- include "argocd.model.live.takeOver" (dict "root" $ "repoServer" .) }}
  {{- end }}
  {{- include "argocd.model.live.credentials" . }}
  {{- include "argocd.model.live.ofTeams" . }}
  {{- include "argocd.model.live.bootstrapped" . }}
{{- end }}

{{- define "argocd.model.live.ofTeams" }}
  {{- $live := .argocd.live }}
  {{- range .argocd.teams }}
    {{- if not (and .createNamespaces (or .localNamespaces .applicationNamespace)) }}{{ continue }}{{ end }}
    {{- range (lookup "v1" "Namespace" "" "").items }}{{ $_ := set $live.namespaces .metadata.name . }}{{ end }}
    {{- break }}
  {{- end }}
  {{- if and .argocd.teams (.Capabilities.APIVersions.Has "argoproj.io/v1alpha1/AppProject") }}
    {{- range (lookup "argoproj.io/v1alpha1" "AppProject" .argocd.namespace "").items }}
      {{- $_ := set $live.projects .metadata.name . }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.model.live.bootstrapped" }}
  {{- range $entry := .argocd.bootstrapObjects }}
    {{- $object := .object }}
    {{- if and (not .isImplied) ($.Capabilities.APIVersions.Has (print $object.apiVersion "/" $object.kind)) }}
      {{- with lookup $object.apiVersion $object.kind $object.metadata.namespace $object.metadata.name }}
        {{- $_ := set $.argocd.live.bootstrapped $entry.key . }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* The annotation that records `takeOver`. It is on the repo-server, which is always there and no backup holds. */}}
{{- define "argocd.takeOverAnnotation" }}argo-cd-chart/taken-over-in-revision{{ end }}

{{/* (dict root repoServer) */}}
{{- define "argocd.model.live.takeOver" }}
  {{- $live := .root.argocd.live }}
  {{- $release := .root.Release }}
  {{- $revision := dig "metadata" "annotations" (include "argocd.takeOverAnnotation" .) "" .repoServer }}
  {{- if not $revision }}
    {{- $_ := set $live "earlierChart" (dig "metadata" "labels" "helm.sh/chart" "unknown" .repoServer) }}
  {{- end }}
  {{- /* After a failed upgrade, Helm starts from the earlier chart's manifests once more. */}}
  {{- $record := lookup "v1" "Secret" $release.Namespace (printf "sh.helm.release.v1.%s.v%s" $release.Name $revision) }}
  {{- $hasFailed := has (dig "metadata" "labels" "status" "" $record) (list "failed" "pending-upgrade") }}
  {{- $_ := set $live "isTakingOver" (or (not $revision) $hasFailed) }}
  {{- $_ := set $live "takeOver" (ternary (toString $release.Revision) $revision $live.isTakingOver) }}
{{- end }}

{{- define "argocd.model.live.credentials" }}
  {{- $configs := .argocd.values.configs }}
  {{- $hasOperator := .Capabilities.APIVersions.Has (include "argocd.externalSecret.apiVersion" .) }}
  {{- if and $hasOperator (or $configs.repositories $configs.credentialTemplates $configs.clusterCredentials) }}
    {{- range (lookup "v1" "Secret" .argocd.namespace "").items }}
      {{- if dig "metadata" "labels" "argocd.argoproj.io/secret-type" "" . }}
        {{- $_ := set $.argocd.live.credentials .metadata.name .metadata }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root name): not empty if that Secret is known to be there. */}}
{{- define "argocd.live.hasSecret" }}
  {{- if and .name (lookup "v1" "Secret" .root.argocd.namespace .name) }}true{{ end }}
{{- end }}

{{/*
Takes a live ConfigMap or Secret, and says as JSON who has written it. Helm goes by many names, so it is whoever set
its label.
  helm, others   the entries that each of those owns
  helmHasData    whether Helm has written the field `data`. Unless a writer is known to be Helm, it may have
  isServerSide   whether Helm applies on the server
  managers       the names of all writers
*/}}
{{- define "argocd.live.writers" }}
  {{- $writers := dict "helm" list "others" list "managers" list "helmHasData" false "isServerSide" false }}
  {{- $isHelmKnown := false }}
  {{- range $writer := dig "metadata" "managedFields" list . }}
    {{- $fields := $writer.fieldsV1 | default dict }}
    {{- $isHelm := hasKey (dig "f:metadata" "f:labels" dict $fields) "f:app.kubernetes.io/managed-by" }}
    {{- $side := ternary "helm" "others" $isHelm }}
    {{- range dig "f:data" dict $fields | keys }}
      {{- $_ := set $writers $side (append (get $writers $side) (trimPrefix "f:" .)) }}
    {{- end }}
    {{- $_ := set $writers "managers" (append $writers.managers $writer.manager) }}
    {{- if $isHelm }}
      {{- $isHelmKnown = true }}
      {{- if hasKey $fields "f:data" }}{{ $_ := set $writers "helmHasData" true }}{{ end }}
      {{- if eq $writer.operation "Apply" }}{{ $_ := set $writers "isServerSide" true }}{{ end }}
    {{- end }}
  {{- end }}
  {{- if not $isHelmKnown }}{{ $_ := set $writers "helmHasData" true }}{{ end }}
  {{- toJson $writers }}
{{- end }}
