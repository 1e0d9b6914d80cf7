{{/* Who calls whom inside the release. The ingress and egress rules of the NetworkPolicies come from this. */}}
{{- define "argocd.model.calls" }}
- from: [server, controller, notifications, applicationSet]
  to: repoServer
  ports: [repo-server]
- from: [server]
  to: dex
  ports: [http, grpc]
- from: [controller]
  to: commitServer
  ports: [8086]
- from: &redisClients [server, repoServer, controller]
  to: redis
  ports: [redis]
- from: *redisClients
  to: redis-ha.haproxy
  ports: [redis]
- from: [redis-ha, redis-ha.haproxy]
  to: redis-ha
  ports: [redis, sentinel]
{{- if eq .argocd.redis.mode "sentinel" }}
- from: *redisClients
  to: redis-ha
  ports: [redis, sentinel]
{{- end }}
{{- end }}
