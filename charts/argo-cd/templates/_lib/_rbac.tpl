{{- define "argocd.serviceAccount" }}
{{- with .values.serviceAccount }}
{{- if .create }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ toJson $.serviceAccountName }}
  {{- include "argocd.metadata" . | nindent 2 }}
{{- include "argocd.fields" (pick . "automountServiceAccountToken") }}
{{- end }}
{{- end }}
{{- end }}

{{/* Each binding follows its role in a component's rbac.yaml, and exists if that does. */}}
{{- define "argocd.roleBinding" }}
  {{- if .targets.role }}{{ include "argocd.binding" (list . "Role") }}{{ end }}
{{- end }}

{{- define "argocd.clusterRoleBinding" }}
  {{- if .targets.clusterRole }}{{ include "argocd.binding" (list . "ClusterRole") }}{{ end }}
{{- end }}

{{- define "argocd.binding" }}
{{- $component := first . }}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ last . }}Binding
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ last . }}, name: {{ toJson $component.fullname }}}
subjects:
  - {kind: ServiceAccount, name: {{ toJson $component.serviceAccountName }}, namespace: {{ toJson $component.root.argocd.namespace }}}
{{- end }}

{{/* Not empty if a component looks for Applications outside its own namespace. */}}
{{- define "argocd.applicationNamespaces" }}
  {{- get .root.argocd.params "application.namespaces" | default (include "argocd.setting" (list . "--application-namespaces" "ARGOCD_APPLICATION_NAMESPACES")) }}
{{- end }}
