configs:
  params:
    server.insecure: true
server:
  service:
    annotations:
      cloud.google.com/backend-config: '{"ports": {"http": "argocd-server"}}'
  ingress:
    enabled: true
    hosts: [cd.example.com]
    annotations:
      networking.gke.io/managed-certificates: argocd-server
      networking.gke.io/v1beta1.FrontendConfig: argocd-server
  GKEbackendConfig:
    enabled: true
    spec:
      healthCheck: {requestPath: /healthz}
  GKEfrontendConfig:
    enabled: true
    spec:
      redirectToHttps: {enabled: true}
  GKEmanagedCertificate:
    enabled: true
    domains: [cd.example.com, cd.example.org]
