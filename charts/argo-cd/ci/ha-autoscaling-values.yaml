# High availability with autoscalers. Needs three nodes; without a metrics API, they stay at minReplicas.
redis-ha:
  enabled: true
server:
  autoscaling:
    enabled: true
    minReplicas: 2
  resources:
    requests: {cpu: 50m, memory: 128Mi}
repoServer:
  autoscaling:
    enabled: true
    minReplicas: 2
  resources:
    requests: {cpu: 50m, memory: 128Mi}
applicationSet:
  replicas: 2
crds:
  keep: false # so that the next scenario can own them
