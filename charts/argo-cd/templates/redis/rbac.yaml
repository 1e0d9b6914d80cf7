{{- include "argocd.render" (list . "redis" "argocd.redis.role" "argocd.roleBinding") }}

{{- define "argocd.redis.role" }}
{{- if .root.argocd.values.redisSecretInit.enabled }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:
  - {apiGroups: [""], resources: [secrets], resourceNames: [argocd-redis], verbs: [get]}
  - {apiGroups: [""], resources: [secrets], verbs: [create]}
{{- end }}
{{- end }}
