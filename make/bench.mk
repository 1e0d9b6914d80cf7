.PHONY: bench
bench: ## Measure the render's CPU and memory, and the release's size, under both Helms; fail on a missed goal
	@status=0; \
	go run ./scripts/bench/cpu -chart $(CHART) || status=1; \
	go run ./scripts/bench/size -chart $(CHART) || status=1; \
	exit $$status
