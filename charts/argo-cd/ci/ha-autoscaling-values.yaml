# High availability with autoscalers. Needs three nodes; without a metrics API, they stay at minReplicas.
redis-ha:
  enabled: true
  podDisruptionBudget:
    maxUnavailable: 1
  haproxy:
    podDisruptionBudget:
      maxUnavailable: 1
server:
  autoscaling:
    enabled: true
    minReplicas: 2
  resources:
    requests: {cpu: 50m, memory: 128Mi}
  pdb: {enabled: true, maxUnavailable: 1}
repoServer:
  autoscaling:
    enabled: true
    minReplicas: 2
  resources:
    requests: {cpu: 50m, memory: 128Mi}
  pdb: {enabled: true, maxUnavailable: 1}
applicationSet:
  replicas: 2
  pdb: {enabled: true, maxUnavailable: 1}
global:
  topologySpreadConstraints:
    - topologyKey: kubernetes.io/hostname
      maxSkew: 1
      whenUnsatisfiable: DoNotSchedule
      matchLabelKeys: [pod-template-hash]
      nodeTaintsPolicy: Honor
crds:
  keep: false # so that the next scenario can own them
