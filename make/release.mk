DIST := dist

.PHONY: package
package: ## Build the chart's archive, in dist/
	@$(TOOLS) helm3
	helm3 package $(CHART) --destination '$(DIST)'

.PHONY: test-package
test-package: ## Render the archive, an OCI copy and a clone, and run the example from outside the checkout
	@$(TOOLS) helm3 helm4
	$(GO_TEST) -count 1 -tags packaging ./test/packaging

.PHONY: argocd-version
argocd-version: ## Move to another patch release of Argo CD, as a new release of the chart (VERSION=vX.Y.Z)
	go run ./scripts/argocdversion '$(VERSION)'
	$(MAKE) --no-print-directory generate

lint: lint-workflows
.PHONY: lint-workflows
lint-workflows:
	@$(TOOLS) actionlint shellcheck
	actionlint .github/workflows/*.yaml
