{{/* How the single Redis and Redis HA get their password. Each takes the component. */}}

{{- define "argocd.redis.passwordEnv" }}
{{- with and (ne .argocd.redis.password "none") .argocd.redis }}
- {name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {name: {{ toJson .secret }}, key: {{ .passwordKey }}}}}
{{- end }}
{{- end }}

{{- define "argocd.redis.secretInit.container" }}
{{- if eq .argocd.redis.password "generated" }}
- name: secret-init
  {{- include "argocd.container" (list .root .argocd.values.redisSecretInit) | nindent 2 }}
  command: [argocd, admin, redis-initial-password]
  {{- include "argocd.fields" (dict "args" .argocd.values.redisSecretInit.extraArgs) | indent 2 }}
  volumeMounts: [{name: kube-api-access, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}]
{{- end }}
{{- end }}

{{- define "argocd.redis.secretInit.volume" }}
{{- if eq .argocd.redis.password "generated" }}
- name: kube-api-access
  projected:
    sources:
      - serviceAccountToken: {path: token, expirationSeconds: 3600}
      - configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: ca.crt}]}
      - downwardAPI: {items: [{path: namespace, fieldRef: {fieldPath: metadata.namespace}}]}
{{- end }}
{{- end }}

{{- define "argocd.redis.role" }}
{{- if eq .argocd.redis.password "generated" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:
  - {apiGroups: [""], resources: [secrets], resourceNames: [argocd-redis], verbs: [get]}
  - {apiGroups: [""], resources: [secrets], verbs: [create]}
{{- end }}
{{- end }}
