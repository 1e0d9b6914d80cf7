{{- include "argocd.print" (dict "root" . "objects" (list "release/aggregateRole")) }}

{{- define "argocd.build.release.aggregateRoles" }}
  {{- if .argocd.values.createAggregateRoles }}
    {{- range $role := list "admin" "edit" "view" }}
      {{- $manifest := include "argocd.aggregateRole" (dict "root" $ "role" $role) }}
      {{- include "argocd.releaseObject" (dict "root" $ "key" "createAggregateRoles" "id" "release/aggregateRole"
        "manifest" $manifest) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "argocd.aggregateRole" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ printf "%s-aggregate-to-%s" (include "argocd.fullname" .root) .role | toJson }}
  labels:
    rbac.authorization.k8s.io/aggregate-to-{{ .role }}: "true"
rules:
  - apiGroups: [argoproj.io]
    resources: [applications, applicationsets, appprojects]
    {{- if eq .role "view" }}
    verbs: [get, list, watch]
    {{- else }}
    verbs: [get, list, watch, create, update, patch, delete, deletecollection]
    {{- end }}
{{- end }}
