package chart_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

func TestASelfManagedControllerIsPrunedOnlyAfterItsSuccessorRuns(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]string{
		"":              "PruneLast=true",
		dynamicSharding: "PruneLast=true",
		`controller: {statefulsetAnnotations: {argocd.argoproj.io/sync-options: Replace=true}}`: "Replace=true,PruneLast=true",
	} {
		assert.Equal(t, want, render(t, values).Pod(harness.Controller).Workload.GetAnnotations()["argocd.argoproj.io/sync-options"], values)
	}
}
