{{/* (dict root key project): the further fields of a team or of teamDefaults. */}}
{{- define "argocd.checks.team.project" }}
  {{- $keys := dict "sourceRepos" "repositories" "destinations" "namespaces and clusters"
    "sourceNamespaces" "applicationNamespace" "destinationServiceAccounts" "impersonate" }}
  {{- range $field, $_ := .project }}
    {{- with get $keys $field }}
      {{- include "argocd.refuse" (dict "root" $.root "key" (printf "%s.project.%s" $.key $field)
        "problem" "would undo the team's limits"
        "remedy" (print "Use " .)) }}
    {{- end }}
  {{- end }}
  {{- include "argocd.checks.shape" (dict "key" (print .key ".project") "value" .project
    "type" "v1alpha1.AppProjectSpec"
    "setting" (dict "root" .root "effect" "so Kubernetes refuses the project" "isFatal" true)) }}
{{- end }}

{{/* (dict root team): the team's roles would reach the Applications of a project that someone else has made. */}}
{{- define "argocd.checks.team.foreignProject" }}
  {{- $model := .root.argocd }}
  {{- $name := .team.name }}
  {{- $label := include "argocd.teamLabel" . }}
  {{- with get $model.live.projects $name }}
    {{- if not (dig "metadata" "labels" $label "" .) }}
      {{- include "argocd.refuse" (dict "root" $.root "key" $.team.key
        "problem" "would overwrite a project of that name which the chart did not make"
        "remedy" (printf "Rename the team, or hand the project over with `kubectl -n %s label appproject %s %s=%s`"
          $model.namespace $name $label $name)) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root team). Argo CD validates these only in a project that comes through its API. */}}
{{- define "argocd.checks.team.syncWindows" }}
  {{- range $place, $window := include "argocd.mapsIn" .team.project.syncWindows | fromJsonArray }}
    {{- $key := printf "%s.project.syncWindows[%d]" $.team.key $place }}
    {{- $setting := dict "root" $.root "effect" "so Argo CD cannot keep to the window" }}
    {{- range $field, $format := dict "kind" "windowKind" "schedule" "windowSchedule" "duration" "duration" }}
      {{- include "argocd.checks.format" (dict "setting" $setting "key" (print $key "." $field)
        "value" (get $window $field) "type" $format) }}
    {{- end }}
    {{- if not (or .applications .namespaces .clusters) }}
      {{- include "argocd.warn" (dict "id" "incomplete" "root" $.root "key" $key
        "problem" "applies to no Application"
        "remedy" `Add applications: ["*"], or some namespaces or clusters`) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root team) */}}
{{- define "argocd.checks.team.roles" }}
  {{- $team := .team }}
  {{- range $place, $role := include "argocd.mapsIn" $team.project.roles | fromJsonArray }}
    {{- $key := printf "%s.project.roles[%d]" $team.key $place }}
    {{- $subject := printf "proj:%s:%v" $team.name .name }}
    {{- $line := printf `^ *p *, *%s *,[^,]+,[^,]+, *%s/[^,]+, *(allow|deny) *$` (regexQuoteMeta $subject) $team.name }}
    {{- if not .name }}
      {{- include "argocd.refuse" (dict "root" $.root "key" $key "problem" "has no name" "remedy" "Give it one") }}
    {{- end }}
    {{- range $number, $policy := and (kindIs "slice" .policies) .policies | default list }}
      {{- if not (or (regexMatch $line (toString .)) (include "argocd.hasPlaceholder" .)) }}
        {{- include "argocd.warn" (dict "id" "bad-value" "root" $.root "key" (printf "%s.policies[%d]" $key $number)
          "problem" "is not a line for this role and project, so Argo CD refuses to make tokens in the project"
          "remedy" (printf "Write it as `p, %s, applications, get, %s/*, allow`" $subject $team.name)) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict root team): cluster-wide kinds that reach into every namespace. */}}
{{- define "argocd.checks.team.clusterKinds" }}
  {{- $team := .team }}
  {{- $kinds := dict "Namespace" "" "PersistentVolume" ""
    "ClusterRole" "rbac.authorization.k8s.io" "ClusterRoleBinding" "rbac.authorization.k8s.io"
    "MutatingWebhookConfiguration" "admissionregistration.k8s.io" }}
  {{- range $entry := include "argocd.mapsIn" $team.project.clusterResourceWhitelist | fromJsonArray }}
    {{- $pattern := printf "%s/%s" (include "argocd.text" .group) (include "argocd.text" .kind) }}
    {{- $regex := printf "^%s$" (include "argocd.glob.regex" (dict "pattern" $pattern)) }}
    {{- range $kind, $group := $kinds }}
      {{- $isOwn := and (eq $kind "Namespace") (has $entry.name $team.localNamespaces) }}
      {{- if and (regexMatch $regex (print $group "/" $kind)) (not $isOwn) }}
        {{- include "argocd.warn" (dict "id" "open-door" "about" $kind
          "root" $.root "key" (print $team.key ".project.clusterResourceWhitelist")
          "problem" (printf "allows the kind %s, through which the team reaches namespaces that are not its own" $kind)
          "remedy" "List only the kinds that it needs, and deploy this kind from a project that is no team's") }}
        {{- break }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
