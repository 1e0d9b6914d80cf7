#!/bin/bash
# Creates the objects in /input that the record does not list yet, and then lists them there.
# The image has no kubectl. It has Helm, which creates whatever is in a chart's crds/ if absent, and never owns it.
set -euo pipefail
config_map=$1 record=$2 release=$3
export HELM_DRIVER=configmap

cd /input
listed=$(printf '%s\n' *.yaml)
if [[ $listed == "${RECORDED:=}" ]]; then
  echo "Nothing is new."
  exit
fi

mkdir -p /tmp/chart/{crds,templates}
for file in *.yaml; do
  if ! grep -qxF "$file" <<<"$RECORDED"; then
    echo "Creating ${file%.yaml}, unless it exists."
    cp "$file" /tmp/chart/crds/
  fi
done
echo '{apiVersion: v2, name: bootstrap, version: 1.0.0}' >/tmp/chart/Chart.yaml
# Its owner takes the record along when the release is uninstalled.
cat >/tmp/chart/templates/record.yaml <<EOF
apiVersion: v1
kind: ConfigMap
metadata:
  name: "$record"
  annotations: {helm.sh/resource-policy: keep}
  ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: "$config_map", uid: "{{ (lookup "v1" "ConfigMap" .Release.Namespace "$config_map").metadata.uid }}"}
data: {objects: "${listed//$'\n'/\\n}"}
EOF

# Helm 4 would otherwise apply over what exists, and watch it.
flags=(--server-side=false --wait=legacy)
if [[ $(helm version --short) == v3* ]]; then flags=(); fi
helm uninstall "$release" --ignore-not-found >/dev/null
helm install "$release" /tmp/chart --disable-openapi-validation "${flags[@]}" 2>&1 >/dev/null | tee /tmp/messages
helm uninstall "$release" >/dev/null

if grep -q 'unknown field' /tmp/messages; then
  echo "bootstrap.objects: Kubernetes dropped those fields. Correct them in the values, and in the objects, which now exist."
  exit 3
fi
