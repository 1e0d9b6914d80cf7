{{/* What the single Redis and Redis HA share. Each takes the component, unless it says otherwise. */}}

{{/* Readies a pod that runs Redis. Its account may create Secrets, so that is never `default`, and no container inherits its token. */}}
{{- define "argocd.redis.pod" }}
  {{- $values := .root.argocd.values }}
  {{- if not .values.serviceAccount.name }}
    {{- $_ := set .values "serviceAccount" (set (omit .values.serviceAccount) "create" true) }}
  {{- end }}
  {{- if eq .root.argocd.redis.password "generated" }}
    {{- $pullSecrets := $values.redisSecretInit.imagePullSecrets | default $values.global.imagePullSecrets }}
    {{- $_ := set .values "imagePullSecrets" (concat (.values.imagePullSecrets | default list) ($pullSecrets | default list) | uniq) }}
    {{- $_ := set .values "automountServiceAccountToken" false }}
  {{- end }}
{{- end }}

{{- define "argocd.redis.secretInit.container" }}
{{- if eq .root.argocd.redis.password "generated" }}
{{- $init := .root.argocd.values.redisSecretInit }}
- name: secret-init
  {{- include "argocd.container" (list .root $init) | nindent 2 }}
  command: [argocd, admin, redis-initial-password]
  {{- include "argocd.fields" (dict "args" $init.extraArgs) | indent 2 }}
  volumeMounts:
    - {name: kube-api-access, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
{{- end }}
{{- end }}

{{- define "argocd.redis.secretInit.volume" }}
{{- if eq .root.argocd.redis.password "generated" }}
- name: kube-api-access
  projected:
    sources:
      - serviceAccountToken: {path: token, expirationSeconds: 3600}
      - configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: ca.crt}]}
      - downwardAPI: {items: [{path: namespace, fieldRef: {fieldPath: metadata.namespace}}]}
{{- end }}
{{- end }}

{{- define "argocd.redis.role" }}
{{- if eq .root.argocd.redis.password "generated" }}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
rules:
  - {apiGroups: [""], resources: [secrets], resourceNames: [argocd-redis], verbs: [get]}
  - {apiGroups: [""], resources: [secrets], verbs: [create]}
{{- end }}
{{- end }}

{{- define "argocd.redis.passwordEnv" }}
{{- with .root.argocd.redis }}
{{- if ne .password "none" }}
- {name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {name: {{ toJson .secret }}, key: {{ .passwordKey }}}}}
{{- end }}
{{- end }}
{{- end }}

{{/* (list port answers): a probe's handler, as JSON, that wants one of those answers to PING. */}}
{{- define "argocd.redis.ping" }}
  {{- $script := printf `[ -z "$REDIS_PASSWORD" ] || export REDISCLI_AUTH="$REDIS_PASSWORD"; redis-cli -p %d ping | grep -qE '^(%s)'` (first . | int) (last .) }}
  {{- dict "exec" (dict "command" (list "sh" "-c" $script)) | toJson }}
{{- end }}

{{/* (list component name values ports env): the exporter's container. */}}
{{- define "argocd.redis.exporter" }}
{{- $root := (first .).root }}
{{- $values := index . 2 }}
{{- $ports := index . 3 }}
{{- $env := concat (include "argocd.redis.passwordEnv" (first .) | fromYamlArray | default list) ($root.argocd.values.global.env | default list) (last . | default list) }}
{{- $addresses := list (dict "name" "REDIS_ADDR" "value" (printf "redis://localhost:%d" (int $ports.redis)))
  (dict "name" "REDIS_EXPORTER_WEB_LISTEN_ADDRESS" "value" (printf "0.0.0.0:%d" (int $ports.metrics))) }}
- name: {{ index . 1 }}
  {{- include "argocd.container" (list $root $values) | nindent 2 }}
  env: {{ include "argocd.merge.lastWins" (list "name" (include "argocd.tpl" (list $root (concat $addresses $env)) | fromJsonArray)) }}
  ports:
    - {name: metrics, containerPort: {{ toJson $ports.metrics }}}
  {{- include "argocd.probes" (list $values (dict "httpGet" (dict "path" "/metrics" "port" $ports.metrics))) | indent 2 }}
{{- end }}

{{/* Only a pod that exports metrics lets scrapers in. */}}
{{- define "argocd.redis.networkPolicy" }}
  {{- $scrapers := dict "from" (list (dict "namespaceSelector" dict)) "ports" (list (dict "port" (.traits.metricsTarget | default "metrics") "protocol" "TCP")) }}
  {{- include "argocd.networkPolicy.with" (ternary (list . $scrapers) (list .) .exportsMetrics) }}
{{- end }}
