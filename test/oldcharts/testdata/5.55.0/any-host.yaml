server:
  ingress: {enabled: true, paths: [/argocd]}
  extraArgs: [--insecure, --rootpath=/argocd]
applicationSet:
  enabled: false
