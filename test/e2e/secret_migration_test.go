//go:build e2e && migration

package e2e

import "testing"

func TestMigrationKeepsTheSecret(t *testing.T) {
	secretSurvivesLeaving(t, previousChart(t, "E2E_PREVIOUS_CHART"))
}
