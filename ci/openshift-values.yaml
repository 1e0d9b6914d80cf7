# OpenShift picks the user IDs, and its router passes TLS through.
global:
  domain: cd.example.com
openshift:
  enabled: true
server:
  route:
    enabled: true
