.PHONY: test-parsers
test-parsers: ## Feed the same settings to the chart's checks and to Argo CD's own parsers, which this compiles
	go test -tags parsers -count 1 -timeout 40m ./test/parsers
