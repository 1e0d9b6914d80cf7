# Maps by name where Kubernetes has lists.
crds:
  keep: false
repoServer:
  env:
    GOMEMLIMIT:
      value: 2GiB
  volumes:
    cache:
      emptyDir: {}
  volumeMounts:
    cache:
      mountPath: /cache
