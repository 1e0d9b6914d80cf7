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
  {{- with include "argocd.team.subscriptions" $team | fromJson }}
  annotations: {{ toJson . }}
  {{- end }}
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
  {{- $addresses := concat $team.reach.localAddresses $team.reach.spokeAddresses }}
  {{- with and $team.impersonate $addresses $team.namedNamespaces }}
  destinationServiceAccounts:
    {{- range $namespace := . }}
    {{- $account := include "argocd.team.account" (dict "team" $team "namespace" .) }}
    {{- /* Under an address that has no account, Argo CD would act with its own rights. */}}
    {{- range $addresses }}
    - server: {{ include "argocd.glob.literal" . | toJson }}
      namespace: {{ toJson $namespace }}
      defaultServiceAccount: {{ printf "%s:%s" $.root.argocd.namespace $account | toJson }}
    {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* Takes a team: as JSON, the annotations by which its project subscribes. */}}
{{- define "argocd.team.subscriptions" }}
  {{- $annotations := dict }}
  {{- range $trigger, $services := .notify }}
    {{- range $service, $recipients := ternary $services dict (kindIs "map" $services) }}
      {{- $texts := list }}
      {{- range ternary $recipients (list $recipients) (kindIs "slice" $recipients) }}
        {{- $texts = append $texts (include "argocd.text" .) }}
      {{- end }}
      {{- $name := printf "notifications.argoproj.io/subscribe.%s.%s" $trigger $service }}
      {{- if $texts }}{{ $_ := set $annotations $name (join ";" $texts) }}{{ end }}
    {{- end }}
  {{- end }}
  {{- toJson $annotations }}
{{- end }}
