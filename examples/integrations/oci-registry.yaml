configs:
  repositories:
    # For `repoURL: registry.example.org/charts` with `chart: shop`. This address has no scheme.
    charts:
      type: helm
      name: charts
      enableOCI: true
      url: registry.example.org/charts
      username: argocd
      password: ${REGISTRY_TOKEN}
  credentialTemplates:
    # For `repoURL: oci://registry.example.org/manifests/shop` with `path: .`.
    manifests:
      type: oci
      url: oci://registry.example.org/manifests
      username: argocd
      password: ${REGISTRY_TOKEN}
