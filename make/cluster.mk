# The local cluster and the live tests. CLUSTER=name runs several clusters side by side, and ADDONS names its add-ons.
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
LIVE_TEST = $(GO_TEST) -exec "$(ON_CLUSTER)" -count 1 -timeout 3h -v

.PHONY: live-tools
live-tools: $(CLUSTER_CTL)
	@$(if $(E2E_KUBECONFIG),,$(CLUSTER_CTL) check)
	@$(TOOLS) kubectl helm helm3 helm4

.PHONY: e2e
e2e: live-tools ## Run the live tests, on the local cluster or that of E2E_KUBECONFIG (RUN=regexp picks some)
	$(LIVE_TEST) -tags e2e ./test/e2e

.PHONY: e2e-faults
e2e-faults: live-tools ## Run them together with the slow ones, which break things and time the recovery
	$(LIVE_TEST) -tags e2e,faults ./test/e2e

.PHONY: e2e-ecosystem
e2e-ecosystem: ADDONS := $(or $(ADDONS),exporter policies prometheus traefik valkey)
e2e-ecosystem: TEST_PATTERN := $(or $(value RUN),^TestEcosystem)
e2e-ecosystem: live-tools ## Run the live tests beside other programs: a policy enforcer, Traefik, Prometheus, installers
	@$(TOOLS) argocd helmfile kustomize tofu
	@# The tests cannot download from inside the cluster's network.
	@go -C / mod download "$$(sed -n 's/^const GatewayAPI = "\(.*\)"/\1/p' test/internal/foreign/foreign.go)"
	$(LIVE_TEST) -tags e2e,faults,ecosystem ./test/e2e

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
