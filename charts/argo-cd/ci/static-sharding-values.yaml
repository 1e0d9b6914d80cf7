# Three controllers in a StatefulSet, each with the shard of its ordinal.
controller:
  replicas: 3
configs:
  params:
    controller.sharding.algorithm: round-robin
crds:
  keep: false # so that the next scenario can own them
