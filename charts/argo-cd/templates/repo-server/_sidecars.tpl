{{/* Takes the repo-server: a container for each entry of configs.cmp.sidecars. */}}
{{- define "argocd.repoServer.sidecars" }}
{{- range $name, $sidecar := .argocd.values.configs.cmp.sidecars }}
{{- include "argocd.repoServer.sidecar" (dict "component" $ "name" $name "values" $sidecar) }}
{{- end }}
{{- end }}

{{/* (dict component name values) */}}
{{- define "argocd.repoServer.sidecar" }}
{{- $root := .component.root }}
{{- $global := $root.argocd.values.global }}
{{- $values := .values }}
{{- /* The repo-server's user, who owns the socket by which the two talk. */}}
{{- $context := dict "runAsUser" 999 }}
{{- include "argocd.merge" (dict "into" $context "from" .component.values.containerSecurityContext) }}
{{- include "argocd.merge" (dict "into" $context "from" $values.containerSecurityContext) }}
{{- $image := and (kindIs "map" $values.image) $values.image | default .component.values.image }}
{{- $container := include "argocd.container" (dict "root" $root "image" $image
  "resources" $values.resources "securityContext" $context) | fromYaml }}
{{- if and $values.image (kindIs "string" $values.image) }}{{ $_ := set $container "image" $values.image }}{{ end }}
{{- /* Tools write into their home, and the image's is read-only. */}}
{{- $env := concat (list (dict "name" "HOME" "value" "/tmp")) $global.env $values.env }}
{{- $env = include "argocd.expand" (dict "root" $root "value" $env) | fromJsonArray }}
{{- $mounts := include "argocd.repoServer.sidecarMounts" .name | fromYamlArray }}
{{- $mounts = concat $mounts $global.extraVolumeMounts $values.volumeMounts }}
- name: {{ toJson .name }}
  {{- include "argocd.optionalFields" $container | nindent 2 }}
  command: [/var/run/argocd/argocd-cmp-server]
  {{- include "argocd.optionalFields" (dict
    "args" $values.extraArgs
    "envFrom" $values.envFrom
    "lifecycle" $values.lifecycle) | nindent 2 }}
  env: {{ include "argocd.lastWins" (dict "by" "name" "entries" $env) }}
  volumeMounts: {{ include "argocd.lastWins" (dict "by" "mountPath" "entries" $mounts) }}
{{- end }}

{{/* Takes a plugin's name. It has a /tmp of its own, since the repo-server's holds the other repositories. */}}
{{- define "argocd.repoServer.sidecarMounts" }}
- {name: var-files, mountPath: /var/run/argocd}
- {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
- name: plugin-configs
  mountPath: /home/argocd/cmp-server/config/plugin.yaml
  subPath: {{ print . ".yaml" | toJson }}
- name: {{ include "argocd.repoServer.sidecarTmp" . | toJson }}
  mountPath: /tmp
{{- end }}

{{- define "argocd.repoServer.sidecarTmp" }}
  {{- include "argocd.fitName" (dict "base" (print "plugin-" .) "suffix" "-tmp" "limit" 63) }}
{{- end }}

{{/* Takes the repo-server. */}}
{{- define "argocd.repoServer.sidecarVolumes" }}
{{- with .argocd.values.configs.cmp.sidecars }}
- {name: plugin-configs, configMap: {name: argocd-cmp-cm}}
{{- range $name, $_ := . }}
- {name: {{ include "argocd.repoServer.sidecarTmp" $name | toJson }}, emptyDir: {}}
{{- end }}
{{- end }}
{{- end }}
