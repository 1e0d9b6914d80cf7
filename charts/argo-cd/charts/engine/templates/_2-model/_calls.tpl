{{/*
Who calls whom inside the release, on the ports of which names. The ingress and egress rules of the NetworkPolicies come
from this. Where a caller can do without some of those ports, `needs` has the others.
*/}}
{{- define "argocd.model.calls" }}
- from: [server, controller, notifications, applicationSet]
  to: repoServer
  ports: [repo-server]
- from: [server]
  to: dex
  ports: [http, grpc]
  needs: [http]
- from: [controller]
  to: commitServer
  ports: [server]
- from: &redisClients [server, repoServer, controller]
  to: redis
  ports: [redis]
- from: *redisClients
  to: redis-ha.haproxy
  ports: [redis]
- from: [redis-ha]
  to: redis-ha
  ports: [redis, sentinel]
{{- /* During a migration, the community chart's HAProxy asks the Sentinels. */}}
- from: [redis-ha.haproxy]
  to: redis-ha
  ports: [redis, sentinel]
  needs: [redis]
{{- if eq .argocd.redis.mode "sentinel" }}
- from: *redisClients
  to: redis-ha
  ports: [redis, sentinel]
{{- end }}
{{- end }}

{{/* Takes the root context: the keys of the components that call the repo-server, on or off, as JSON. */}}
{{- define "argocd.repoServer.callers" }}
  {{- $callers := list }}
  {{- range include "argocd.model.calls" . | fromYamlArray }}
    {{- if eq .to "repoServer" }}{{ $callers = concat $callers .from }}{{ end }}
  {{- end }}
  {{- toJson $callers }}
{{- end }}

{{/* Takes the root context: the calls as JSON, without the components that are off. */}}
{{- define "argocd.model.callsMade" }}
  {{- $components := .argocd.components }}
  {{- $made := list }}
  {{- range $call := include "argocd.model.calls" . | fromYamlArray }}
    {{- $callers := list }}
    {{- range $call.from }}
      {{- if (index $components .).enabled }}{{ $callers = append $callers . }}{{ end }}
    {{- end }}
    {{- if and $callers (index $components $call.to).enabled }}
      {{- $made = append $made (set $call "from" $callers) }}
    {{- end }}
  {{- end }}
  {{- toJson $made }}
{{- end }}
