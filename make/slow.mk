# Tests that need no cluster, but are slow or need more tools. Their files have the build tag `slow`.
unexport KEYS
export KEY_PATTERN := $(value KEYS)

.PHONY: test-dead-values
test-dead-values: ## Change each documented value, and fail if the output stays the same (KEYS=regexp picks some)
	go test -tags slow -timeout 30m ./test/deadvalues -keys "$$KEY_PATTERN"

.PHONY: test-parsers
test-parsers: ## Feed the same settings to the chart's checks and to Argo CD's own parsers, which this compiles (SEED=1 TRIALS=30)
	$(GO_TEST) -tags slow -count 1 -timeout 40m ./test/parsers -seed $(or $(SEED),1) -trials $(or $(TRIALS),30)

.PHONY: test-unchanged
test-unchanged: ## Fail if a scenario renders other objects or messages than at BASE=HEAD (VALUES=folder adds files)
	go test -tags slow -count 1 -timeout 30m ./test/unchanged -base '$(or $(BASE),HEAD)' -values '$(abspath $(VALUES))'

.PHONY: test-migrate
test-migrate: ## Hold `migrate` to the real community charts in E2E_COMMUNITY_CHARTS, with the values files in E2E_COMMUNITY_VALUES
	E2E_COMMUNITY_VALUES='$(abspath $(E2E_COMMUNITY_VALUES))' go test -tags slow -count 1 -timeout 30m ./test/oldcharts

.PHONY: test-package
test-package: ## Render the archive, an OCI copy and a clone, release to a registry on loopback, and install the plugin
	@$(TOOLS) cosign helm3 helm4
	$(GO_TEST) -count 1 -timeout 30m -tags slow ./test/packaging

.PHONY: test-alerts
test-alerts: ## Test the alerts and the dashboard's queries with Prometheus's promtool
	@command -v promtool >/dev/null || scripts/promtool.sh "$(ARGOCD_CHART_CACHE)/bin"
	go test -tags slow -count 1 -run '^TestPromtool' ./test/chart

.PHONY: test-trivy
test-trivy: ## Scan the default and the HA render with trivy's built-in checks
	@$(TOOLS) trivy
	go test -tags slow -count 1 -run '^TestTrivy' ./test/chart

.PHONY: bench
bench: ## Measure the render's CPU and memory, and the release's size, under both Helms; fail on a missed goal
	@status=0; \
	go run ./scripts/bench/cpu -chart $(CHART) || status=1; \
	go run ./scripts/bench/size -chart $(CHART) || status=1; \
	exit $$status
