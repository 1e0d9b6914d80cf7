{{- include "argocd.print" (dict "root" . "objects" (list "release/hookLeftover")) }}

{{- /*
A Helm that is killed leaves the account of a hook behind, with its rights. If this upgrade has no such hook, it makes
empty hooks of those names, which Helm then deletes.
*/}}
{{- define "argocd.build.release.hookLeftovers" }}
  {{- range $hook := pick .argocd.components "bootstrap" "upgradeCheck" }}
    {{- $isLeft := hasKey $.argocd.live.objects (print "ServiceAccount/" .fullname) }}
    {{- if or (not $isLeft) (dig .key "job" nil $.argocd.built.objects) }}{{ continue }}{{ end }}
    {{- $role := dict "component" . "kind" "Role" }}
    {{- range list (include "argocd.serviceAccount" .) (include "argocd.role" $role) (include "argocd.binding" $role) }}
      {{- include "argocd.releaseObject" (dict "root" $ "key" $hook.key "id" "release/hookLeftover"
        "manifest" (include "argocd.hookLeftover" (dict "name" $hook.fullname "object" (fromYaml .)))) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* (dict name object) */}}
{{- define "argocd.hookLeftover" }}
{{- include "argocd.optionalFields" (omit .object "metadata") }}
metadata:
  name: {{ toJson .name }}
  annotations:
    helm.sh/hook: pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- end }}
