global:
  domain: argocd.staging.example.org

teams:
  experiments:
    admins: [example:developers]
    repositories: ["*"]
    namespaces: ["experiment-*"]

backup:
  keep: 2
