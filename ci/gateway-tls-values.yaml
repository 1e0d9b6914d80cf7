# The release adds its own listener to a shared Gateway, which speaks TLS to the server.
global:
  domain: cd.example.com
server:
  listenerset:
    enabled: true
    parentRef: {name: public, namespace: gateways}
    listeners:
      - name: https
        hostname: cd.example.com
        port: 443
        protocol: HTTPS
        tls:
          certificateRefs: [{name: argocd-server-tls}]
  httproute:
    enabled: true
    parentRefs: [{kind: ListenerSet, name: argocd-server}]
    hostnames: [cd.example.com]
  backendTLSPolicy:
    enabled: true
    targetRefs: [{group: "", kind: Service, name: argocd-server}]
    validation: {hostname: cd.example.com, wellKnownCACertificates: System}
  certificate:
    enabled: true
    issuer: {group: cert-manager.io, kind: ClusterIssuer, name: letsencrypt}
