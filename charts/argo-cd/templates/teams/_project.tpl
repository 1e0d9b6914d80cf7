{{/* (dict root team) */}}
{{- define "argocd.team.project" }}
{{- $team := .team }}
{{- $local := include "argocd.localCluster" . }}
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: {{ toJson $team.name }}
  namespace: {{ toJson .root.argocd.namespace }}
  labels:
    {{ include "argocd.teamLabel" . }}: {{ toJson $team.name }}
spec:
  sourceRepos: {{ uniq $team.repositories | toJson }}
  {{- with $team.applicationNamespace }}
  sourceNamespaces: [{{ toJson . }}]
  {{- end }}
  destinations: [
    {{- range $cluster := uniq $team.clusters }}
    {{- $cluster = ternary $local (trimSuffix "/" $cluster) (eq $cluster "in-cluster") }}
    {{- range uniq $team.namespaces }}
    { {{- ternary "server" "name" (contains "://" $cluster) }}: {{ toJson $cluster }}, namespace: {{ toJson . }}},
    {{- end }}
    {{- end }}
    {{- /* This denies one namespace on every cluster. `namespace: "!name"` would allow all the others. */}}
    {{- range $namespace, $_ := $team.shutOut }}
    {server: "!?*", namespace: {{ toJson $namespace }}},
    {{- end }}
    ]
  {{- with and $team.impersonate $team.localNamespaces }}
  destinationServiceAccounts:
    {{- range . }}
    {{- $account := include "argocd.team.account" (dict "team" $team "namespace" .) }}
    - server: {{ $local }}
      namespace: {{ toJson . }}
      defaultServiceAccount: {{ printf "%s:%s" $.root.argocd.namespace $account | toJson }}
    {{- end }}
  {{- end }}
{{- end }}
