# One dynamic shard with a spare pod, and a budget that keeps one of the two.
controller:
  dynamicClusterDistribution: true
  standby: 1
  pdb:
    enabled: true
    minAvailable: 1
crds:
  keep: false # so that the next scenario can own them
