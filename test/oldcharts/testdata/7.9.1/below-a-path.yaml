global:
  domain: tools.example.com
configs:
  params:
    server.rootpath: /argocd
