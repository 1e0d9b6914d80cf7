# The fields that Argo CD reads from a repository's Secret, and from a cluster's `config`.
repository: [
  azureActiveDirectoryEndpoint, azureServicePrincipalClientID, azureServicePrincipalClientId,
  azureServicePrincipalClientSecret, azureServicePrincipalTenantID, azureServicePrincipalTenantId, bearerToken, depth,
  enableLfs, enableOCI, forceHttpBasicAuth, gcpServiceAccountKey, githubAppEnterpriseBaseUrl, githubAppID,
  githubAppInstallationID, githubAppPrivateKey, insecure, insecureIgnoreHostKey, insecureOCIForceHttp, name, noProxy,
  password, project, proxy, sshPrivateKey, tlsClientCertData, tlsClientCertKey, type, url, useAzureWorkloadIdentity,
  username, webhookManifestCacheWarmDisabled,
]
clusterConfig: [
  awsAuthConfig, bearerToken, disableCompression, execProviderConfig, password, proxyUrl, tlsClientConfig, username,
]
# Those of them that are maps.
clusterConfigMaps:
  awsAuthConfig: [clusterName, profile, roleARN]
  execProviderConfig: [apiVersion, args, command, config, env, installHint, provideClusterInfo]
  tlsClientConfig: [caData, certData, insecure, keyData, serverName]
