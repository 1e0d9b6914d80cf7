.PHONY: bench
bench: ## Measure the render's CPU and memory, and the release's size, under both Helms
	@go run ./scripts/bench/cpu -chart $(CHART)
	@go run ./scripts/bench/size -chart $(CHART)
