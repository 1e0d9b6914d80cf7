.PHONY: e2e-migration
e2e-migration: TEST_PATTERN := $(or $(TEST_PATTERN),^TestMigrat)
e2e-migration: live-tools ## Upgrade from the community chart at E2E_PREVIOUS_CHART (with Redis HA: E2E_PREVIOUS_HA_CHART)
	$(LIVE_TEST) -tags e2e,migration ./test/e2e
