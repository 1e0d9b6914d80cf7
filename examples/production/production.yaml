global:
  domain: argocd.example.org
  assumeMonitoringAPI: true

# The base file sizes the single Redis, which this layer replaces.
acceptWarnings:
  - ignored-with-redis-ha:redis.resources

configs:
  cm:
    admin.enabled: false
  clusterCredentials:
    europe:
      server: https://europe.example.org
      externalSecret:
        secretStoreRef: {kind: ClusterSecretStore, name: vault}
        data:
          config.bearerToken: {key: argocd/europe, property: token}
          config.tlsClientConfig.caData: {key: argocd/europe, property: ca}

closeDefaultProject: true

teamDefaults:
  clusters: [europe]

upgradeCheck:
  enabled: true

redis-ha:
  enabled: true
  podDisruptionBudget: {maxUnavailable: 1}
  haproxy:
    podDisruptionBudget: {maxUnavailable: 1}

controller:
  metrics:
    enabled: true
    serviceMonitor: {enabled: true}
    rules: {enabled: true, defaults: true}

server: &twoNodes
  replicas: 2
  podAntiAffinity: hard
  pdb: {enabled: true, maxUnavailable: 1}
repoServer: *twoNodes
applicationSet: *twoNodes
