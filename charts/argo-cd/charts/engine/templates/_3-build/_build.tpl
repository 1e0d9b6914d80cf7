{{/*
Stage 3. Takes the root context, and builds every object of the release. This is the one list of builders, in the order
in which they run: one that reads another's object comes after it.
*/}}
{{- define "argocd.build" }}
  {{- include "argocd.build.crds" . }}
  {{- include "argocd.build.config.cm" . }}
  {{- include "argocd.build.config.cmdParams" . }}
  {{- include "argocd.build.config.rbac" . }}
  {{- include "argocd.build.config.cmp" . }}
  {{- include "argocd.build.config.styles" . }}
  {{- include "argocd.build.config.secret" . }}
  {{- include "argocd.build.config.sshKnownHosts" . }}
  {{- include "argocd.build.config.tlsCerts" . }}
  {{- include "argocd.build.config.gpgKeys" . }}
  {{- include "argocd.build.config.setup" . }}
  {{- include "argocd.build.config.repositories" . }}
  {{- include "argocd.build.config.clusters" . }}

  {{- $enabled := dict }}
  {{- range $key, $component := .argocd.components }}
    {{- if .enabled }}{{ $_ := set $enabled $key $component }}{{ end }}
    {{- if and .enabled (not .traits.isHook) }}
      {{- include "argocd.build.serviceAccount" . }}
      {{- include "argocd.build.pdb" . }}
      {{- include "argocd.build.autoscalers" . }}
      {{- include "argocd.build.metrics" . }}
      {{- include "argocd.build.certificates" . }}
    {{- end }}
  {{- end }}

  {{- with $enabled.controller }}
    {{- include "argocd.build.controller.workload" . }}
    {{- include "argocd.build.controller.standby" . }}
    {{- include "argocd.build.controller.service" . }}
    {{- include "argocd.build.controller.rbac" . }}
    {{- include "argocd.build.networkPolicy" . }}
    {{- include "argocd.build.controller.prometheusRule" . }}
    {{- include "argocd.build.controller.dashboard" . }}
  {{- end }}
  {{- with $enabled.server }}
    {{- include "argocd.build.server.workload" . }}
    {{- include "argocd.build.server.service" . }}
    {{- include "argocd.build.server.grpcService" . }}
    {{- include "argocd.build.server.rbac" . }}
    {{- include "argocd.build.server.networkPolicy" . }}
    {{- include "argocd.build.server.ingress" . }}
    {{- include "argocd.build.server.gke" . }}
    {{- include "argocd.build.server.gateway" . }}
    {{- include "argocd.build.server.route" . }}
  {{- end }}
  {{- with $enabled.repoServer }}
    {{- include "argocd.build.repoServer.workload" . }}
    {{- include "argocd.build.service" . }}
    {{- include "argocd.build.repoServer.rbac" . }}
    {{- include "argocd.build.networkPolicy" . }}
  {{- end }}
  {{- with $enabled.applicationSet }}
    {{- include "argocd.build.applicationSet.workload" . }}
    {{- include "argocd.build.service" . }}
    {{- include "argocd.build.applicationSet.rbac" . }}
    {{- include "argocd.build.applicationSet.networkPolicy" . }}
    {{- include "argocd.build.applicationSet.ingress" . }}
    {{- include "argocd.build.applicationSet.gateway" . }}
  {{- end }}
  {{- with $enabled.notifications }}
    {{- include "argocd.build.notifications.workload" . }}
    {{- include "argocd.build.notifications.configMap" . }}
    {{- include "argocd.build.notifications.secret" . }}
    {{- include "argocd.build.notifications.rbac" . }}
    {{- include "argocd.build.networkPolicy" . }}
  {{- end }}
  {{- with $enabled.commitServer }}
    {{- include "argocd.build.commitServer.workload" . }}
    {{- include "argocd.build.service" . }}
    {{- include "argocd.build.networkPolicy" . }}
  {{- end }}
  {{- with $enabled.dex }}
    {{- include "argocd.build.dex.workload" . }}
    {{- include "argocd.build.dex.service" . }}
    {{- include "argocd.build.dex.rbac" . }}
    {{- include "argocd.build.networkPolicy" . }}
  {{- end }}
  {{- with $enabled.redis }}
    {{- include "argocd.build.redis.workload" . }}
    {{- include "argocd.build.redis.service" . }}
    {{- include "argocd.build.redis.configMap" . }}
    {{- include "argocd.build.redis.rbac" . }}
    {{- include "argocd.build.redis.networkPolicy" . }}
  {{- end }}
  {{- with get $enabled "redis-ha" }}
    {{- include "argocd.build.redisHA.workload" . }}
    {{- include "argocd.build.redisHA.services" . }}
    {{- include "argocd.build.redisHA.configMap" . }}
    {{- include "argocd.build.redis.rbac" . }}
    {{- include "argocd.build.redis.networkPolicy" . }}
  {{- end }}
  {{- with get $enabled "redis-ha.haproxy" }}
    {{- include "argocd.build.haproxy.workload" . }}
    {{- include "argocd.build.haproxy.service" . }}
    {{- include "argocd.build.redis.networkPolicy" . }}
  {{- end }}

  {{- with $enabled.backup }}
    {{- include "argocd.build.backup.cronJob" . }}
    {{- include "argocd.build.backup.rbac" . }}
  {{- end }}
  {{- with $enabled.bootstrap }}
    {{- include "argocd.build.bootstrap.configMap" . }}
    {{- include "argocd.build.bootstrap.job" . }}
  {{- end }}
  {{- with $enabled.tokensJob }}
    {{- include "argocd.build.tokensJob.configMap" . }}
    {{- include "argocd.build.tokensJob.jobs" . }}
    {{- include "argocd.build.tokensJob.rbac" . }}
  {{- end }}
  {{- with $enabled.tests }}{{ include "argocd.build.tests.health" . }}{{ end }}

  {{- include "argocd.build.release.externalRedis" . }}
  {{- include "argocd.build.release.aggregateRoles" . }}
  {{- include "argocd.build.release.defaultDeny" . }}
  {{- include "argocd.build.release.extraObjects" . }}
  {{- include "argocd.build.release.rawObjects" . }}
  {{- with $enabled.upgradeCheck }}{{ include "argocd.build.upgradeCheck" . }}{{ end }}
  {{- include "argocd.build.release.hookLeftovers" . }}
  {{- include "argocd.build.release.takeOverReceipt" . }}

  {{- include "argocd.build.teams.namespaces" . }}
  {{- include "argocd.build.teams.projects" . }}
  {{- include "argocd.build.teams.rbac" . }}
  {{- include "argocd.build.teams.quotas" . }}
  {{- include "argocd.build.teams.admission" . }}
  {{- with $enabled.teamsJob }}{{ include "argocd.build.teamsJob" . }}{{ end }}
{{- end }}
