# The stateless components scale out, the controller scales up, and budgets keep them through a drain.
controller:
  vpa: {enabled: true}
server: &scaled
  resources:
    requests: {cpu: 100m, memory: 128Mi}
  autoscaling: {enabled: true, minReplicas: 2}
  pdb: {enabled: true, maxUnavailable: 1}
repoServer: *scaled
