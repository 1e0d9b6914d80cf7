#!/bin/bash
# Installs the chart with three controller shards and syncs an Application. `make demo` runs this inside the local cluster.
set -euo pipefail
cd "$(dirname "$0")"
: "${E2E_LOCAL_CLUSTER:?run this through make demo}"
git_server=../../test/live/gitserver

echo "==> Installing the chart, with dynamic cluster distribution"
helm upgrade --install argocd ../../charts/argo-cd --namespace argocd --create-namespace --values values.yaml --hide-notes
kubectl config set-context --current --namespace argocd >/dev/null
for deployment in $(kubectl get deployments --output name); do
  kubectl rollout status "$deployment" --timeout 5m
done

echo "==> Starting a git server and committing a manifest"
image=$(kubectl get deployment argocd-server --output 'jsonpath={.spec.template.spec.containers[0].image}')
sed "s|IMAGE|$image|; s|NODE|node1|" "$git_server/manifest.yaml" | kubectl apply --filename -
kubectl wait pod/git --for condition=Ready --timeout 5m
tar -c hello | kubectl exec --stdin git -- sh -c "$(cat "$git_server/commit.sh")" commit

echo "==> Syncing an Application from it"
kubectl apply --filename application.yaml
kubectl wait application/hello --for 'jsonpath={.status.sync.status}=Synced' --timeout 5m
kubectl wait application/hello --for 'jsonpath={.status.health.status}=Healthy' --timeout 5m
kubectl get pods --output wide
kubectl get applications

cat <<END

Argo CD is running in the namespace argocd. The cluster has a network of its own, which a shell can enter:

  make cluster-shell CLUSTER=$E2E_LOCAL_CLUSTER
    kubectl get configmap argocd-app-controller-shard-cm -o yaml     # which pod has which shard
    kubectl exec deploy/argocd-server -- argocd --core app list

Stop it with:

  make cluster-down CLUSTER=$E2E_LOCAL_CLUSTER
END
