{{- with .Values.refuse }}{{ fail . }}{{ end }}
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {greeting: {{ quote .Values.greeting }}}
---
apiVersion: v1
kind: Secret
metadata: {name: login, annotations: {helm.sh/hook: pre-install}}
data: {password: {{ b64enc "sesame" }}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: account}
---
apiVersion: v1
kind: Service
metadata: {name: front}
spec:
  selector: {app: web}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: door}
spec:
  rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: front, port: {number: 80}}}}]}}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: budget}
spec: {selector: {matchExpressions: [{key: app, operator: Exists}]}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: binding}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
subjects: [{kind: ServiceAccount, name: account, namespace: {{ .Release.Namespace }}}]
{{- with .Values.warnings }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: tiny-chart-warnings}
data: {warnings: {{ join "\n" . | quote }}}
{{- end }}
