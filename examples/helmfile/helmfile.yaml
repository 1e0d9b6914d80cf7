releases:
  - name: argocd
    namespace: argocd
    chart: ../../charts/argo-cd
    wait: true
    values:
      - values.yaml
