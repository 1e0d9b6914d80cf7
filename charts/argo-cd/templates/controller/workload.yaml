{{- /* In this order, since a new standby reads the shard count from the first Deployment. */}}
{{- include "argocd.print" (dict "root" . "objects" (list "controller/workload" "controller/standby")) }}

{{- define "argocd.build.controller.workload" }}
  {{- include "argocd.object" (dict "component" . "target" "workload"
    "manifest" (include "argocd.controller.workload" .)) }}
{{- end }}

{{- define "argocd.controller.workload" }}
{{- $values := .values }}
{{- $dynamic := $values.dynamicClusterDistribution }}
{{- $probe := dict "httpGet" (dict "path" "/healthz" "port" "metrics") }}
{{- $readAtStart := list
  (include "argocd.redis.client.credentials" .)
  (include "argocd.certificateSecret.contents" .argocd.components.repoServer) }}
apiVersion: apps/v1
kind: {{ .kind }}
metadata:
  annotations:
    argocd.argoproj.io/sync-options: {{ include "argocd.controller.syncOptions" . | toJson }}
spec:
  {{- if $dynamic }}
  {{- include "argocd.controller.strategy" . | nindent 2 }}
  {{- else }}
  serviceName: {{ toJson .fullname }}
  {{- end }}
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (dict "component" . "also" $readAtStart) | nindent 8 }}
        {{- include "argocd.setup.checksum" . | nindent 8 }}
        {{- if $dynamic }}
        {{- /* A controller reads the shard count once, so a new count must restart them all. */}}
        checksum/shard-count: {{ quote $values.replicas }}
        {{- end }}
    spec:
      containers:
        - workingDir: /home/argocd
          args:
            - /usr/local/bin/argocd-application-controller
            - --metrics-port={{ $values.containerPorts.metrics }}
            {{- include "argocd.controller.applicationLabelFlags" . | nindent 12 }}
            {{- include "argocd.redis.client.args" . | nindent 12 }}
          env:
            {{- include "argocd.controller.shardingEnv" . | nindent 12 }}
            - name: KUBECACHEDIR
              value: /tmp/kubecache
            {{- /* A dynamic controller reads its name as that of the Deployment to count shards from. */}}
            {{- include "argocd.env.cliNames" (dict "root" .root
              "controllerName" (and $dynamic .fullname)) | nindent 12 }}
            {{- include "argocd.redis.client.env" . | nindent 12 }}
          ports:
            - {name: metrics, containerPort: {{ toJson $values.containerPorts.metrics }}}
          {{- include "argocd.probes" (dict "values" $values "handler" $probe) | nindent 10 }}
          volumeMounts:
            - {name: argocd-repo-server-tls, mountPath: /app/config/controller/tls}
            - {name: argocd-repo-server-mtls, mountPath: /app/config/reposerver/mtls}
            - {name: tls-certs, mountPath: /app/config/tls}
            - {name: argocd-home, mountPath: /home/argocd}
            - {name: argocd-cmd-params-cm, mountPath: /home/argocd/params}
            - {name: argocd-application-controller-tmp, mountPath: /tmp}
            {{- include "argocd.redis.client.mounts" . | nindent 12 }}
            {{- include "argocd.clusterTokens.mount" . | nindent 12 }}
      {{- with include "argocd.setup.container" . }}
      initContainers:
        {{- . | nindent 8 }}
      {{- end }}
      volumes:
        - {name: argocd-home, emptyDir: {}}
        - {name: argocd-application-controller-tmp, emptyDir: {}}
        {{- include "argocd.volume.configMap" "tls-certs" | nindent 8 }}
        {{- include "argocd.volumes.repoServerClient" . | nindent 8 }}
        {{- include "argocd.volume.profiler" "controller" | nindent 8 }}
        {{- include "argocd.redis.client.volumes" . | nindent 8 }}
        {{- include "argocd.clusterTokens.volume" . | nindent 8 }}
        {{- include "argocd.setup.volumes" . | nindent 8 }}
{{- end }}

{{- /* When Argo CD manages itself and the kind changes, it would prune its controller before it has made the next. */}}
{{- define "argocd.controller.syncOptions" }}
  {{- $annotations := ternary .values.deploymentAnnotations .values.statefulsetAnnotations (eq .kind "Deployment") }}
  {{- $own := get $annotations "argocd.argoproj.io/sync-options" | toString }}
  {{- if contains "PruneLast=" $own }}
    {{- $own }}
  {{- else }}
    {{- list $own "PruneLast=true" | compact | join "," }}
  {{- end }}
{{- end }}

{{- define "argocd.controller.shardingEnv" }}
{{- if .values.dynamicClusterDistribution }}
- name: ARGOCD_ENABLE_DYNAMIC_CLUSTER_DISTRIBUTION
  value: "true"
- name: ARGOCD_CONTROLLER_HEARTBEAT_TIME
  value: {{ include "argocd.text" .values.heartbeatTime | toJson }}
{{- else }}
- name: ARGOCD_CONTROLLER_REPLICAS
  value: {{ quote .values.replicas }}
{{- if and .values.hostNetwork (include "argocd.mayBeSeveral" .values.replicas) }}
{{- /* The shard is otherwise taken from the host name, which is now the node's. */}}
- name: ARGOCD_CONTROLLER_SHARD
  valueFrom:
    fieldRef:
      fieldPath: metadata.labels['apps.kubernetes.io/pod-index']
{{- end }}
{{- end }}
{{- end }}

{{- /* The flag hides the parameter, so it carries the parameter's labels too. */}}
{{- define "argocd.controller.applicationLabelFlags" }}
{{- $own := .values.metrics.applicationLabels }}
{{- if and $own.enabled $own.labels }}
{{- $fromParams := get .argocd.params "controller.metrics.application.labels" | splitList "," }}
{{- range concat $own.labels $fromParams | compact | uniq }}
- --metrics-application-labels
- {{ toJson . }}
{{- end }}
{{- end }}
{{- end }}
