apiVersion: v2
name: argo-cd
description: Argo CD, with controller sharding that leaves no cluster behind and no value ignored in silence
type: application
version: 2.0.0
appVersion: v3.6.7
kubeVersion: ">=1.28.0-0"
# Kept in the tree, so no install needs `helm dependency`.
dependencies:
  - name: engine
    version: 0.0.0
    # Helm takes the top-level key of this name, here and in a parent chart. Users may have an `engine` of their own.
    alias: argo-cd-engine
keywords:
  - argocd
  - argoproj
  - gitops
annotations:
  artifacthub.io/category: integration-delivery
  artifacthub.io/changes: |
    - {kind: added, description: "Teams from values, each with a project, roles and limits"}
    - {kind: added, description: A Helm plugin that plans a change and diagnoses a release}
    - {kind: added, description: Checks of Argo CD's own flags and settings}
    - {kind: fixed, description: "What users store through Argo CD survives upgrades, rollbacks and a reinstall"}
    - {kind: fixed, description: Tokens and cache invalidations no longer make Helm 4 refuse an upgrade}
    - {kind: security, description: "The repo-server requires a client certificate, and the Sentinels a password"}
    - {kind: changed, description: An upgrade tries each new image first}
    - {kind: changed, description: New StatefulSets have the policy Parallel}
    - {kind: removed, description: The secretBackup hook and configs.keepAddedEntries}
  artifacthub.io/crds: |
    - kind: Application
      version: v1alpha1
      name: applications.argoproj.io
      displayName: Application
      description: Manifests from a source, kept in sync with a cluster
    - kind: ApplicationSet
      version: v1alpha1
      name: applicationsets.argoproj.io
      displayName: ApplicationSet
      description: Applications made from a template
    - kind: AppProject
      version: v1alpha1
      name: appprojects.argoproj.io
      displayName: AppProject
      description: The sources, destinations and kinds that a group of Applications may use
  artifacthub.io/links: |
    - {name: Argo CD, url: "https://github.com/argoproj/argo-cd"}
