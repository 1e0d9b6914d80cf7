# The Helm plugin, in the form that both Helm 3 and Helm 4 read. `make release` puts it into each archive without the hooks.
name: argo-cd
version: 3.0.0
usage: Plan a change to Argo CD, find what is wrong with it, list its images, migrate its values, or prepare another cluster
description: Plans, diagnoses and lists the images of a release of the argo-cd chart, migrates older values, and prepares other clusters.
command: $HELM_PLUGIN_DIR/helm-argo-cd
hooks:
  install: &build CGO_ENABLED=0 go -C "$HELM_PLUGIN_DIR" build -ldflags="-s -w" ./cmd/helm-argo-cd
  update: *build
