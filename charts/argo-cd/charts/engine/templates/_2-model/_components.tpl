{{/* Takes the root context, and builds .argocd.components. */}}
{{- define "argocd.model.components" }}
  {{- $values := .argocd.values }}
  {{- $fullnames := include "argocd.fullnames" . | fromJson }}
  {{- $_ := set .argocd "components" dict }}

  {{- range $key, $fullname := $fullnames }}
    {{- if (get $.argocd.traits $key).ownModel }}{{ continue }}{{ end }}
    {{- include "argocd.model.component" (dict "root" $ "key" $key "values" (get $values $key) "fullname" $fullname) }}
  {{- end }}
  {{- include "argocd.model.controller" (dict "root" . "fullname" $fullnames.controller) }}
  {{- include "argocd.model.singleRedis" (dict "root" . "fullname" $fullnames.redis) }}
  {{- if .argocd.redis.ha }}{{ include "argocd.model.redisHA" . }}{{ end }}
  {{- include "argocd.model.hooks" . }}
  {{- include "argocd.halfAdded.model" . }}

  {{- /* replicaCount is the older spelling, and counts only while replicas is null. */}}
  {{- $applicationSet := .argocd.components.applicationSet.values }}
  {{- if kindIs "invalid" $applicationSet.replicas }}
    {{- $_ := set $applicationSet "replicas" $applicationSet.replicaCount }}
  {{- end }}

  {{- $repoServer := .argocd.components.repoServer }}
  {{- if kindIs "invalid" $repoServer.values.automountServiceAccountToken }}
    {{- $needsToken := not (empty (include "argocd.model.repoServer.needsToken" $repoServer)) }}
    {{- $_ := set $repoServer.values "automountServiceAccountToken" $needsToken }}
  {{- end }}

  {{- /* Last, since templated values call the public helpers, which need every name. */}}
  {{- range .argocd.components }}
    {{- if .enabled }}{{ include "argocd.model.expandTemplated" . }}{{ end }}
  {{- end }}
{{- end }}

{{/* Takes the repo-server, which runs tools on what others wrote and has no use for a token itself. */}}
{{- define "argocd.model.repoServer.needsToken" }}
  {{- $values := .values }}
  {{- $account := $values.serviceAccount }}
  {{- $hasRights := or $values.rbac $values.clusterRoleRules.enabled (and $account.name (not $account.create)) }}
  {{- $podKeys := concat (keys $values.podLabels) (keys $values.podAnnotations) | join " " }}
  {{- $hasIdentity := or $account.annotations (regexMatch `azure\.workload\.identity/|\bvault\.` $podKeys) }}
  {{- $hasContainers := or $values.extraContainers $values.initContainers .argocd.values.configs.cmp.sidecars }}
  {{- if or $hasRights $hasIdentity $hasContainers }}true{{ end }}
{{- end }}

{{- define "argocd.model.expandTemplated" }}
  {{- range $name, $entries := pick .values "env" "extraContainers" "initContainers" }}
    {{- if $entries }}
      {{- $_ := set $.values $name (include "argocd.expand" (dict "root" $.root "value" $entries) | fromJsonArray) }}
    {{- end }}
  {{- end }}
  {{- if and .values.affinity (kindIs "string" .values.affinity) }}
    {{- $_ := set .values "affinity" (include "argocd.model.redisHA.affinity" . | fromYaml) }}
  {{- end }}
{{- end }}
