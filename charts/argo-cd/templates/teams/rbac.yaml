{{- include "argocd.print" (dict "root" . "objects" (list "teams/rbac")) }}

{{- define "argocd.build.teams.rbac" }}
  {{- $components := .argocd.components }}
  {{- $areNarrowed := or $components.controller.values.clusterRoleRules.enabled
    $components.server.values.clusterRoleRules.enabled }}
  {{- range $team := .argocd.teams }}
    {{- range .localNamespaces }}
      {{- include "argocd.build.team.account" (dict "root" $ "team" $team "namespace" . "id" "teams/rbac") }}
    {{- end }}
    {{- if and .applicationNamespace (or $areNarrowed .hasApplicationSets) }}
      {{- $subject := dict "root" $ "team" $team }}
      {{- range list
        (include "argocd.team.applicationsRole" $subject) (include "argocd.team.applicationsBinding" $subject) }}
        {{- include "argocd.releaseObject" (dict "root" $ "key" $team.key "id" "teams/rbac" "manifest" .) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* (dict root team namespace id): the account as which Argo CD acts in one namespace, on any cluster. */}}
{{- define "argocd.build.team.account" }}
  {{- if .team.impersonate }}
    {{- range list (include "argocd.team.serviceAccount" .) (include "argocd.team.accountBinding" .) }}
      {{- include "argocd.releaseObject" (dict "root" $.root "key" $.team.key "id" $.id "manifest" .) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* Each takes (dict root team namespace). */}}
{{- define "argocd.team.serviceAccount" }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "argocd.team.account" . | toJson }}
  labels:
    {{ include "argocd.teamLabel" . }}: {{ toJson .team.name }}
automountServiceAccountToken: false
{{- end }}

{{- /* Its name has the role's, since a binding cannot change to another role. */}}
{{- define "argocd.team.accountBinding" }}
{{- $role := regexReplaceAll `[^a-z\d]+` (lower .team.clusterRole) "-" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ printf "%s-team.%s.%s" (include "argocd.fullname" .root) .team.name $role | toJson }}
  namespace: {{ toJson .namespace }}
  labels:
    {{ include "argocd.teamLabel" . }}: {{ toJson .team.name }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ toJson .team.clusterRole }}
subjects:
  - kind: ServiceAccount
    name: {{ include "argocd.team.account" . | toJson }}
    namespace: {{ toJson .root.argocd.namespace }}
{{- end }}

{{- /*
Each takes (dict root team). ClusterRoles of the user's own may not let Argo CD write these Applications. The team's
admins get the role only where admission.yaml holds what they write to the team's fences.
*/}}
{{- define "argocd.team.applicationsRole" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ printf "%s-applications.%s" (include "argocd.fullname" .root) .team.name | toJson }}
  namespace: {{ toJson .team.applicationNamespace }}
  labels:
    {{ include "argocd.teamLabel" . }}: {{ toJson .team.name }}
rules:
  - apiGroups: [argoproj.io]
    resources: [applications{{ if .team.hasApplicationSets }}, applicationsets{{ end }}]
    verbs: [create, get, list, watch, update, patch, delete]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, list]
{{- end }}

{{- define "argocd.team.applicationsBinding" }}
{{- $team := .team }}
{{- $name := printf "%s-applications.%s" (include "argocd.fullname" .root) $team.name }}
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ toJson $name }}
  namespace: {{ toJson $team.applicationNamespace }}
  labels:
    {{ include "argocd.teamLabel" . }}: {{ toJson $team.name }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ toJson $name }}
subjects:
  {{- range pick .root.argocd.components "controller" "server" }}
  {{- if .enabled }}
  - kind: ServiceAccount
    name: {{ toJson .serviceAccountName }}
    namespace: {{ toJson .argocd.namespace }}
  {{- end }}
  {{- end }}
  {{- if $team.hasApplicationSets }}
  {{- if and $team.impersonate (has $team.applicationNamespace $team.localNamespaces) }}
  - kind: ServiceAccount
    name: {{ include "argocd.team.account" (dict "team" $team "namespace" $team.applicationNamespace) | toJson }}
    namespace: {{ toJson .root.argocd.namespace }}
  {{- end }}
  {{- /* An entry may be a group or a user. Kubernetes knows no local account. */}}
  {{- range uniq $team.admins }}
  {{- if not (hasKey $.root.argocd.cm (print "accounts." .)) }}
  - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: {{ toJson . }}}
  - {apiGroup: rbac.authorization.k8s.io, kind: User, name: {{ toJson . }}}
  {{- end }}
  {{- end }}
  {{- end }}
{{- end }}

{{- /* Takes the controller or the server: the rule below, for the teams of the local cluster. */}}
{{- define "argocd.teams.impersonationRule" }}
  {{- $teams := dict }}
  {{- range .argocd.teams }}{{ if .isLocal }}{{ $_ := set $teams .name . }}{{ end }}{{ end }}
  {{- include "argocd.teams.ruleToActAs" $teams }}
{{- end }}

{{- /* Takes teams by name: the rule by which Argo CD may act as their accounts, and as no other. */}}
{{- define "argocd.teams.ruleToActAs" }}
{{- $names := dict }}
{{- range $team := . }}
{{- range ternary .namedNamespaces list .impersonate }}
{{- $_ := set $names (include "argocd.team.account" (dict "team" $team "namespace" .)) true }}
{{- end }}
{{- end }}
{{- with $names }}
- apiGroups: [""]
  resources: [serviceaccounts]
  resourceNames: {{ keys . | sortAlpha | toJson }}
  verbs: [impersonate]
{{- end }}
{{- end }}
