global:
  image:
    tag: v2.9.3
configs:
  cm:
    exec.enabled: false
    ui.bannercontent: Staging
  knownHosts:
    data:
      ssh_known_hosts: |
        git.example.com ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGZvciBhIHRlc3Qgb25seSwgYW5kIG5vIGtleSEh
  knownHostsAnnotations: {owner: platform}
  tls:
    certificates:
      hidden.example.com: never in effect
  tlsCerts:
    data:
      git.example.com: a certificate
  gpgKeys:
    4AEE18F83AFDEB23: a key
  secret:
    githubSecret: webhook-word
    extra:
      dex.github.secret: client-word
    argocdServerTlsConfig:
      crt: the certificate
      key: the key
  clusterCredentials:
    # The oldest cluster.
    - name: europe
      server: https://europe.example.com
      labels: {region: eu}
      config:
        bearerToken: token-word
    - name: asia
      server: https://asia.example.com
      namespaces: shop,blog
      clusterResources: true
      config: {tlsClientConfig: {insecure: true}}
  repositories:
    shop: {url: "https://git.example.com/shop.git", username: ci, password: repository-word}

controller:
  logLevel: debug
  args:
    statusProcessors: "50"
    operationProcessors: "25"
    appResyncPeriod: "60"
    appHardResyncPeriod: "3600"
    selfHealTimeout: "30"
    repoServerTimeoutSeconds: "90"
  clusterAdminAccess: {enabled: false}

server:
  logFormat: json
  extraArgs: [--insecure]
  clusterAdminAccess: {enabled: false}
  configAnnotations: {owner: platform}
  config:
    url: https://cd.example.com
    admin.enabled: "false"
    exec.enabled: "true"
    dex.config: |
      connectors:
        - type: github
          id: github
          name: GitHub
          config: {clientID: abc, clientSecret: $dex.github.secret, orgs: [{name: example}]}
    repositories: |
      - url: https://git.example.com/blog.git
      - {url: registry.example.com/charts, type: helm, name: charts, enableOci: true}
  rbacConfig:
    policy.default: ""
    scopes: "[groups, email]"
    policy.csv: |
      p, role:dev, applications, get, */*, allow
      p, role:dev, applications, delete, shop/*, allow
      g, example:dev, role:dev
      g, example:ops, role:admin
  ingress:
    enabled: true
    ingressClassName: nginx
    hosts:
      - &host cd.example.com
      - cd.example.org
    tls:
      - secretName: cd-tls
        hosts: [*host, cd.example.org]
  ingressGrpc:
    enabled: true
    https: true
    hosts: [grpc.example.com]
    tls: [{secretName: grpc-tls, hosts: [grpc.example.com]}]

repoServer:
  logLevel: warn

applicationSet:
  logLevel: error
  args: {policy: create-only, dryRun: true}
  webhook:
    ingress:
      enabled: true
      hosts: [hooks.example.com, hooks.example.org]
      paths: [/api/webhook, /other]
  certificate:
    enabled: true
    domain: hooks.example.com
    secretName: argocd-applicationset-controller-tls
    issuer: {kind: ClusterIssuer, name: internal}
