#!/bin/bash
# Saves in the Secret $1, as a merge patch, the entries of argocd-secret that Helm did not put there.
# The image has no kubectl, so Helm reads and writes, as the release $2, which it then removes again.
set -euo pipefail
backup=$1 release=$2
trap 'echo "argocd-secret could not be backed up, so nothing was changed."
  echo "To go on without, pass --no-hooks or set secretBackup.enabled to false."' ERR

mkdir -p /tmp/chart/templates
echo '{apiVersion: v2, name: backup, version: 1.0.0}' >/tmp/chart/Chart.yaml
cat >/tmp/chart/templates/backup.yaml <<'EOF'
{{- $live := lookup "v1" "Secret" .Release.Namespace "argocd-secret" }}
{{- $entries := $live.data | default dict }}
{{- range dig "metadata" "managedFields" list $live }}
  {{- if or (contains "helm" .manager) (contains "f:helm.sh/chart" (toJson .fieldsV1)) }}
    {{- range dig "fieldsV1" "f:data" dict . | keys }}{{ $_ := unset $entries (trimPrefix "f:" .) }}{{ end }}
  {{- end }}
{{- end }}
{{- /* If it has been emptied already, the earlier backup is all that is left. */}}
{{- if $entries }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Values.name }}
  annotations: {helm.sh/resource-policy: keep}
  ownerReferences: [{apiVersion: v1, kind: Secret, name: argocd-secret, uid: "{{ $live.metadata.uid }}"}]
data:
  patch: {{ dict "data" $entries | toJson | b64enc }}
{{- end }}
EOF

helm uninstall "$release" --ignore-not-found >/dev/null
helm install "$release" /tmp/chart --set-string "name=$backup" --disable-openapi-validation >/dev/null
helm uninstall "$release" >/dev/null
