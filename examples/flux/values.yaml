strict: true
global:
  domain: argocd.example.org
configs:
  params:
    controller.status.processors: 50
