# Publishing. The one address is REGISTRY, such as registry.example.com/charts. The workflow takes it from the
# repository's variable of that name.
REGISTRY ?=
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
# With no flags, cosign signs with the identity of the workflow.
COSIGN_FLAGS ?=
HELM_PUSH_FLAGS ?=
CHART_VERSION := $(shell sed -n 's/^version: //p' $(CHART)/Chart.yaml)

.PHONY: package
package: ## Build the chart's archive, in dist/
	@$(TOOLS) helm3
	helm3 package $(CHART) --destination '$(DIST)'

# A plugin's archive holds no folder: Helm 3 unpacks it into its cache, and fails on a folder that is there from before.
.PHONY: archives
archives: package ## Build that, the plugin's archive for each of PLATFORMS, and their checksums
	@for platform in $(PLATFORMS); do \
	  plugin=$$(mktemp -d); \
	  GOOS=$${platform%/*} GOARCH=$${platform#*/} go build -trimpath -ldflags='-s -w' -o "$$plugin/" ./cmd/helm-argo-cd; \
	  sed '/^hooks:/,$$d' plugin.yaml >"$$plugin/plugin.yaml"; cp plugin.complete NOTICE "$$plugin"; \
	  tar -czf "$(DIST)/helm-argo-cd_$(CHART_VERSION)_$${platform/\//_}.tgz" -C "$$plugin" $$(ls "$$plugin"); \
	  rm -r "$$plugin"; \
	done
	cd '$(DIST)' && sha256sum *$(CHART_VERSION)*.tgz >checksums.txt

.PHONY: release
release: ## Build those, push the chart to REGISTRY, and sign it and the checksums
	@test -n '$(REGISTRY)' || { echo "Set REGISTRY to where the chart goes, such as registry.example.com/charts."; exit 1; }
	@$(MAKE) --no-print-directory archives
	@$(TOOLS) cosign
	pushed=$$(helm3 push '$(DIST)/argo-cd-$(CHART_VERSION).tgz' 'oci://$(REGISTRY)' $(HELM_PUSH_FLAGS) 2>&1) || { echo "$$pushed"; exit 1; }; \
	cosign sign --yes $(COSIGN_FLAGS) "$(REGISTRY)/argo-cd@$$(sed -n 's/^Digest: //p' <<<"$$pushed")"
	cosign sign-blob --yes $(COSIGN_FLAGS) --bundle '$(DIST)/checksums.txt.sigstore.json' '$(DIST)/checksums.txt'
