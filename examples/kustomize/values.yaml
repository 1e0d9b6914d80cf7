strict: true
global:
  domain: argocd.example.org
configs:
  params:
    controller.status.processors: 50
# Helm only renders here, so it stores no release and runs no hook.
storedByHelm: false
tests:
  enabled: false
