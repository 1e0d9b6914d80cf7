.PHONY: test-unchanged
test-unchanged: ## Fail if a scenario renders other objects or messages than at BASE=HEAD (VALUES=folder adds files)
	go test -tags unchanged -count 1 -timeout 30m ./test/unchanged -base '$(or $(BASE),HEAD)' -values '$(abspath $(VALUES))'
