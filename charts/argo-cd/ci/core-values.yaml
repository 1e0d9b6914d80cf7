# Argo CD without its server, for `argocd --core`.
crds:
  keep: false
server:
  enabled: false
applicationSet:
  enabled: false
dex:
  enabled: false
notifications:
  enabled: false
