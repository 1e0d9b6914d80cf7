# Chart 7 read none of these.
installCRDs: false
applicationSet:
  enabled: false
server:
  insecure: true
  config:
    admin.enabled: "false"
  rbacConfig:
    policy.default: role:admin
  ingress:
    enabled: true
    https: true
    hosts: [cd.example.com]
