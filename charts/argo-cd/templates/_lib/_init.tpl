{{/*
Works out everything that manifests share, once per render, and keeps it on the root context as .argocd.
It fails before any manifest can trip over a bad value.
*/}}
{{- define "argocd.init" }}
  {{- if not .argocd }}
    {{- $_ := set . "argocd" (dict "errors" dict "warnings" dict "objects" dict "valid" dict "credentialMetadata" dict "components" dict
      "wiring" (.Files.Get "files/wiring.json" | fromJson).components) }}
    {{- include "argocd.values" . }}
    {{- include "argocd.stopOnErrors" . }}
    {{- $_ := set .argocd "kubeVersion" (.argocd.values.kubeVersionOverride | default .Capabilities.KubeVersion.Version) }}
    {{- $_ := set .argocd "namespace" (include "argocd.namespace" .) }}
    {{- $_ := set .argocd "labels" (include "argocd.labels" (dict "context" .) | fromJson) }}
    {{- include "argocd.components" . }}
    {{- include "argocd.redis" . }}
    {{- range .argocd.components }}{{ if .enabled }}{{ include "argocd.component.expand" . }}{{ end }}{{ end }}
    {{- range pick .argocd.components "redis-ha" "redis-ha.haproxy" }}{{ include "argocd.redisHA.affinity" . }}{{ end }}
    {{- include "argocd.params" . }}
    {{- include "argocd.cm" . }}
    {{- include "argocd.controller.sharding" .argocd.components.controller }}
    {{- include "argocd.applicationSet.progressiveSyncs" .argocd.components.applicationSet }}
    {{- include "argocd.checks" . }}
    {{- include "argocd.stopOnErrors" . }}
  {{- end }}
{{- end }}
