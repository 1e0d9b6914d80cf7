{{/*
How the components differ, for the helpers that they share:
  notInherited                 keys that `global` does not reach; existing values files rely on that
  selectByName                 the workload's selector, which cannot change, has no instance label
  ownInitFirst, ownArgsFirst   the user's init containers, or arguments, come before the chart's
  serviceTarget                the container port behind its Service
  tlsSecret                    where Argo CD looks for its certificate
  metricsName                  the name label of the metrics Service, with %s for the component's name
  metricsTarget                the container port behind that Service, if not "metrics"
*/}}
{{- define "argocd.components.traits" }}
controller: {notInherited: [deploymentStrategy], metricsName: metrics}
server: {ownInitFirst: true, tlsSecret: argocd-server-tls, metricsName: "%s-metrics"}
repoServer: {serviceTarget: repo-server, tlsSecret: argocd-repo-server-tls, metricsName: "%s-metrics"}
applicationSet: {serviceTarget: webhook, tlsSecret: argocd-applicationset-controller-tls, metricsName: metrics}
notifications: {metricsName: metrics}
commitServer: {serviceTarget: server, metricsName: metrics, metricsTarget: 8087}
dex: {tlsSecret: argocd-dex-server-tls, metricsName: "%s"}
redis: {notInherited: [securityContext, volumes, volumeMounts, deploymentStrategy], selectByName: true, ownArgsFirst: true, metricsName: "%s"}
{{- end }}

{{- define "argocd.components" }}
  {{- $fullnames := include "argocd.fullnames" . | fromJson }}
  {{- range $key, $traits := include "argocd.components.traits" . | fromYaml }}
    {{- include "argocd.component" (dict "root" $ "key" $key "traits" $traits "values" (index $.argocd.values $key) "fullname" (get $fullnames $key)) }}
  {{- end }}
{{- end }}

{{/* Completes (dict root key traits values fullname) into the context that a component's manifests get, and registers it. */}}
{{- define "argocd.component" }}
  {{- $_ := set .root.argocd.components .key (set . "argocd" .root.argocd) }}
  {{- include "argocd.inherit" . }}
  {{- $name := .values.name }}
  {{- $selector := include "argocd.selectorLabels" (dict "context" .root "name" $name) | fromJson }}
  {{- range $field, $value := dict
    "enabled" (ne (toJson .values.enabled) "false") "kind" "Deployment" "targets" dict
    "containerName" (.containerName | default $name)
    "labels" (include "argocd.labels" (dict "context" .root "component" $name "name" $name) | fromJson)
    "selector" $selector "nameLabel" (get $selector "app.kubernetes.io/name")
    "workloadSelector" (ternary (pick $selector "app.kubernetes.io/name") $selector (hasKey .traits "selectByName"))
    "serviceAccountName" (include "argocd.serviceAccountName.of" (list .values.serviceAccount .fullname)) }}
    {{- $_ := set $ $field $value }}
  {{- end }}
{{- end }}

{{/* Expands the templated values. It runs once all names are known, since those values call the public helpers. */}}
{{- define "argocd.component.expand" }}
  {{- range $key, $list := pick .values "env" "extraContainers" "initContainers" }}
    {{- if $list }}{{ $_ := set $.values $key (include "argocd.tpl" (list $.root $list) | fromJsonArray) }}{{ end }}
  {{- end }}
{{- end }}
