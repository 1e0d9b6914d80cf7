CT := ct --config ci/config/ct.yaml

.PHONY: ct
ct: ct-lint ct-install ## Run chart-testing's lint and install

.PHONY: ct-lint
ct-lint: ## Run `ct lint` on the chart and its scenarios
	@$(TOOLS) ct yamllint yamale helm
	$(CT) lint --charts $(CHART)

# ct installs every scenario that it finds, so it gets a copy of the chart with the chosen ones.
.PHONY: ct-install
ct-install: live-tools ## Run `ct install` on each scenario of the chart (SCENARIO=dynamic-sharding picks one)
	@$(TOOLS) ct
	@copy=$$(mktemp -d); trap 'rm -rf "$$copy"' EXIT; \
	cp -R $(CHART) "$$copy/argo-cd"; rm "$$copy"/argo-cd/ci/*; \
	cp $(CHART)/ci/$(or $(SCENARIO),*)-values.yaml "$$copy/argo-cd/ci"; \
	$(ON_CLUSTER) $(CT) install --charts "$$copy/argo-cd"
