#!/usr/bin/env bash
# Writes the chart's README.md from README.md.gotmpl and the comments of values.yaml, the keys behind #~ included.
set -euo pipefail
cd "$(dirname "$0")/.."
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp charts/argo-cd/{Chart.yaml,README.md.gotmpl} "$copy"
sed 's/ #~ / /' charts/argo-cd/values.yaml >"$copy/values.yaml"
go tool helm-docs --chart-search-root "$copy" --sort-values-order file --log-level warning
cp "$copy/README.md" charts/argo-cd/
