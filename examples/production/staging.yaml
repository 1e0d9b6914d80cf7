global:
  domain: argocd.staging.example.org

bootstrap:
  objects:
    experiments:
      apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {name: experiments}
      spec:
        sourceRepos: ["*"]
        destinations: [{name: in-cluster, namespace: "experiment-*"}]

backup:
  keep: 2
