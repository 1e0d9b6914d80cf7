# No cluster-wide permission: Argo CD manages its own namespace, and the clusters that are registered with it.
createClusterRoles: false
crds:
  keep: false
