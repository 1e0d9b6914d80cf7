apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: flux-system
resources:
  - repository.yaml
  - release.yaml
configMapGenerator:
  - name: argocd-values
    files: [values.yaml]
    options:
      # The name stays the same, and the label makes Flux upgrade as soon as the values change.
      disableNameSuffixHash: true
      labels:
        reconcile.fluxcd.io/watch: Enabled
