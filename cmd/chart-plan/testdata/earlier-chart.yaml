---
# A release of a chart that made this controller whatever applicationSet.enabled said.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: argocd-applicationset-controller
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: argocd-applicationset-controller
  namespace: argocd
spec:
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: argocd-applicationset-controller
      app.kubernetes.io/instance: argocd
  template:
    metadata:
      labels: *labels
    spec:
      serviceAccountName: argocd-applicationset-controller
      containers:
        - name: applicationset-controller
          image: quay.io/argoproj/argocd:v3.4.4
