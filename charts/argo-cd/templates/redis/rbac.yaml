{{- include "argocd.print" (dict "root" . "objects" (list "redis/role" "redis/roleBinding")) }}

{{- define "argocd.build.redis.rbac" }}
  {{- if eq .argocd.redis.password "generated" }}
    {{- include "argocd.roleAndBinding" (dict "component" . "rules" (include "argocd.redis.secretInit.rules" .)) }}
  {{- end }}
{{- end }}
