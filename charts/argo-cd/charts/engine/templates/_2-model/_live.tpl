{{/*
The only file that calls `lookup`, and only so that the chart can keep what exists. Under `helm template`, and so under
Argo CD, it finds nothing, and each reader then prints the form that harms no existing release.

Sets .argocd.live, whose fields are:
  isSeen           whether there is a cluster to look at
  isTemplate       whether Helm only prints. In a client-side dry run it neither does that nor sees the cluster
  objects          by "Kind/name": the namespace's Deployments, and the other objects that the chart may have to keep
  earlierChart     the label helm.sh/chart, if the release is now that of chart 1.x or of the community chart
  takeOver         the revision in which this chart took the release over from one of those, or "0"
  isTakingOver     whether that is this revision, so that Helm starts from their manifests
  takenFrom        while it is, their label helm.sh/chart, even if a failed attempt has replaced the label
  awaitsReceipt    whether the next render will find no record of this revision, and so needs take-over-receipt.yaml
  writtenBySetup   the entries of the Secret argocd-setup, even if it has been deleted
  credentials      by name, the Secrets of repositories and clusters, where an ExternalSecret may own one
  namespaces       by name, the cluster's, where the chart may make one for a team
  projects         by name, the AppProjects, in an upgrade or where there are teams
  hasProjectsToDelete   whether one of them is that of a team which this release once had
  bootstrapped     by their key, the objects of bootstrap.objects that exist
*/}}
{{- define "argocd.model.live" }}
  {{- $model := .argocd }}
  {{- $fullnames := include "argocd.fullnames" . | fromJson }}
  {{- /* Only a list tells an empty namespace from no cluster at all. */}}
  {{- $deployments := lookup "apps/v1" "Deployment" $model.namespace "" }}
  {{- $objects := dict }}
  {{- range $deployments.items }}{{ $_ := set $objects (print "Deployment/" .metadata.name) . }}{{ end }}

  {{- $accountsOfHooks := list
    (include "argocd.hookName" (dict "root" . "name" "bootstrap"))
    (include "argocd.hookName" (dict "root" . "name" "upgrade-check")) }}
  {{- range $kind, $names := dict
    "StatefulSet" (list $fullnames.controller ($model.redis.ha).server)
    "ServiceAccount" (and .Release.IsUpgrade $accountsOfHooks | default list)
    "Secret" (list "argocd-secret" "argocd-setup" $model.values.notifications.secret.name)
    "ConfigMap" (list "argocd-cm" "argocd-gpg-keys-cm" "argocd-ssh-known-hosts-cm" "argocd-tls-certs-cm") }}
    {{- range $name := compact $names }}
      {{- with lookup (ternary "apps/v1" "v1" (eq $kind "StatefulSet")) $kind $model.namespace $name }}
        {{- $_ := set $objects (print $kind "/" $name) . }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- $live := dict "isSeen" (not (empty $deployments)) "objects" $objects "takeOver" "0"
    "credentials" dict "namespaces" dict "projects" dict "bootstrapped" dict "hasProjectsToDelete" false }}
  {{- $_ := set $model "live" $live }}
  {{- $_ := set $live "isTemplate" (and (not $live.isSeen) (not (include "argocd.model.live.hasServedAPIs" .))) }}
  {{- $repoServer := get $objects (print "Deployment/" $fullnames.repoServer) | default dict }}
  {{- if and .Release.IsUpgrade $repoServer }}
    {{- include "argocd.model.live.takeOver" (dict "root" . "repoServer" $repoServer) }}
  {{- end }}
  {{- $_ := set $live "writtenBySetup" (concat (dig "Secret/argocd-setup" "data" dict $objects | keys)
    (dig "metadata" "annotations" (include "argocd.setup.annotation" .) "" $repoServer | splitList ",")) }}
  {{- include "argocd.model.live.credentials" . }}
  {{- include "argocd.model.live.ofTeams" . }}
  {{- include "argocd.model.live.projects" (dict "root" . "repoServer" $repoServer) }}
  {{- include "argocd.model.live.bootstrapped" . }}
{{- end }}

{{/*
Not empty if the list of APIs comes from a cluster. `helm template` has a list of its own, with versions that no cluster
serves. Argo CD adds those of its cluster to that list, so that some stand twice.
*/}}
{{- define "argocd.model.live.hasServedAPIs" }}
  {{- $apis := .Capabilities.APIVersions }}
  {{- $standsOnce := eq (len (without $apis "v1")) (sub (len $apis) 1 | int) }}
  {{- if and ($apis.Has "v1/Secret") (not ($apis.Has "apps/v1beta1")) $standsOnce }}true{{ end }}
{{- end }}

{{- define "argocd.model.live.ofTeams" }}
  {{- $live := .argocd.live }}
  {{- range .argocd.teams }}
    {{- if not (and .createNamespaces (or .localNamespaces .applicationNamespace)) }}{{ continue }}{{ end }}
    {{- range (lookup "v1" "Namespace" "" "").items }}{{ $_ := set $live.namespaces .metadata.name . }}{{ end }}
    {{- break }}
  {{- end }}
{{- end }}

{{/* (dict root repoServer): files/tasks/projects.tpl marks each project that it writes with the repo-server's UID. */}}
{{- define "argocd.model.live.projects" }}
  {{- $model := .root.argocd }}
  {{- $isServed := .root.Capabilities.APIVersions.Has "argoproj.io/v1alpha1/AppProject" }}
  {{- if and $isServed (or $model.teams .root.Release.IsUpgrade) }}
    {{- range (lookup "argoproj.io/v1alpha1" "AppProject" $model.namespace "").items }}
      {{- $_ := set $model.live.projects .metadata.name . }}
      {{- $mark := dig "metadata" "annotations" "argo-cd-chart/written-for" "" . }}
      {{- $isMarked := and $mark (eq $mark (dig "metadata" "uid" "" $.repoServer)) }}
      {{- $isTeams := dig "metadata" "labels" (include "argocd.teamLabel" .) "" . }}
      {{- if and $isMarked $isTeams (not (hasKey $model.teams .metadata.name)) }}
        {{- $_ := set $model.live "hasProjectsToDelete" true }}
      {{- end }}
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

{{/* The annotation beside it that names the receipt, in a revision that awaits one. */}}
{{- define "argocd.takeOverReceiptAnnotation" }}argo-cd-chart/take-over-receipt{{ end }}

{{/* The annotation beside it that records `takenFrom`. */}}
{{- define "argocd.takenFromAnnotation" }}argo-cd-chart/taken-over-from{{ end }}

{{/* (dict root repoServer) */}}
{{- define "argocd.model.live.takeOver" }}
  {{- $live := .root.argocd.live }}
  {{- $release := .root.Release }}
  {{- $revision := dig "metadata" "annotations" (include "argocd.takeOverAnnotation" .) "" .repoServer }}
  {{- if not $revision }}
    {{- $_ := set $live "earlierChart" (dig "metadata" "labels" "helm.sh/chart" "unknown" .repoServer) }}
  {{- end }}
  {{- /* After a failed upgrade, Helm starts from the earlier chart's manifests once more. */}}
  {{- $records := printf "sh.helm.release.v1.%s.v" $release.Name }}
  {{- $record := lookup "v1" "Secret" $release.Namespace (print $records $revision) }}
  {{- $hasFailed := has (dig "metadata" "labels" "status" "" $record) (list "failed" "pending-upgrade") }}
  {{- with dig "metadata" "annotations" (include "argocd.takeOverReceiptAnnotation" .) "" .repoServer }}
    {{- $receipt := lookup "v1" "ConfigMap" $.root.argocd.namespace . }}
    {{- $hasFailed = ne (dig "data" "revision" "" $receipt) $revision }}
  {{- end }}
  {{- $_ := set $live "isTakingOver" (or (not $revision) $hasFailed) }}
  {{- $_ := set $live "takeOver" (ternary (toString $release.Revision) $revision $live.isTakingOver) }}
  {{- if $live.isTakingOver }}
    {{- $previous := lookup "v1" "Secret" $release.Namespace (print $records (sub $release.Revision 1)) }}
    {{- $_ := set $live "awaitsReceipt" (empty $previous) }}
    {{- $recorded := dig "metadata" "annotations" (include "argocd.takenFromAnnotation" .) "" .repoServer }}
    {{- $_ := set $live "takenFrom" ($live.earlierChart | default $recorded) }}
  {{- end }}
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
Takes a namespace's name. Not empty if it is known not to be there. Only a real cluster has the namespace `default`:
a plan from files knows no more than the release's objects.
*/}}
{{- define "argocd.live.lacksNamespace" }}
  {{- if and (not (lookup "v1" "Namespace" "" .)) (lookup "v1" "Namespace" "" "default") }}true{{ end }}
{{- end }}

{{/*
Takes a live ConfigMap or Secret, and says as JSON who has written it. Helm goes by many names, so it is whoever set
its label.
  helm, others   the entries that each of those owns
  helmHasData    whether Helm has written the field `data`. Unless a writer is known to be Helm, it may have
  isServerSide   whether Helm applies on the server
  appliers       the names of the writers that apply on the server
*/}}
{{- define "argocd.live.writers" }}
  {{- $writers := dict "helm" list "others" list "appliers" list "helmHasData" false "isServerSide" false }}
  {{- $isHelmKnown := false }}
  {{- range $writer := dig "metadata" "managedFields" list . }}
    {{- $fields := $writer.fieldsV1 | default dict }}
    {{- $isHelm := hasKey (dig "f:metadata" "f:labels" dict $fields) "f:app.kubernetes.io/managed-by" }}
    {{- $side := ternary "helm" "others" $isHelm }}
    {{- range dig "f:data" dict $fields | keys }}
      {{- $_ := set $writers $side (append (get $writers $side) (trimPrefix "f:" .)) }}
    {{- end }}
    {{- if eq $writer.operation "Apply" }}
      {{- $_ := set $writers "appliers" (append $writers.appliers $writer.manager) }}
    {{- end }}
    {{- if $isHelm }}
      {{- $isHelmKnown = true }}
      {{- if hasKey $fields "f:data" }}{{ $_ := set $writers "helmHasData" true }}{{ end }}
      {{- if eq $writer.operation "Apply" }}{{ $_ := set $writers "isServerSide" true }}{{ end }}
    {{- end }}
  {{- end }}
  {{- if not $isHelmKnown }}{{ $_ := set $writers "helmHasData" true }}{{ end }}
  {{- toJson $writers }}
{{- end }}
