{{- include "argocd.print" (dict "root" . "objects" (list
  "tokensJob/serviceAccount" "tokensJob/role" "tokensJob/roleBinding" "tokensJob/rightToSecret")) }}

{{- define "argocd.build.tokensJob.rbac" }}
  {{- include "argocd.build.serviceAccount" . }}
  {{- include "argocd.roleAndBinding" (dict "component" . "rules" (include "argocd.tokensJob.rules" .)) }}
  {{- range $token := .argocd.tokens }}
    {{- $subject := dict "root" $.root "token" $token }}
    {{- range list (include "argocd.token.role" $subject) (include "argocd.token.roleBinding" $subject) }}
      {{- include "argocd.releaseObject" (dict "root" $.root "key" $token.key "id" "tokensJob/rightToSecret"
        "manifest" .) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.tokensJob.rules" }}
- apiGroups: [""]
  resources: [configmaps]
  resourceNames: [{{ toJson .fullname }}]
  verbs: [get]
- apiGroups: [""]
  resources: [secrets]
  resourceNames: [argocd-secret]
  verbs: [get, patch]
{{- end }}

{{- /* Each takes (dict root token). */}}
{{- define "argocd.token.roleName" }}{{ include "argocd.fullname" .root }}-token-{{ .token.secretName }}{{ end }}

{{- /* With a name, `create` admits a server-side apply of that Secret, and no POST. */}}
{{- define "argocd.token.role" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ include "argocd.token.roleName" . | toJson }}
  namespace: {{ toJson .token.namespace }}
  annotations:
    argo-cd-chart/token-of: {{ toJson .token.account }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [{{ toJson .token.secretName }}]
    verbs: [create, get, patch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles]
    resourceNames: [{{ include "argocd.token.roleName" . | toJson }}]
    verbs: [get]
{{- end }}

{{- define "argocd.token.roleBinding" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ include "argocd.token.roleName" . | toJson }}
  namespace: {{ toJson .token.namespace }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ include "argocd.token.roleName" . | toJson }}
subjects:
  - kind: ServiceAccount
    name: {{ toJson .root.argocd.components.tokensJob.serviceAccountName }}
    namespace: {{ toJson .root.argocd.namespace }}
{{- end }}
