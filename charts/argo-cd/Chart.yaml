apiVersion: v2
name: argo-cd
description: Argo CD, with controller sharding that leaves no cluster behind and no value ignored in silence
type: application
version: 1.0.0
appVersion: v3.6.7
kubeVersion: ">=1.28.0-0"
keywords:
  - argocd
  - argoproj
  - gitops
