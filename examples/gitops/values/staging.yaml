global:
  domain: argocd.staging.example.com
