{{/* (list $ <values key> name enabled): registers a component whose pod runs a script once, in the Argo CD image. */}}
{{- define "argocd.hook.component" }}
  {{- $root := first . }}
  {{- $name := index . 2 }}
  {{- $values := dict "name" $name "enabled" (last .) "patches" (get $root.argocd.values (index . 1)).patches
    "image" dict "podAntiAffinity" "none" "automountServiceAccountToken" true "serviceAccount" (dict "create" true)
    "containerSecurityContext" (dict "runAsNonRoot" true "readOnlyRootFilesystem" true "allowPrivilegeEscalation" false
      "seccompProfile" (dict "type" "RuntimeDefault") "capabilities" (dict "drop" (list "ALL"))) }}
  {{- include "argocd.component" (dict "root" $root "key" (index . 1) "values" $values
    "traits" (dict "notInherited" (list "env" "volumes" "volumeMounts" "topologySpreadConstraints"))
    "fullname" (include "argocd.name.fit" (list (include "argocd.fullname" $root) (print "-" $name) 63))) }}
{{- end }}

{{/*
(dict component script args [env] [configMap]): that pod's template, as JSON. The ConfigMap is mounted at /input.
A checkout on Windows may give the script line ends that bash cannot read.
*/}}
{{- define "argocd.hook.pod" }}
  {{- $container := dict "name" .component.values.name
    "args" (concat (list "bash" "-c" (.component.root.Files.Get .script | replace "\r" "") (base .script)) .args)
    "env" (append (.env | default list) (dict "name" "HOME" "value" "/tmp"))
    "terminationMessagePolicy" "FallbackToLogsOnError"
    "volumeMounts" (list (dict "name" "tmp" "mountPath" "/tmp")) }}
  {{- $volumes := list (dict "name" "tmp" "emptyDir" dict) }}
  {{- with .configMap }}
    {{- $volumes = append $volumes (dict "name" "input" "configMap" (dict "name" .)) }}
    {{- $_ := set $container "volumeMounts" (append $container.volumeMounts (dict "name" "input" "mountPath" "/input")) }}
  {{- end }}
  {{- $pod := dict "spec" (dict "restartPolicy" "Never" "containers" (list $container) "volumes" $volumes) }}
  {{- include "argocd.pod" (list .component $pod) }}
  {{- include "argocd.pod.finish" (dict "component" .component "pod" $pod) }}
  {{- toJson $pod }}
{{- end }}

{{/* A hook's objects carry the annotations in .hook. They share one name and have no weight, so they are ordered by kind. */}}
{{- define "argocd.hook.serviceAccount" }}
apiVersion: v1
kind: ServiceAccount
metadata: {annotations: {{ toJson .hook }}}
{{- end }}

{{- define "argocd.hook.roleBinding" }}
{{- include "argocd.binding" (list . "Role") }}
metadata: {namespace: {{ toJson .namespace }}, annotations: {{ toJson .hook }}}
{{- end }}
