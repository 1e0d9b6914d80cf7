# `make help` lists the targets. The quick ones are here, and those for slow tests, live tests and releases in make/.
.DEFAULT_GOAL := help
SHELL := bash
.SHELLFLAGS := -euo pipefail -c

CHART := charts/argo-cd
DIST := dist
CT := ct --config ci/config/ct.yaml
export CGO_ENABLED := 0
export ARGOCD_CHART_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/argo-cd-chart
export PATH := $(ARGOCD_CHART_CACHE)/bin:$(PATH)

# In a recipe, `$(TOOLS) helm3 kubectl` puts the pinned versions of those programs on the PATH.
TOOLS := go run ./scripts/tools
# RUN=regexp picks tests by name. Its value reaches the shell untouched, $ and | included.
unexport RUN
export TEST_PATTERN := $(value RUN)
GO_TEST := go test -run "$$TEST_PATTERN"

# A render makes tens of megabytes of garbage, and the default collector would spend a third of the time on it.
# Not for every target: the benchmarks and the cluster measure programs as users run them.
test test-dead-values test-parsers: export GOGC ?= 400

include make/*.mk

.PHONY: help
help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "%-18s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

.PHONY: test
test: ## Run the tests that need no cluster (RUN=regexp picks some)
	$(GO_TEST) -timeout 30m ./...

.PHONY: lint
lint: ## Run go vet, golangci-lint, shellcheck, actionlint and helm lint
	@$(TOOLS) golangci-lint shellcheck actionlint helm3 helm4
	go vet -tags e2e,slow ./...
	golangci-lint run
	@# These need a newer Go than golangci-lint can read.
	for module in argocd dex; do GOTOOLCHAIN=auto go -C tools/$$module vet ./...; done
	find . -name '*.sh' -not -path './.git/*' -print0 | xargs -0 shellcheck .ci/run plugin.complete
	actionlint .github/workflows/*.yaml
	helm3 lint --strict $(CHART)
	helm4 lint --strict $(CHART)

.PHONY: generate
generate: ## Redo the lists of components, the CRDs, the parameter wiring, the rules for Argo CD's settings, the values schema, and the chart's README and VALUES.md
	go run ./scripts/generate/components
	go run ./scripts/generate/crds
	go run ./scripts/generate/wiring
	go run ./scripts/generate/rules
	go run ./scripts/generate/values
	scripts/helm-docs.sh

.PHONY: check-generated
check-generated: ## Fail if `make generate` changes anything
	@before=$$(mktemp -d); trap 'rm -rf "$$before"' EXIT; cp -R $(CHART)/. "$$before"; \
	$(MAKE) --no-print-directory generate; \
	diff -rq "$$before" $(CHART) || { echo "Generated files were out of date. They are current now: commit them."; exit 1; }

.PHONY: ct-lint
ct-lint: ## Run `ct lint` on the chart and its scenarios
	@$(TOOLS) ct yamllint yamale helm
	$(CT) lint --charts $(CHART)

.PHONY: argocd-version
argocd-version: ## Move to another patch release of Argo CD, as a new release of the chart (VERSION=vX.Y.Z)
	go run ./scripts/argocdversion '$(VERSION)'
	$(MAKE) --no-print-directory generate
