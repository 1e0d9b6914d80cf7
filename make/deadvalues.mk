unexport KEYS
export KEY_PATTERN := $(value KEYS)

.PHONY: test-dead-values
test-dead-values: ## Change each documented value, and fail if the output stays the same (KEYS=regexp picks some)
	go test -tags deadvalues -timeout 30m ./test/deadvalues -keys "$$KEY_PATTERN"
