# Values with a Redis and a Sentinel that take only mutual TLS and a login, as extra objects.
redis:
  enabled: false
externalRedis:
  sentinel: {hosts: ["cache:26379"], master: main}
  existingSecret: cache
  existingSecretUsernameKey: user
  existingSecretPasswordKey: pass
  tls: {enabled: true, existingSecret: cache, caKey: ca.pem, certKey: cert.pem, keyKey: key.pem}
extraObjects:
  - |
    {{- $ca := genCA "test" 1 }}
    {{- $cert := genSignedCert "cache" nil (list "cache") 1 $ca }}
    {{- $tls := "port 0\ntls-cert-file /secret/cert.pem\ntls-key-file /secret/key.pem\ntls-ca-cert-file /secret/ca.pem\ntls-replication yes\nprotected-mode no\ndir /data\n" }}
    apiVersion: v1
    kind: Secret
    metadata: {name: cache}
    stringData:
      user: argocd
      pass: for-redis
      redis-sentinel-password: for-sentinel
      ca.pem: {{ toJson $ca.Cert }}
      cert.pem: {{ toJson $cert.Cert }}
      key.pem: {{ toJson $cert.Key }}
      redis.conf: {{ print $tls "tls-port 6379\nuser default off\nuser argocd on >for-redis ~* &* +@all\n" | toJson }}
      sentinel.conf: {{ print $tls "tls-port 26379\nrequirepass for-sentinel\nsentinel resolve-hostnames yes\nsentinel announce-hostnames yes\n"
        "sentinel monitor main cache 6379 1\nsentinel auth-user main argocd\nsentinel auth-pass main for-redis\n" | toJson }}
  - apiVersion: v1
    kind: Service
    metadata: {name: cache}
    spec:
      selector: {app: cache}
      ports: [{name: redis, port: 6379}, {name: sentinel, port: 26379}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: cache, labels: {app: cache}}
    spec:
      terminationGracePeriodSeconds: 1
      securityContext: {runAsNonRoot: true, runAsUser: 999, seccompProfile: {type: RuntimeDefault}}
      volumes: [{name: secret, secret: {secretName: cache}}, {name: data, emptyDir: {}}]
      containers:
        - &redis
          name: redis
          image: "{{ .Values.redis.image.repository }}:{{ .Values.redis.image.tag }}"
          command: [redis-server, /secret/redis.conf]
          env: [{name: REDIS_PASSWORD, value: for-redis}]
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
          volumeMounts: [{name: secret, mountPath: /secret}, {name: data, mountPath: /data}]
        - <<: *redis
          name: sentinel
          command: [sh, -c, cat /secret/sentinel.conf >/data/sentinel.conf && exec redis-server /data/sentinel.conf --sentinel]
