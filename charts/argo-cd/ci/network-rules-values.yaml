# Default-deny, with own rules for who reaches the server and where the repo-server may go.
crds:
  keep: false
global:
  networkPolicy:
    create: true
    defaultDenyIngress: true
server:
  networkPolicy:
    ingress:
      - from:
          - namespaceSelector:
              matchLabels:
                kubernetes.io/metadata.name: ingress-nginx
repoServer:
  networkPolicy:
    egress:
      - ports:
          - port: 443
          - port: 22
