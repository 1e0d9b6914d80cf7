{{- include "argocd.init" . }}
{{- if .argocd.values.createAggregateRoles }}
  {{- $read := list "get" "list" "watch" }}
  {{- $write := concat $read (list "create" "update" "patch" "delete" "deletecollection") }}
  {{- range $role, $verbs := dict "view" $read "edit" $write "admin" $write }}
    {{- include "argocd.emit" (list $ "createAggregateRoles" (dict
      "apiVersion" "rbac.authorization.k8s.io/v1"
      "kind" "ClusterRole"
      "metadata" (dict
        "name" (printf "%s-aggregate-to-%s" (include "argocd.fullname" $) $role)
        "labels" (set (omit $.argocd.labels) (print "rbac.authorization.k8s.io/aggregate-to-" $role) "true"))
      "rules" (list (dict "apiGroups" (list "argoproj.io") "resources" (list "applications" "applicationsets" "appprojects") "verbs" $verbs)))) }}
  {{- end }}
{{- end }}
