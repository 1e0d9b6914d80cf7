#!/usr/bin/env bash
# Writes the chart's README.md and VALUES.md from their templates and the comments of values.yaml, the keys behind # ~ included.
set -euo pipefail
cd "$(dirname "$0")/.."
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp charts/argo-cd/{Chart.yaml,*.gotmpl,charts/engine/files/traits.yaml} "$copy"
sed 's/ # ~ / /' charts/argo-cd/values.yaml >"$copy/values.yaml"
for page in README.md VALUES.md; do
  go tool helm-docs --chart-search-root "$copy" --template-files "$page.gotmpl" --output-file "$page" \
    --sort-values-order file --log-level warning
  cp "$copy/$page" charts/argo-cd/
done
