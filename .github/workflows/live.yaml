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
      - if: matrix.group == 'migration'
        name: Pull the community charts
        run: |
          for version in 5.55.0 6.11.1 7.9.1 8.6.4 9.7.1 10.1.1; do
            helm pull argo-cd --repo https://argoproj.github.io/argo-helm --version "$version" --destination "$RUNNER_TEMP"
            mkdir -p "$RUNNER_TEMP/charts/$version"
            tar -xzf "$RUNNER_TEMP/argo-cd-$version.tgz" -C "$RUNNER_TEMP/charts/$version" --strip-components=1
          done
          echo "E2E_COMMUNITY_CHARTS=$RUNNER_TEMP/charts" >>"$GITHUB_ENV"
      - name: On the local cluster, which needs root
        run: |
          sudo apt-get update
          sudo xargs --arg-file scripts/cluster/debian-packages.txt apt-get install --yes --no-install-recommends
          sudo git config --system safe.directory "$PWD"
          sudo --preserve-env env "PATH=$PATH" make ${{ matrix.target }} LIVE_GROUPS=${{ matrix.group }}
