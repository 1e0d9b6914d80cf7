name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  make:
    name: make ${{ matrix.targets }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - targets: test test-dead-values test-package test-alerts test-parsers test-trivy
          - targets: lint ct-lint check-generated
          - {targets: ct-install, cluster: true}
    env:
      E2E_KUBECONFIG: ${{ github.workspace }}/../kind.kubeconfig
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # tests take the released chart from the history
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
          cache-dependency-path: "**/go.sum"
      - uses: mamba-org/setup-micromamba@v2
      - if: matrix.cluster
        uses: helm/kind-action@v1
        with:
          config: ci/config/kind.yaml
          kubeconfig: ${{ env.E2E_KUBECONFIG }}
      - run: make ${{ matrix.targets }}

  e2e:
    name: make e2e, part ${{ matrix.part }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        part: [1, 2, 3, 4, 5, 6] # make deals the tests of test/e2e/groups.txt out to however many there are
    env:
      E2E_KUBECONFIG: ${{ github.workspace }}/../kind.kubeconfig
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # tests take the released charts from the history
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
          cache-dependency-path: "**/go.sum"
      - uses: mamba-org/setup-micromamba@v2
      - uses: helm/kind-action@v1
        with:
          config: ci/config/kind.yaml
          kubeconfig: ${{ env.E2E_KUBECONFIG }}
      - run: make e2e LIVE_PART=${{ strategy.job-index }} LIVE_PARTS=${{ strategy.job-total }}
