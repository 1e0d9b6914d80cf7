{{- include "argocd.print" (dict "root" . "objects" (list "repoServer/workload")) }}

{{- define "argocd.build.repoServer.workload" }}
  {{- include "argocd.object" (dict "component" . "target" "workload"
    "manifest" (include "argocd.repoServer.workload" .)) }}
{{- end }}

{{- define "argocd.repoServer.workload" }}
{{- $values := .values }}
{{- $cmp := .argocd.values.configs.cmp }}
{{- $probe := dict "httpGet" (dict "path" "/healthz" "port" "metrics") }}
{{- $readAtStart := list
  (and $cmp.create $cmp.plugins)
  (include "argocd.redis.client.credentials" .)
  (include "argocd.certificateSecret.contents" .) }}
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    {{ include "argocd.takeOverAnnotation" . }}: {{ toJson .argocd.live.takeOver }}
    {{- with .argocd.live.takenFrom }}
    {{ include "argocd.takenFromAnnotation" . }}: {{ toJson . }}
    {{- end }}
    {{- if .argocd.live.awaitsReceipt }}
    {{ include "argocd.takeOverReceiptAnnotation" . }}: {{ include "argocd.takeOverReceipt.name" .root | toJson }}
    {{- end }}
    {{- with .argocd.setup.manifests }}
    {{ include "argocd.setup.annotation" . }}: {{ keys . | sortAlpha | join "," | toJson }}
    {{- end }}
spec:
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (dict "component" . "also" $readAtStart) | nindent 8 }}
    spec:
      containers:
        - args:
            - /usr/local/bin/argocd-repo-server
            - --port={{ $values.containerPorts.server }}
            - --metrics-port={{ $values.containerPorts.metrics }}
            {{- if include "argocd.repoServer.clearsClientCA" . }}
            - --client-ca-path=
            {{- end }}
            {{- include "argocd.redis.client.args" . | nindent 12 }}
          env:
            {{- if $values.useEphemeralHelmWorkingDir }}
            - {name: HELM_CACHE_HOME, value: /helm-working-dir}
            - {name: HELM_CONFIG_HOME, value: /helm-working-dir}
            - {name: HELM_DATA_HOME, value: /helm-working-dir}
            {{- end }}
            {{- if .argocd.values.openshift.enabled }}
            - {name: USER_NAME, value: argocd}
            {{- end }}
            {{- include "argocd.env.cliNames" (dict "root" .root) | nindent 12 }}
            {{- include "argocd.redis.client.env" . | nindent 12 }}
          ports:
            - {name: repo-server, containerPort: {{ toJson $values.containerPorts.server }}}
            - {name: metrics, containerPort: {{ toJson $values.containerPorts.metrics }}}
          {{- include "argocd.probes" (dict "values" $values "handler" $probe) | nindent 10 }}
          volumeMounts:
            {{- include "argocd.mounts.git" . | nindent 12 }}
            - {name: argocd-repo-server-tls, mountPath: /app/config/reposerver/tls}
            - {name: argocd-repo-server-mtls, mountPath: /app/config/reposerver/mtls}
            - {name: argocd-cmd-params-cm, mountPath: /home/argocd/params}
            - {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
            - {name: tmp, mountPath: /tmp}
            {{- if $values.useEphemeralHelmWorkingDir }}
            - {name: helm-working-dir, mountPath: /helm-working-dir}
            {{- end }}
            {{- include "argocd.redis.client.mounts" . | nindent 12 }}
        {{- include "argocd.repoServer.sidecars" . | nindent 8 }}
      initContainers:
        {{- include "argocd.repoServer.copyutil" . | nindent 8 }}
      volumes:
        {{- $existing := $values.existingVolumes }}
        - {{ include "argocd.repoServer.scratch" (dict "name" "gpg-keyring" "existing" $existing.gpgKeyring) }}
        {{- if $values.useEphemeralHelmWorkingDir }}
        - {{ include "argocd.repoServer.scratch" (dict "name" "helm-working-dir" "existing" $existing.helmWorkingDir) }}
        {{- end }}
        - {{ include "argocd.repoServer.scratch" (dict "name" "plugins" "existing" $existing.plugins) }}
        - {{ include "argocd.repoServer.scratch" (dict "name" "tmp" "existing" $existing.tmp) }}
        - {{ include "argocd.repoServer.scratch" (dict "name" "var-files" "existing" $existing.varFiles) }}
        {{- include "argocd.volumes.git" . | nindent 8 }}
        {{- include "argocd.volume.certificate" "argocd-repo-server-tls" | nindent 8 }}
        {{- include "argocd.repoServer.clientCAVolume" . | nindent 8 }}
        {{- include "argocd.volume.profiler" "reposerver" | nindent 8 }}
        {{- include "argocd.redis.client.volumes" . | nindent 8 }}
        {{- include "argocd.repoServer.sidecarVolumes" . | nindent 8 }}
{{- end }}

{{- /* It puts the argocd program where plugin sidecars find it. */}}
{{- define "argocd.repoServer.copyutil" }}
{{- /* An earlier copy may be running, or cut short, and the usual extraArgs would keep it. */}}
{{- $remove := "/bin/rm -f /var/run/argocd/argocd" }}
{{- $copy := `/bin/cp "$@" /usr/local/bin/argocd /var/run/argocd/argocd` }}
{{- $link := "/bin/ln -sf /var/run/argocd/argocd /var/run/argocd/argocd-cmp-server" }}
- name: copyutil
  {{- include "argocd.container" (dict "root" .root "image" .values.image
    "resources" (.values.copyutil.resources | default .values.resources)
    "securityContext" .values.containerSecurityContext) | nindent 2 }}
  command:
    - sh
    - -c
    - {{ list $remove $copy $link | join " && " | toJson }}
    - copyutil
    {{- include "argocd.listEntries" (regexFindAll `\S+` (.values.copyutil.extraArgs | default "") -1) | nindent 4 }}
  volumeMounts:
    - {name: var-files, mountPath: /var/run/argocd}
{{- end }}

{{- /* (dict name existing): a volume as JSON, which is an emptyDir unless the user gives another source. */}}
{{- define "argocd.repoServer.scratch" }}
  {{- $source := .existing | default (dict "emptyDir" dict) }}
  {{- set (omit $source "name") "name" .name | toJson }}
{{- end }}

{{- /* It reads the authority once, at start, and without one it lets everyone in. So its pod waits for that. */}}
{{- define "argocd.repoServer.clientCAVolume" }}
{{- $certificate := .argocd.clientCertificate }}
- name: argocd-repo-server-mtls
  secret:
    secretName: {{ $certificate.secret | default "argocd-repo-server-mtls" | toJson }}
    optional: {{ empty $certificate }}
    items:
      - {key: {{ $certificate.caKey | default "client-ca.crt" | toJson }}, path: client-ca.crt}
{{- end }}

{{- /* From 3.5 the client CA has a default that only the flag can clear, and that rules out plain text. */}}
{{- define "argocd.repoServer.clearsClientCA" }}
  {{- $isCleared := eq (dig "reposerver.client.ca.path" "unset" .argocd.params) "" }}
  {{- $isOff := not .values.clientCertificate.enabled }}
  {{- $isUnwanted := or $isCleared $isOff (include "argocd.repoServer.isPlaintext" .) }}
  {{- if and $isUnwanted (not (include "argocd.lacksClientCertificates" .)) }}true{{ end }}
{{- end }}
