# An Application Load Balancer ends TLS, and sends gRPC to a target group of its own.
global:
  domain: cd.example.com
configs:
  params:
    server.insecure: true
server:
  ingress:
    enabled: true
    controller: aws
    ingressClassName: alb
    annotations:
      alb.ingress.kubernetes.io/scheme: internal
      alb.ingress.kubernetes.io/target-type: ip
    aws:
      serviceType: ClusterIP
