# A Gateway ends TLS, and reaches the server over HTTP and, for gRPC, over HTTP/2 without TLS.
global:
  domain: cd.example.com
configs:
  params:
    server.insecure: true
server:
  service:
    servicePortHttp2: 8080
  httproute:
    enabled: true
    parentRefs: [{name: public, namespace: gateways}]
    hostnames: [cd.example.com]
  grpcroute:
    enabled: true
    parentRefs: [{name: public, namespace: gateways}]
    hostnames: [grpc.cd.example.com]
applicationSet:
  httproute:
    enabled: true
    parentRefs: [{name: public, namespace: gateways}]
    hostnames: [hooks.example.com]
