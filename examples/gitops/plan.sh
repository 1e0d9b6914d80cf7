#!/bin/bash
# plan.sh ENVIRONMENT REVISION: what the values in the working tree change, compared with those of a git revision.
set -euo pipefail
cd "$(dirname "$0")"
environment=${1:?name an environment, such as production}
revision=${2:?name a git revision, such as origin/main}

before=$(mktemp -d)
trap 'rm -rf "$before"' EXIT
git archive "$revision" values | tar -x -C "$before" || exit 1

go tool chart-plan --output markdown \
  --from-values "$before/values/common.yaml" --from-values "$before/values/$environment.yaml" \
  --values values/common.yaml --values "values/$environment.yaml"
