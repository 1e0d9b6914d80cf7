{{- include "argocd.render" (list . "redis" "argocd.redis.workload") }}

{{- define "argocd.redis.workload" }}
{{- $init := .root.argocd.values.redisSecretInit }}
apiVersion: apps/v1
kind: Deployment
spec:
  replicas: 1
  template:
    spec:
      {{- if $init.enabled }}
      automountServiceAccountToken: false
      initContainers:
        - name: secret-init
          {{- include "argocd.container" (list .root $init) | nindent 10 }}
          command: [argocd, admin, redis-initial-password]
          {{- include "argocd.fields" (dict "args" $init.extraArgs) | indent 10 }}
          volumeMounts:
            - {name: kube-api-access, mountPath: /var/run/secrets/kubernetes.io/serviceaccount, readOnly: true}
      volumes:
        - name: kube-api-access
          projected:
            sources:
              - serviceAccountToken: {path: token, expirationSeconds: 3600}
              - configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: ca.crt}]}
              - downwardAPI: {items: [{path: namespace, fieldRef: {fieldPath: metadata.namespace}}]}
      {{- end }}
      containers:
        - name: {{ toJson .values.name }}
          args:
            {{- include "argocd.items" .values.extraArgs | indent 12 }}
            - --save
            - ""
            - --appendonly
            - "no"
            - --requirepass $(REDIS_PASSWORD)
          env:
            - {name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {name: argocd-redis, key: auth}}}
          ports:
            - {name: redis, containerPort: {{ toJson .values.containerPorts.redis }}}
{{- end }}
