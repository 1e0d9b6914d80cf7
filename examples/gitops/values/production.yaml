global:
  domain: argocd.example.com
  affinity:
    podAntiAffinity: hard
controller:
  dynamicClusterDistribution: true
  replicas: 3
server:
  replicas: 2
repoServer:
  replicas: 2
redis-ha:
  enabled: true
