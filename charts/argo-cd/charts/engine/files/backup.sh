#!/bin/sh
# Exports Argo CD's data into the directory $1, and keeps the newest $2 files. Other arguments go to the export.
set -eu
directory=$1 keep=$2
shift 2
umask 077

# A run that was killed may have left one. No run lasts this long.
find "$directory" -maxdepth 1 -name '.partial-*' -mmin +120 -delete

partial=$(mktemp "$directory/.partial-XXXXXX") log=$(mktemp)
trap 'cat "$log" >&2; rm -f "$partial" "$log"' EXIT
argocd admin export "$@" >"$partial" 2>"$log"
# Where it may not list ApplicationSets, it only warns.
if grep -q 'is forbidden' "$log"; then exit 1; fi

# What the export leaves out. `argocd admin import` cannot update these, so to it they are comments.
more=$(
  # shellcheck source-path=SCRIPTDIR
  . tasks/run.sh
)
printf '%s\n' "$more" | sed -n 's/^{/#> {/p' >>"$partial"

# Without --data, the official image's `sync` flushes the whole node and hides errors.
sync --data "$partial"
backup=$directory/argocd-$(date -u +%Y%m%dT%H%M%SZ).yaml
mv "$partial" "$backup"
sync --data "$directory"
echo "Wrote $backup"

# Succeeds if the new backup has at most half of the file's objects of some kind, as after a loss or a reinstall.
holds_far_more() {
  for kind in Application ApplicationSet AppProject Secret; do
    old=$(grep -cx "kind: $kind" "$1") new=$(grep -cx "kind: $kind" "$backup")
    if [ "$old" -gt 0 ] && [ "$old" -ge $((2 * new)) ]; then return; fi
  done
  return 1
}

# The oldest come first.
set -- "$directory"/argocd-????????T??????Z.yaml
while [ $# -gt "$keep" ]; do
  if holds_far_more "$1"; then
    echo "Keeping $1, which has far more objects of the kind $kind. Delete it if they are meant to be gone."
  elif [ "$1" != "$backup" ]; then
    rm -v "$1"
  fi
  shift
done
