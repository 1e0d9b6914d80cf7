strict: true
global:
  domain: argocd.example.org
configs:
  params:
    controller.status.processors: 50
# A dry run that sees no cluster would leave the policy out, and so differ from the release.
controller:
  podManagementPolicy: Parallel
