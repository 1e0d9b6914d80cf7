# What is known of Argo CD's settings beyond the generated files/rules.json and files/wiring.json.

# Keys of argocd-cmd-params-cm that reach their process as a file or a flag.
unwiredParams:
  - applicationsetcontroller.profile.enabled
  - controller.profile.enabled
  - reposerver.profile.enabled
  - server.metrics.listen.address
  - server.profile.enabled

# What happens if an entry cannot be parsed. The first row whose `keys` match counts, and with none the entry is ignored.
# `exits` names the component that does so, which is an error. But a text with none of the row's `signs` is no attempt at
# that setting. It may stand in for what another tool puts there, so it gets a warning.
effects:
  argocd-cm:
    - keys: '^resource\.(inclusions|exclusions|selectors)$'
      exits: controller
      signs: '(?im)group|kind|cluster|selector|[\[*/]|^\s*- '
    - keys: '^resource\.(compareoptions|customizations)$'
      exits: controller
      signs: '(?im)ignore|health|actions|knownType|[\[*/]|^\s*- '
    - keys: '^resource\.(ignoreResourceUpdatesEnabled|manifest\.compression\.enabled)$'
      exits: controller
    - keys: '^resource\.customizations\.(ignoreDifferences|ignoreResourceUpdates|knownTypeFields|useOpenLibs)\.'
      exits: controller
    - keys: '^(dex|oidc)\.config$'
      effect: so single sign-on will fail
    - keys: '^extension\.config'
      effect: so no extension is served
    - keys: '^(globalProjects|server\.rbac\..*|application\.sync\.require.*|server\.maxPodLogsToRender|.*\.links)$'
      effect: so the requests that need it fail
  argocd-rbac-cm:
    - keys: '^scopes$'
      exits: server
      signs: '(?i)group|email|role|name|sub|profile|openid|[\[,:]'
  argocd-notifications-cm:
    - keys: ''
      effect: so no notification at all is sent

# The actions that the server asks the policy about, by resource.
actionsOf:
  accounts: [get, create, update]
  applications: [get, create, update, delete, sync, rollback, override, action]
  applicationsets: &allFour [get, create, update, delete]
  certificates: *allFour
  clusters: *allFour
  exec: [create]
  extensions: [invoke]
  gpgkeys: [get, create, delete]
  logs: [get]
  projects: *allFour
  repositories: *allFour
  write-repositories: *allFour

# Annotations, as "name: value" in lower case, that have a proxy or its health check speak TLS to the server. The backend
# protocols of nginx and the ALB are not here, since _server-tls.tpl knows those proxies by their class.
asksForTLS:
  - '(healthcheck-protocol|health-probe_protocol|healthcheck\.type): (https|ssl|http2)$'
  - '(aws-load-balancer-|appgw\.ingress\.kubernetes\.io/|haproxy-ingress\.github\.io/)backend-protocol: (https|ssl|h[12]-ssl)$'
  - '(service\.serversscheme|konghq\.com/protocol): (https|grpcs)$'
  - '(/server-ssl|/secure-backends): true$'
  - '/app-protocols: .*"(https|http2)" *[,}]'

# How the JSON of one object names another of the given kind, other than by its kind and name side by side.
referencesTo:
  ConfigMap: '"configMap(KeyRef|Ref)?":\{[^{}]*"name":"NAME"'
  Secret: '"secretName":"NAME"|"secret(KeyRef|Ref)":\{[^{}]*"name":"NAME"'
  Service: '"(serviceName":|service":\{"name":)"NAME"|"NAME(\.[-.\w]+)?:\d+"|//NAME[.:]'
  ServiceAccount: '"serviceAccountName":"NAME"'

removedFromCm:
  configManagementPlugins: Use configs.cmp.plugins, with a sidecar in repoServer.extraContainers
  helm.repositories: Use configs.repositories
  repositories: Use configs.repositories
  repository.credentials: Use configs.credentialTemplates
  server.rbac.log.enforce.enable: Remove it. Since Argo CD 3.0, reading logs always needs the right `logs, get`

# Identity providers at which anyone can have an account, by the type of Dex's connector. A connector is open to all of
# them unless one of `limits` is set, or its `host` field has another value than one of `public`.
publicConnectors:
  bitbucket-cloud: {name: Bitbucket, limits: [teams]}
  gitea: {name: gitea.com, limits: [orgs], host: baseURL, public: ["", "https://gitea.com"]}
  github: {name: GitHub, limits: [orgs, org], host: hostName, public: [""]}
  gitlab: {name: GitLab, limits: [groups], host: baseURL, public: ["", "https://gitlab.com"]}
  google: {name: Google, limits: [hostedDomains, groups]}
  linkedin: {name: LinkedIn, limits: []}
  microsoft: {name: Microsoft, limits: [groups], host: tenant, public: ["", common, consumers, organizations]}
publicIssuers:
  https://accounts.google.com: Google
  https://gitlab.com: GitLab
