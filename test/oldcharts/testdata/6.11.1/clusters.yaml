global: {domain: cd.example.com}
configs:
  clusterCredentials:
    - {name: europe, server: "https://europe.example.com", project: shop, config: {bearerToken: token-word}}
server:
  ingress: {enabled: true, controller: aws, tls: true, extraHosts: [{name: cd.example.org, path: /}]}
