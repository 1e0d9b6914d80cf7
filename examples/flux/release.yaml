apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: argocd
spec:
  # Without it, Flux calls the release argocd-argocd, and the names of the objects follow.
  releaseName: argocd
  targetNamespace: argocd
  chart:
    spec:
      chart: charts/argo-cd
      sourceRef: {kind: GitRepository, name: platform}
  valuesFrom:
    - {kind: ConfigMap, name: argocd-values}
    - {kind: Secret, name: argocd-secret-values, optional: true}
  interval: 10m
  timeout: 10m
  install:
    createNamespace: true
  upgrade:
    remediation:
      remediateLastFailure: true
  driftDetection:
    mode: enabled
    ignore:
      # The admin may change a password that the values have set. Flux would take the change for drift.
      - target: {kind: Secret, name: argocd-secret}
        paths: [/data/admin.password, /data/admin.passwordMtime]
