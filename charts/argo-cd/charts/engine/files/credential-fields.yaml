# The fields of a cluster's `config`, in the order in which Argo CD writes them.
# `make test-parsers` holds that to its source.
clusterConfig: [
  username, password, bearerToken, tlsClientConfig, awsAuthConfig, execProviderConfig, disableCompression, proxyUrl,
]
# Those of them that are maps.
clusterConfigMaps:
  tlsClientConfig: [insecure, serverName, certData, keyData, caData]
  awsAuthConfig: [clusterName, roleARN, profile]
  execProviderConfig: [command, args, env, apiVersion, installHint, provideClusterInfo, config]
# The fields of a cluster or a repository that let someone in.
secret: [
  azureServicePrincipalClientSecret, bearerToken, gcpServiceAccountKey, githubAppPrivateKey, keyData, password,
  sshPrivateKey, tlsClientCertKey,
]
