# What every environment shares. Each of the other files is laid over this one.
strict: true

configs:
  cm:
    dex.config:
      connectors:
        - type: github
          id: github
          name: GitHub
          config:
            clientID: $sso:clientID
            clientSecret: $sso:clientSecret
            orgs: [{name: example}]
  rbac:
    policy.csv: |
      g, example:platform, role:admin
      p, role:deployer, applications, sync, */*, allow
      g, role:deployer, role:readonly
  accounts:
    ci:
      roles: [role:deployer]
      token: {secretName: argocd-ci, namespace: ci}
  credentialTemplates:
    platform:
      url: https://git.example.org/platform
      username: argocd
      externalSecret:
        secretStoreRef: {kind: ClusterSecretStore, name: vault}
        data:
          password: {key: argocd/git, property: token}
  cmp:
    plugins:
      stamp:
        discover: {fileName: "*.stamp"}
        generate:
          command: [sh, -c, 'sed "s/@APPLICATION@/$ARGOCD_APP_NAME/g" *.stamp']
    sidecars:
      stamp:
        resources:
          requests: {cpu: 10m, memory: 64Mi}
  secret:
    keep: true

# Maps by name, so that an environment adds to them.
teamDefaults:
  admins: ["example:{team}-leads"]
  deployers: ["example:{team}"]
  viewers: [example:support]
  repositories: ["https://git.example.org/{team}/*"]
  namespaces: ["{team}"]
  applicationNamespace: "{team}-apps"
  allow: [applicationSets, repositories]
  token: {secretName: "argocd-{team}", namespace: ci}
  notify:
    on-sync-failed: {slack: "{team}-deploys"}
    on-health-degraded: {slack: "{team}-deploys"}
  policy:
    - g, example:on-call, role:team:{team}:deployer
teams:
  shop: {}
  blog: {}

bootstrap:
  objects:
    platform:
      apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {name: platform}
      spec:
        sourceRepos: ["https://git.example.org/platform/*"]
        destinations: [{name: "*", namespace: "*"}]

controller:
  podManagementPolicy: Parallel

redis:
  resources:
    requests: {cpu: 50m, memory: 64Mi}

server:
  ingress:
    enabled: true
    ingressClassName: nginx
    tls: true
    annotations:
      nginx.ingress.kubernetes.io/backend-protocol: HTTPS

notifications:
  catalog: true
  secret:
    create: false
  notifiers:
    service.slack:
      token: $slack-token
    service.webhook.chat:
      url: $chat-url
  templates:
    template.synced:
      webhook:
        chat:
          method: POST
          body: '{"text": "{{ .app.metadata.name }} is synced"}'
  triggers:
    trigger.on-synced:
      - when: app.status.operationState != nil and app.status.operationState.phase == 'Succeeded'
        oncePer: app.status.operationState.syncResult.revision
        send: [synced]
  subscriptions:
    - recipients: [chat]
      triggers: [on-synced]

backup:
  enabled: true
  existingClaim: argocd-backups
