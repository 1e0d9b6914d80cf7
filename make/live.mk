# The live tests, whose files have the build tag `e2e`, and the local cluster.
# CLUSTER=name runs several clusters side by side, and ADDONS names its add-ons.
export CLUSTER ADDONS

# The cluster's control program is built before use, since it is also run from other directories.
CLUSTER_CTL := $(CURDIR)/.bin/cluster
.PHONY: $(CLUSTER_CTL)
$(CLUSTER_CTL):
	@go build -o $@ ./scripts/cluster

# `$(ON_CLUSTER) program` runs it against the cluster of E2E_KUBECONFIG, or else the local one, which is
# started if need be and then stopped again. A target that uses it depends on live-tools.
ifdef E2E_KUBECONFIG
override E2E_KUBECONFIG := $(abspath $(E2E_KUBECONFIG))
export E2E_KUBECONFIG
ON_CLUSTER := env -u E2E_LOCAL_CLUSTER 'KUBECONFIG=$(E2E_KUBECONFIG)'
else
ON_CLUSTER := '$(CLUSTER_CTL)' run
endif

# A target runs the tests of its LIVE_GROUPS. On a cluster of your own, it leaves out those that need the local one.
# The rest are dealt out in turn to LIVE_PARTS parts, of which it runs LIVE_PART, counted from 0.
LIVE_PART ?= 0
LIVE_PARTS ?= 1
ifneq ($(shell test '$(LIVE_PART)' -ge 0 -a '$(LIVE_PART)' -lt '$(LIVE_PARTS)' && echo valid),valid)
$(error LIVE_PART is $(LIVE_PART). It counts from 0, and must be below LIVE_PARTS, which is $(LIVE_PARTS))
endif
LEFT_OUT = $(shell awk -v groups='$(LIVE_GROUPS)' -v own='$(E2E_KUBECONFIG)' -v part=$(LIVE_PART) -v parts=$(LIVE_PARTS) \
  '/^[a-z]/ && (!index(groups, $$1) || own && $$2 == "local" || dealt++ % parts != part) {printf "%s|", $$3}' test/e2e/groups.txt)
LIVE_TEST = $(GO_TEST) -skip '^($(LEFT_OUT)$(ALSO_LEFT_OUT))$$' -exec "$(ON_CLUSTER)" -count 1 -timeout 6h -v -tags e2e ./test/e2e

.PHONY: live-tools
live-tools: $(CLUSTER_CTL)
	@$(if $(E2E_KUBECONFIG),,$(CLUSTER_CTL) check)
	@$(TOOLS) kubectl helm helm3 helm4

.PHONY: e2e
e2e: LIVE_GROUPS := core
e2e: live-tools ## Run the live tests, on the local cluster or that of E2E_KUBECONFIG (RUN=regexp picks some)
	$(LIVE_TEST)

.PHONY: e2e-faults
e2e-faults: LIVE_GROUPS := core faults
e2e-faults: live-tools ## Run them together with the slow ones, which break things
	$(LIVE_TEST)

.PHONY: e2e-ecosystem
e2e-ecosystem: ADDONS := $(or $(ADDONS),exporter policies prometheus spoke traefik valkey)
e2e-ecosystem: LIVE_GROUPS := ecosystem
e2e-ecosystem: live-tools ## Run the live tests beside other programs: a policy enforcer, Traefik, Prometheus, a second cluster, installers
	@$(TOOLS) argocd helmfile kustomize tofu
	@# Flux takes many minutes to build, so it is left out if RUN leaves out its test.
	@if grep -Eq -e "$$TEST_PATTERN" <<<TestEcosystemFlux; then $(TOOLS) helm-controller source-controller; fi
	@# The tests cannot download from inside the cluster's network.
	@go -C / mod download "$$(sed -n 's/^const GatewayAPI = "\(.*\)"/\1/p' test/internal/foreign/foreign.go)"
	$(LIVE_TEST)

.PHONY: e2e-migration
e2e-migration: LIVE_GROUPS := migration
ifdef E2E_COMMUNITY_CHARTS
override E2E_COMMUNITY_CHARTS := $(abspath $(E2E_COMMUNITY_CHARTS))
export E2E_COMMUNITY_CHARTS
e2e-migration: ADDONS := $(or $(ADDONS),argocd2)
else
e2e-migration: ALSO_LEFT_OUT := TestMigrationFrom.*
endif
e2e-migration: live-tools ## Upgrade from the community charts in the folder E2E_COMMUNITY_CHARTS, or only from E2E_PREVIOUS_CHART
	@$(if $(E2E_COMMUNITY_CHARTS),,echo 'E2E_COMMUNITY_CHARTS is not set, so the tests TestMigrationFrom* are left out.')
	$(LIVE_TEST)

.PHONY: bench-handover
bench-handover: LIVE_GROUPS := core faults
bench-handover: TEST_PATTERN := $(or $(value RUN),^Test(ShardsSurvive|RedisHASurvives|RedisHARecovers|SentinelsGain))
bench-handover: live-tools ## Time the hand-overs of shards and of Redis, and fail on a missed goal (RUN=regexp picks some)
	$(LIVE_TEST) -goals

.PHONY: bench-fleet
bench-fleet: ADDONS := exporter
bench-fleet: live-tools ## Measure Argo CD under fleets of up to 1,000 Applications, on the local cluster (RUN=regexp picks some)
	go test -exec "$(ON_CLUSTER)" -tags e2e -run '^$$' -bench "$${TEST_PATTERN:-.}" -benchtime 1x -timeout 3h -v ./test/fleet

.PHONY: ct
ct: ct-lint ct-install ## Run chart-testing's lint and install

# ct installs every scenario that it finds, so it gets a copy of the chart with the chosen ones.
.PHONY: ct-install
ct-install: live-tools ## Run `ct install` on each scenario of the chart (SCENARIO=dynamic-sharding picks one)
	@$(TOOLS) ct
	@copy=$$(mktemp -d); trap 'rm -rf "$$copy"' EXIT; \
	cp -R $(CHART) "$$copy/argo-cd"; rm "$$copy"/argo-cd/ci/*; \
	cp $(CHART)/ci/$(or $(SCENARIO),*)-values.yaml "$$copy/argo-cd/ci"; \
	$(ON_CLUSTER) $(CT) install --charts "$$copy/argo-cd"

.PHONY: demo
demo: CLUSTER := $(or $(CLUSTER),demo)
demo: cluster-up ## Start a local cluster, install the chart and sync an Application
	@$(CLUSTER_CTL) exec scripts/demo/demo.sh

.PHONY: cluster-up
cluster-up: live-tools ## Start the local cluster and leave it running
	@$(CLUSTER_CTL) up

.PHONY: cluster-shell
cluster-shell: $(CLUSTER_CTL) ## Open a shell in which kubectl and helm reach the local cluster
	@$(CLUSTER_CTL) exec bash

.PHONY: cluster-down
cluster-down: $(CLUSTER_CTL) ## Stop the local cluster and delete its state
	@$(CLUSTER_CTL) down
