# No two pods of a component share a node.
global:
  affinity:
    podAntiAffinity: hard
controller:
  replicas: 2
server:
  replicas: 2
repoServer:
  replicas: 2
crds:
  keep: false # so that the next scenario can own them
