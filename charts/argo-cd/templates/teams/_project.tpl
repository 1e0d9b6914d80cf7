{{/* (dict root team) */}}
{{- define "argocd.team.project" }}
{{- $team := .team }}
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
    {{- range $cluster := $team.reach.destinations }}
    {{- range uniq $team.namespaces }}
    {{ merge (dict "namespace" .) $cluster | toJson }},
    {{- end }}
    {{- end }}
    {{- /* This denies one namespace on every cluster. `namespace: "!name"` would allow all the others. */}}
    {{- range $namespace, $_ := $team.shutOut }}
    {server: "!?*", namespace: {{ toJson $namespace }}},
    {{- end }}
    ]
  {{- with and $team.impersonate $team.localNamespaces }}
  destinationServiceAccounts:
    {{- range $namespace := . }}
    {{- $account := include "argocd.team.account" (dict "team" $team "namespace" .) }}
    {{- /* Under an address that has no account, Argo CD would act with its own rights. */}}
    {{- range $team.reach.localAddresses }}
    - server: {{ include "argocd.glob.literal" . | toJson }}
      namespace: {{ toJson $namespace }}
      defaultServiceAccount: {{ printf "%s:%s" $.root.argocd.namespace $account | toJson }}
    {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
