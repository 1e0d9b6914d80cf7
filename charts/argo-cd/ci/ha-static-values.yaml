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
  pdb: {enabled: true, maxUnavailable: 1}
repoServer:
  replicas: 2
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
