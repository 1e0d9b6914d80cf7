# The words that Argo CD knows in an RBAC policy and in a local account. `make test-parsers` holds them to its source.
resources: [
  accounts, applications, applicationsets, certificates, clusters, exec, extensions, gpgkeys, logs, projects,
  repositories, write-repositories,
]
actions: [action, create, delete, get, invoke, override, rollback, sync, update]
roles: ["role:admin", "role:readonly"]
capabilities: [apiKey, login]
