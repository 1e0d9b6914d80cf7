#!/bin/bash
# Exports Argo CD's data into the directory $1, and keeps the newest $2 files. Other arguments go to the export.
set -euo pipefail
directory=$1 keep=$2
shift 2
umask 077

# A run that was killed may have left one. No run lasts this long.
find "$directory" -maxdepth 1 -name '.partial-*' -mmin +120 -delete

partial=$(mktemp "$directory/.partial-XXXXXX")
trap 'rm -f "$partial"' EXIT
argocd admin export "$@" >"$partial"
sync "$partial"
backup=$directory/argocd-$(date --utc +%Y%m%dT%H%M%SZ).yaml
mv "$partial" "$backup"
sync "$directory"
echo "Wrote $backup"

oldest_first=("$directory"/argocd-????????T??????Z.yaml)
for ((i = 0; i < ${#oldest_first[@]} - keep; i++)); do
  if [[ ${oldest_first[i]} != "$backup" ]]; then rm --verbose "${oldest_first[i]}"; fi
done
