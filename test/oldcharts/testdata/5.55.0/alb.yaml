server:
  ingress:
    enabled: true
    https: true
    annotations:
      kubernetes.io/ingress.class: alb
      alb.ingress.kubernetes.io/backend-protocol: HTTPS
    hosts: [cd.example.com, cd.example.org]
    paths: [/api, /]
    extraPaths:
      - path: /*
        pathType: ImplementationSpecific
        backend: {service: {name: ssl-redirect, port: {name: use-annotation}}}
  ingressGrpc:
    enabled: true
    isAWSALB: true
    hosts: [cd.example.com]
    awsALB:
      serviceType: ClusterIP
