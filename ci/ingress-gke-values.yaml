# Google's load balancer, with a managed certificate.
global:
  domain: cd.example.com
configs:
  params:
    server.insecure: true
server:
  ingress:
    enabled: true
    controller: gke
    ingressClassName: gce
    gke:
      backendConfig:
        healthCheck: {type: HTTP, requestPath: /healthz, port: 8080}
      frontendConfig:
        redirectToHttps: {enabled: true}
      managedCertificate:
        extraDomains: [argo.example.com]
