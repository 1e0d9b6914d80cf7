{{/* (dict root key name enabled): registers a component whose pod runs a script once, in the Argo CD image. */}}
{{- define "argocd.hook.component" }}
  {{- $values := dict "name" .name "enabled" .enabled "patches" (get .root.argocd.values .key).patches
    "image" dict "podAntiAffinity" "none" "automountServiceAccountToken" true "serviceAccount" (dict "create" true)
    "containerSecurityContext" (dict "runAsNonRoot" true "readOnlyRootFilesystem" true "allowPrivilegeEscalation" false
      "seccompProfile" (dict "type" "RuntimeDefault") "capabilities" (dict "drop" (list "ALL"))) }}
  {{- include "argocd.component" (dict "root" .root "key" .key "values" $values "isHook" true
    "traits" (dict "notInherited" (list "env" "volumes" "volumeMounts" "topologySpreadConstraints"))
    "fullname" (include "argocd.name.fit" (list (include "argocd.fullname" .root) (print "-" .name) 63))) }}
{{- end }}

{{/* (dict root script args [env] [configMap]): that pod's spec. The ConfigMap is mounted at /input. */}}
{{- define "argocd.hook.podSpec" }}
restartPolicy: Never
containers:
  {{- /* A checkout on Windows may give the script line ends that bash cannot read. */}}
  - args: {{ concat (list "bash" "-c" (.root.Files.Get .script | replace "\r" "") (base .script)) .args | toJson }}
    env: {{ append (.env | default list) (dict "name" "HOME" "value" "/tmp") | toJson }}
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts: [{name: tmp, mountPath: /tmp}{{ if .configMap }}, {name: input, mountPath: /input}{{ end }}]
volumes: [{name: tmp, emptyDir: {}}{{ with .configMap }}, {name: input, configMap: {name: {{ toJson . }}}}{{ end }}]
{{- end }}
