apiVersion: v1
kind: ConfigMap
metadata:
  name: hello
data:
  greeting: Synced from git by Argo CD
