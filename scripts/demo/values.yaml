controller:
  replicas: 3
  dynamicClusterDistribution: true
