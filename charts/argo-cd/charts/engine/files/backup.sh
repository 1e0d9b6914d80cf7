#!/bin/bash
# Exports Argo CD's data into the directory $1, and keeps the newest $2 files. $3 is Argo CD's namespace, $4 the name of
# its notifications Secret, and other arguments go to the export.
set -euo pipefail
directory=$1 keep=$2 namespace=$3 notifications=$4
shift 4
umask 077

# A run that was killed may have left one. No run lasts this long.
find "$directory" -maxdepth 1 -name '.partial-*' -mmin +120 -delete

partial=$(mktemp "$directory/.partial-XXXXXX") work=$(mktemp -d)
trap 'cat "$work/log" >&2; rm -rf "$partial" "$work"' EXIT
argocd admin export "--namespace=$namespace" "$@" >"$partial" 2>"$work/log"
# Where it may not list ApplicationSets, it only warns.
if grep -q 'is forbidden' "$work/log"; then exit 1; fi

# What the export leaves out. `argocd admin import` cannot update these, so to it they are comments.
# The image has no kubectl, so Helm reads them. A Secret that Helm or an operator makes comes back by itself.
mkdir "$work/templates"
echo '{apiVersion: v2, name: backup, version: 1.0.0}' >"$work/Chart.yaml"
cat >"$work/templates/more.yaml" <<'EOF'
{{- $objects := list
  (lookup "v1" "ConfigMap" .Release.Namespace "argocd-gpg-keys-cm")
  (lookup "v1" "ConfigMap" .Release.Namespace "argocd-notifications-cm") }}
{{- range (lookup "v1" "Secret" .Release.Namespace "").items }}
  {{- $labels := .metadata.labels | default dict }}
  {{- $isReferable := or (eq (get $labels "app.kubernetes.io/part-of") "argocd") (eq .metadata.name "argocd-server-tls") }}
  {{- $isExported := or (eq .metadata.name "argocd-secret") (hasKey $labels "argocd.argoproj.io/secret-type") }}
  {{- $isRemade := or .metadata.ownerReferences (eq (get $labels "app.kubernetes.io/managed-by") "Helm") }}
  {{- if or (eq .metadata.name $.Values.notifications) (and $isReferable (not (or $isExported $isRemade))) }}
    {{- $objects = append $objects (merge (dict "apiVersion" "v1" "kind" "Secret") .) }}
  {{- end }}
{{- end }}
{{- range $objects }}
  {{- if .data }}
    {{- $labels := pick (.metadata.labels | default dict) "app.kubernetes.io/part-of" }}
    {{- $metadata := dict "name" .metadata.name "labels" $labels }}
#> {{ set (pick . "apiVersion" "kind" "type" "data") "metadata" $metadata | toJson }}
  {{- end }}
{{- end }}
EOF
helm template "$work" --dry-run=server --namespace "$namespace" --set-string "notifications=$notifications" |
  sed -n '/^#> /p' >>"$partial"

sync "$partial"
backup=$directory/argocd-$(date --utc +%Y%m%dT%H%M%SZ).yaml
mv "$partial" "$backup"
sync "$directory"
echo "Wrote $backup"

# Succeeds if the new backup has at most half of the file's objects of some kind, as after a loss or a reinstall.
holds_far_more() {
  for kind in Application ApplicationSet AppProject Secret; do
    old=$(grep -cx "kind: $kind" "$1") new=$(grep -cx "kind: $kind" "$backup")
    if ((old > 0 && old >= 2 * new)); then return; fi
  done
  return 1
}

oldest_first=("$directory"/argocd-????????T??????Z.yaml)
for ((i = 0; i < ${#oldest_first[@]} - keep; i++)); do
  file=${oldest_first[i]}
  if holds_far_more "$file"; then
    echo "Keeping $file, which has far more objects of the kind $kind. Delete it if they are meant to be gone."
  elif [[ $file != "$backup" ]]; then
    rm --verbose "$file"
  fi
done
