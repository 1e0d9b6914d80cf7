# Three controllers in a Deployment, which claim shards by heartbeat.
controller:
  dynamicClusterDistribution: true
  replicas: 3
configs:
  params:
    controller.sharding.algorithm: round-robin
crds:
  keep: false # so that the next scenario can own them
