apiVersion: v2
name: argo-cd
description: Argo CD, with controller sharding that leaves no cluster behind and no value ignored in silence
type: application
version: 3.0.0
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
    - {kind: security, description: "A team cannot leave its namespaces or repositories through a second name or a pattern"}
    - {kind: security, description: The namespaces of teams enforce the Pod Security level baseline}
    - {kind: security, description: The plan and the doctor show a value only where its type cannot hold a credential}
    - {kind: fixed, description: "The server starts behind Envoy, on FIPS nodes and under quotas"}
    - {kind: fixed, description: The server restarts when its login settings change}
    - {kind: fixed, description: "A failed upgrade changes no team's project, and a rollback restores it"}
    - {kind: fixed, description: Redis HA upgrades in place from the community chart before 9.1}
    - {kind: added, description: helm argo-cd migrate rewrites the values of the community chart since version 5}
    - {kind: added, description: "Teams get ApplicationSets, their own repositories, quotas and subscriptions"}
    - {kind: added, description: "An account or a team gets its token in a Secret, which the chart renews"}
    - {kind: added, description: "Other clusters need no stored credential, and helm argo-cd spoke prints their rights and teams"}
    - {kind: added, description: controller.standby takes over from a lost or hung controller}
    - {kind: added, description: notifications.catalog adds the usual triggers and templates}
    - {kind: added, description: The plan names the Applications that stop and the people who lose their way in}
    - {kind: added, description: "The doctor finds the cause in clusters, single sign-on, quotas, Jobs and ApplicationSets"}
    - {kind: added, description: taskImage runs the chart's tasks in another image}
    - {kind: changed, description: "The engine is a library chart, so a release stores less"}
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
