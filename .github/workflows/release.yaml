name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write # for the release and its files
  id-token: write # for cosign
  packages: write # if the registry is GitHub's

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      REGISTRY: ${{ vars.REGISTRY }}
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the chart's version
        run: 'grep -x "version: ${GITHUB_REF_NAME#v}" charts/argo-cd/Chart.yaml'
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: mamba-org/setup-micromamba@v2
      - name: Log in to the registry
        env:
          USERNAME: ${{ vars.REGISTRY_USERNAME || github.actor }}
          # The workflow's own token goes to GitHub's registry alone.
          PASSWORD: ${{ secrets.REGISTRY_PASSWORD || startsWith(vars.REGISTRY, 'ghcr.io/') && github.token || '' }}
        run: docker login "${REGISTRY%%/*}" --username "$USERNAME" --password-stdin <<<"$PASSWORD"
      - run: make release
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
