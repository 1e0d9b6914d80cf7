global:
  domain: argocd.staging.example.org

# The chart can bound only namespaces of its own cluster, so production has no such keys.
teamDefaults:
  quota: {pods: 50, requests.cpu: "20", requests.memory: 64Gi}
  limits:
    defaultRequest: {cpu: 100m, memory: 128Mi}

teams:
  experiments:
    admins: [example:developers]
    repositories: ["*"]
    namespaces: ["experiment-*"]
    allow: []
    quota: ""
    limits: ""

backup:
  keep: 2
