strict: true
closeDefaultProject: true

teamDefaults:
  impersonate: true
  admins: ["example:{team}-leads"]
  deployers: ["example:{team}"]
  repositories: ["https://git.example.com/{team}/*"]
  namespaces: ["{team}"]
teams:
  shop: {}
  blog: {}

# The controller watches the cluster with its own account, and writes with those of the teams.
controller:
  clusterRoleRules:
    enabled: true
    rules:
      - {apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}

# The server reads logs and objects, runs actions and deletes with the teams' accounts too.
server:
  clusterRoleRules:
    enabled: true
    rules:
      - {apiGroups: [""], resources: [events], verbs: [list]}
