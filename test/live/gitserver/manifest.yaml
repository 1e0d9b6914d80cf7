# A git server for the live tests and the demo, which fill in a node and the Argo CD image. That image has git.
apiVersion: v1
kind: Service
metadata: {name: git}
spec:
  selector: {app: git}
  ports: [{port: 9418}]
---
apiVersion: v1
kind: Pod
metadata:
  name: git
  labels: {app: git}
spec:
  automountServiceAccountToken: false
  terminationGracePeriodSeconds: 1
  nodeName: NODE
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: git
      image: IMAGE
      args: [git, daemon, --export-all, --reuseaddr, --max-connections=0, --base-path=/srv]
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
      readinessProbe: {tcpSocket: {port: 9418}, periodSeconds: 2}
      volumeMounts: [{name: repositories, mountPath: /srv}]
  volumes: [{name: repositories, emptyDir: {}}]
