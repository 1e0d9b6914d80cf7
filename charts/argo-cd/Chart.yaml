apiVersion: v2
name: argo-cd
description: Argo CD, with controller sharding that leaves no cluster behind and no value ignored in silence
type: application
version: 1.1.0
appVersion: v3.6.7
kubeVersion: ">=1.28.0-0"
keywords:
  - argocd
  - argoproj
  - gitops
annotations:
  artifacthub.io/category: integration-delivery
  artifacthub.io/changes: |
    - {kind: fixed, description: Removing the last entry of configs.secret no longer loses the logins}
    - {kind: fixed, description: "Placeholders such as ${TOKEN} reach the tool that fills them in"}
    - {kind: fixed, description: Redis HA upgrades and rolls back across RDB formats}
    - {kind: security, description: "NetworkPolicies give ports by number, and the Redis exporter has no /scrape"}
    - {kind: changed, description: The dynamic controller starts new pods first and hands shards over in seconds}
    - {kind: changed, description: Manifests are block YAML}
    - {kind: added, description: "Accounts, plugin sidecars, ExternalSecrets, backups and TLS to Redis"}
    - {kind: added, description: "chart-plan, upgradeCheck, podManagementPolicy and the keys of the community chart 10.20"}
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
