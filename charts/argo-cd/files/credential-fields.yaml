# The fields that Argo CD reads from a repository's Secret, and from a cluster's `config`.
repository: [
  azureActiveDirectoryEndpoint, azureServicePrincipalClientID, azureServicePrincipalClientId,
  azureServicePrincipalClientSecret, azureServicePrincipalTenantID, azureServicePrincipalTenantId, bearerToken, depth,
  enableLfs, enableOCI, forceHttpBasicAuth, gcpServiceAccountKey, githubAppEnterpriseBaseUrl, githubAppID,
  githubAppInstallationID, githubAppPrivateKey, insecure, insecureIgnoreHostKey, insecureOCIForceHttp, name, noProxy,
  password, project, proxy, sshPrivateKey, tlsClientCertData, tlsClientCertKey, type, url, useAzureWorkloadIdentity,
  username, webhookManifestCacheWarmDisabled,
]
# In the order in which Argo CD writes them. `make test-parsers` holds that to its source.
clusterConfig: [
  username, password, bearerToken, tlsClientConfig, awsAuthConfig, execProviderConfig, disableCompression, proxyUrl,
]
# Those of them that are maps.
clusterConfigMaps:
  tlsClientConfig: [insecure, serverName, certData, keyData, caData]
  awsAuthConfig: [clusterName, roleARN, profile]
  execProviderConfig: [command, args, env, apiVersion, installHint, provideClusterInfo, config]
# The fields of either that let someone in.
secret: [
  azureServicePrincipalClientSecret, bearerToken, gcpServiceAccountKey, githubAppPrivateKey, keyData, password,
  sshPrivateKey, tlsClientCertKey,
]
