.PHONY: test-trivy
test-trivy: ## Scan the default and the HA render with trivy's built-in checks
	@$(TOOLS) trivy
	go test -tags trivy -count 1 -run '^TestTrivy' ./test/chart
