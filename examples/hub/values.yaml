strict: true
closeDefaultProject: true

configs:
  clusterCredentials:
    # It trusts the hub's tokens, so no credential is stored. Argo CD may work only in the teams' namespaces.
    europe:
      server: https://europe.example.com
      labels: {environment: production}
      serviceAccountToken: {enabled: true}
      spoke: {namespaced: true}
      config:
        tlsClientConfig:
          caData: ${EUROPE_CA}
    # It cannot trust the hub, so Argo CD has the token of an account there.
    lab:
      server: https://lab.example.com
      labels: {environment: staging}
      spoke: {enabled: true}
      config:
        bearerToken: ${LAB_TOKEN}
        tlsClientConfig:
          caData: ${LAB_CA}

teamDefaults:
  admins: ["example:{team}-leads"]
  deployers: ["example:{team}"]
  repositories: ["https://git.example.com/{team}/*"]
  namespaces: ["{team}"]
  impersonate: true
  quota: {pods: 50}
teams:
  shop:
    clusters: [lab]
    clusterSelector: {environment: production}
  search:
    clusterSelector: {environment: staging}

controller:
  dynamicClusterDistribution: true
  standby: 1
