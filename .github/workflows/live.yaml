name: Live tests

on:
  schedule:
    - cron: "17 2 * * 0"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  group:
    name: ${{ matrix.group }}
    runs-on: ubuntu-24.04
    timeout-minutes: 360
    strategy:
      fail-fast: false
      matrix:
        include: # the groups of test/e2e/groups.txt
          - {group: core, target: e2e}
          - {group: faults, target: e2e-faults}
          - {group: ecosystem, target: e2e-ecosystem}
          - {group: migration, target: e2e-migration}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # tests take the released charts from the history
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
          cache-dependency-path: "**/go.sum"
      - uses: mamba-org/setup-micromamba@v2
      - if: matrix.group != 'migration'
        name: On the local cluster, which needs root
        run: |
          sudo apt-get update
          sudo xargs --arg-file scripts/cluster/debian-packages.txt apt-get install --yes --no-install-recommends
          sudo git config --system safe.directory "$PWD"
          sudo --preserve-env env "PATH=$PATH" make ${{ matrix.target }} LIVE_GROUPS=${{ matrix.group }}
      - if: matrix.group == 'migration'
        uses: helm/kind-action@v1
        with:
          config: ci/config/kind.yaml
          kubeconfig: ${{ runner.temp }}/kind.kubeconfig
      - if: matrix.group == 'migration'
        name: On kind, which can pull the community chart's images
        run: |
          helm pull argo-cd --repo https://argoproj.github.io/argo-helm --version 10.1.1 --untar --untardir "$RUNNER_TEMP"
          make ${{ matrix.target }} E2E_KUBECONFIG="$RUNNER_TEMP/kind.kubeconfig" \
            E2E_PREVIOUS_CHART="$RUNNER_TEMP/argo-cd" E2E_PREVIOUS_HA_CHART="$RUNNER_TEMP/argo-cd"
