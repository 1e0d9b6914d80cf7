# High availability with fixed replica counts. Needs three nodes.
redis-ha:
  enabled: true
  podDisruptionBudget:
    maxUnavailable: 1
  haproxy:
    podDisruptionBudget:
      maxUnavailable: 1
server:
  replicas: 2
repoServer:
  replicas: 2
applicationSet:
  replicas: 2
crds:
  keep: false # so that the next scenario can own them
