.PHONY: test-alerts
test-alerts: ## Test the alerts and the dashboard's queries with Prometheus's promtool
	@command -v promtool >/dev/null || scripts/promtool.sh "$(ARGOCD_CHART_CACHE)/bin"
	go test -tags promtool -count 1 -run '^TestPromtool' ./test/chart
