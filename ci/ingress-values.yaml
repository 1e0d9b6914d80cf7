# An ingress controller ends TLS, with a certificate from cert-manager; gRPC and the webhook have Ingresses of their own.
global:
  domain: cd.example.com
configs:
  params:
    server.insecure: true
server:
  ingress:
    enabled: true
    ingressClassName: nginx
    tls: true
  ingressGrpc:
    enabled: true
    ingressClassName: nginx
    tls: true
    annotations:
      nginx.ingress.kubernetes.io/backend-protocol: GRPC
  certificate:
    enabled: true
    additionalHosts: [argo.example.com]
    issuer: {group: cert-manager.io, kind: ClusterIssuer, name: letsencrypt}
applicationSet:
  ingress:
    enabled: true
    ingressClassName: nginx
    hostname: hooks.example.com
    tls: true
  certificate:
    enabled: true
    domain: hooks.example.com
    issuer: {group: cert-manager.io, kind: ClusterIssuer, name: letsencrypt}
