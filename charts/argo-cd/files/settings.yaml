# What Argo CD reads from its ConfigMaps, beyond files/wiring.json.

# Keys of argocd-cmd-params-cm that reach their process as a file or a flag.
unwiredParams:
  - applicationsetcontroller.profile.enabled
  - controller.profile.enabled
  - reposerver.profile.enabled
  - server.metrics.listen.address
  - server.profile.enabled

# The first entry whose `keys` match a parameter gives the `pattern` of its value. Argo CD ignores a value that does not
# match, except where it is `fatal`: there it exits, or runs with no workers.
paramTypes:
  - keys: 'processors(\.count)?$'
    pattern: '0*[1-9]\d{0,8}'
    wanted: a whole number of 1 or more
    fatal: true
  - keys: 'log\.level$'
    pattern: '(?i)trace|debug|info|warn(ing)?|error|fatal|panic'
    wanted: debug, info, warn or error
    fatal: true
  - keys: 'log\.format$'
    pattern: '(?i)text|json'
    wanted: text or json
    fatal: true
  - keys: '^applicationsetcontroller\.policy$'
    pattern: sync|create-only|create-update|create-delete
    wanted: sync, create-only, create-update or create-delete
    fatal: true
  - keys: '^redis\.compression$'
    pattern: gzip|none
    wanted: gzip or none
    fatal: true
  - keys: '\.(enabled|debug|dryrun|plaintext|insecure|strict\.tls|persist|server\.side|processing|continue|symlinks|directories|generate\.paths|allowed)$|\.(enable|disable)\.'
    pattern: '(?i)true|false'
    wanted: true or false
  - keys: '(expiration|\.timeout|keepalive|interval|requeue\.after|error\.grace\.period\.seconds)$'
    pattern: &duration '0|((\d+\.?\d*|\.\d+)([nuµm]?s|[mh]))+|\d+d'
    wanted: a time with its unit, such as 30s or 1h
  - keys: 'webhook\.(parallelism\.limit|refresh\.workers)$'
    pattern: '[1-9]\d{0,2}|1000'
    wanted: a whole number from 1 to 1000
  - keys: '(reconciliations\.max|(bucket|cache)\.size|base\.backoff)$'
    pattern: '[1-9]\d*'
    wanted: a whole number of 1 or more
  - keys: 'sample\.ratio$'
    pattern: '0?\.\d+|0|1(\.0*)?'
    wanted: a number from 0 to 1
  - keys: '(qps|wq\.backoff\.factor)$'
    pattern: '\d+(\.\d+)?'
    wanted: a number
  - keys: '(seconds|limit|count|burst|connections|factor|\.ns|retry\.max|maxnumber|grpc\.max\.size|^redis\.db)$'
    pattern: '\d+'
    wanted: a whole number, with no unit

# The same for argocd-cm.
cmTypes:
  - keys: '^timeout\.|^users\.session\.duration$'
    pattern: *duration
    wanted: a time with its unit, such as 180s
  - keys: '^(admin|exec|statusbadge|users\.anonymous|application\.sync\.impersonation)\.enabled$'
    pattern: '(?i)true|false'
    wanted: true or false

# Keys of argocd-cm whose misspellings, or places in another map, get a warning. Any other key is free.
cmKeys: [
  additionalUrls, admin.enabled, application.instanceLabelKey, application.resourceTrackingMethod, dex.config,
  exec.enabled, exec.shells, extension.config, helm.valuesFileSchemes, kustomize.buildOptions, oidc.config,
  resource.compareoptions, resource.customizations, resource.exclusions, resource.inclusions, resource.respectRBAC,
  statusbadge.enabled, timeout.hard.reconciliation, timeout.reconciliation, timeout.reconciliation.jitter,
  ui.bannercontent, url, users.anonymous.enabled, users.session.duration,
]
rbacKeys: [policy.csv, policy.default, policy.matchMode, scopes]

removedFromCm:
  repositories: configs.repositories
  helm.repositories: configs.repositories
  repository.credentials: configs.credentialTemplates
  configManagementPlugins: configs.cmp.plugins, with a sidecar in repoServer.extraContainers
