{{- include "argocd.render" (list . "repoServer" "argocd.repoServer.workload") }}

{{- define "argocd.repoServer.workload" }}
{{- $helmDir := .values.useEphemeralHelmWorkingDir }}
apiVersion: apps/v1
kind: Deployment
spec:
  template:
    metadata:
      annotations:
        {{- include "argocd.checksum" (list .
          (and .argocd.values.configs.cmp.create .argocd.values.configs.cmp.plugins)
          (include "argocd.redis.client.credentials" .)
          (include "argocd.certificateSecret.contents" .)) | nindent 8 }}
    spec:
      containers:
        - args:
            - /usr/local/bin/argocd-repo-server
            - --port={{ toJson .values.containerPorts.server }}
            - --metrics-port={{ toJson .values.containerPorts.metrics }}
            {{- /* From 3.5 the client CA has a default that only the flag can clear, and that rules out plain text. */}}
            {{- $cleared := eq (dig "reposerver.client.ca.path" "unset" .argocd.params) "" }}
            {{- if and (or $cleared (include "argocd.repoServer.plaintext" .)) (not (regexMatch `^v?(2\.\d+|3\.[0-4])($|[.@-])` (include "argocd.image.tag" .))) }}
            - --client-ca-path=
            {{- end }}
            {{- include "argocd.redis.client.args" . | indent 12 }}
          env:
            {{- if $helmDir }}
            - {name: HELM_CACHE_HOME, value: /helm-working-dir}
            - {name: HELM_CONFIG_HOME, value: /helm-working-dir}
            - {name: HELM_DATA_HOME, value: /helm-working-dir}
            {{- end }}
            {{- if .argocd.values.openshift.enabled }}
            - {name: USER_NAME, value: argocd}
            {{- end }}
            {{- include "argocd.env.names" (list . dict) | indent 12 }}
            {{- include "argocd.redis.client.env" . | indent 12 }}
          ports:
            - {name: repo-server, containerPort: {{ toJson .values.containerPorts.server }}}
            - {name: metrics, containerPort: {{ toJson .values.containerPorts.metrics }}}
          {{- include "argocd.probes" (list .values (dict "httpGet" (dict "path" "/healthz" "port" "metrics"))) | indent 10 }}
          volumeMounts:
            {{- include "argocd.mounts.git" . | indent 12 }}
            - {name: argocd-repo-server-tls, mountPath: /app/config/reposerver/tls}
            - {name: argocd-repo-server-mtls, mountPath: /app/config/reposerver/mtls}
            - {name: argocd-cmd-params-cm, mountPath: /home/argocd/params}
            - {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
            - {name: tmp, mountPath: /tmp}
            {{- if $helmDir }}
            - {name: helm-working-dir, mountPath: /helm-working-dir}
            {{- end }}
            {{- include "argocd.redis.client.mounts" . | indent 12 }}
      initContainers:
        - name: copyutil
          {{- include "argocd.container" (list .root (set (omit .values) "resources" (.values.copyutil.resources | default .values.resources))) | nindent 10 }}
          command:
            - sh
            - -c
            - /bin/cp "$@" /usr/local/bin/argocd /var/run/argocd/argocd && /bin/ln -sf /var/run/argocd/argocd /var/run/argocd/argocd-cmp-server
            - copyutil
            {{- include "argocd.items" (regexFindAll `\S+` (.values.copyutil.extraArgs | default "") -1) | indent 12 }}
          volumeMounts:
            - {name: var-files, mountPath: /var/run/argocd}
      volumes:
        {{- range $key, $name := dict "gpgKeyring" "gpg-keyring" "helmWorkingDir" (and $helmDir "helm-working-dir") "plugins" "plugins" "tmp" "tmp" "varFiles" "var-files" }}
        {{- if $name }}
        - {{ set (omit (get $.values.existingVolumes $key | default (dict "emptyDir" dict))) "name" $name | toJson }}
        {{- end }}
        {{- end }}
        {{- include "argocd.volumes" (list "ssh-known-hosts" "tls-certs" "gpg-keys" "argocd-repo-server-tls") | indent 8 }}
        {{- include "argocd.volume.secret" (list "argocd-repo-server-mtls" "client-ca.crt") | indent 8 }}
        {{- include "argocd.volume.profiler" "reposerver" | indent 8 }}
        {{- include "argocd.redis.client.volumes" . | indent 8 }}
{{- end }}

{{- define "argocd.repoServer.plaintext" }}
  {{- if eq (include "argocd.setting.switch" (list . "--disable-tls" "ARGOCD_REPO_SERVER_DISABLE_TLS")) "true" }}true{{ end }}
{{- end }}
