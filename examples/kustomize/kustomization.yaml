apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
helmGlobals:
  chartHome: ../../charts
helmCharts:
  - name: argo-cd
    releaseName: argocd
    namespace: argocd
    kubeVersion: "1.34"
    valuesFile: values.yaml
