# Objects that the first install creates and then leaves to the user.
bootstrap:
  objects:
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata:
        name: platform
      spec:
        sourceRepos: [https://git.example.com/platform.git]
        destinations: [{name: in-cluster, namespace: "*"}]
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        name: root
        finalizers: [resources-finalizer.argocd.argoproj.io]
      spec:
        project: platform
        source: {repoURL: "https://git.example.com/platform.git", path: apps}
        destination: {name: in-cluster, namespace: argocd}
    - apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      metadata:
        name: teams
      spec:
        goTemplate: true
        generators:
          - git: {repoURL: "https://git.example.com/platform.git", revision: HEAD, directories: [{path: teams/*}]}
        template:
          metadata:
            name: "{{ .path.basename }}"
          spec:
            project: platform
            source: {repoURL: "https://git.example.com/platform.git", path: "{{ .path.path }}"}
            destination: {name: in-cluster, namespace: "{{ .path.basename }}"}
