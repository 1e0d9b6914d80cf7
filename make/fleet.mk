.PHONY: bench-fleet
bench-fleet: ADDONS := exporter
bench-fleet: live-tools ## Measure Argo CD under fleets of up to 1,000 Applications, on the local cluster (RUN=regexp picks some)
	go test -exec "$(ON_CLUSTER)" -tags e2e -run '^$$' -bench "$${TEST_PATTERN:-.}" -benchtime 1x -timeout 3h -v ./test/fleet
