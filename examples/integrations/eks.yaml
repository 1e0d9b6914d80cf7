# A cluster on EKS, reached with an IAM role and no stored credential.
configs:
  clusterCredentials:
    production:
      server: https://0123456789ABCDEF.gr7.eu-west-1.eks.amazonaws.com
      config:
        awsAuthConfig:
          clusterName: production
          roleARN: arn:aws:iam::111122223333:role/argocd-deployer
        tlsClientConfig:
          caData: ${EKS_CA} # aws eks describe-cluster --name production --query cluster.certificateAuthority.data

# These three call clusters. Their own role must be allowed to assume the one above.
controller: &withRole
  serviceAccount:
    annotations:
      eks.amazonaws.com/role-arn: arn:aws:iam::111122223333:role/argocd
server: *withRole
applicationSet: *withRole
