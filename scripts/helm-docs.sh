#!/usr/bin/env bash
# Writes the chart's README.md from README.md.gotmpl and the comments of values.yaml.
set -euo pipefail
cd "$(dirname "$0")/.."
go tool helm-docs --chart-search-root charts/argo-cd --sort-values-order file --log-level warning
