controller:
  replicas: 3
  dynamicClusterDistribution: true
server:
  cliAccess: true
