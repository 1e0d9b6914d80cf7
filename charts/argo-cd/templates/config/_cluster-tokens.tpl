{{/* How Argo CD logs in to a cluster with serviceAccountToken. Only the controller and the server call clusters. */}}

{{- define "argocd.clusterTokens.folder" }}/var/run/secrets/argocd/clusters{{ end }}

{{/* Both take a component. */}}
{{- define "argocd.clusterTokens.volume" }}
{{- with .argocd.clusterTokens }}
- name: cluster-tokens
  projected:
    sources:
      {{- range $name, $token := . }}
      - serviceAccountToken:
          path: {{ toJson $name }}
          audience: {{ toJson $token.audience }}
          expirationSeconds: {{ toJson $token.expirationSeconds }}
      {{- end }}
{{- end }}
{{- end }}

{{- define "argocd.clusterTokens.mount" }}
{{- if .argocd.clusterTokens }}
- {name: cluster-tokens, mountPath: {{ include "argocd.clusterTokens.folder" . }}, readOnly: true}
{{- end }}
{{- end }}

{{/* (dict root name config), as JSON: that cluster's `config`, with a command. It has no field for a token's file. */}}
{{- define "argocd.clusterTokens.config" }}
  {{- $script := include "argocd.file" (dict "root" .root "path" "files/cluster-token.sh") }}
  {{- $file := printf "%s/%s" (include "argocd.clusterTokens.folder" .) .name }}
  {{- $command := dict "apiVersion" "client.authentication.k8s.io/v1" "command" "sh"
    "args" (list "-c" (include "argocd.task.withoutComments" $script | trim) "cluster-token.sh" $file) }}
  {{- $config := include "argocd.clusterConfig" .config | default "{}" | fromJson }}
  {{- set $config "execProviderConfig" $command | toRawJson }}
{{- end }}
