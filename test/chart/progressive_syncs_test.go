package chart_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

const (
	syncsSwitch   = "applicationSet.progressiveSyncs.enabled"
	syncsFlag     = "--enable-progressive-syncs"
	syncsVariable = "ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_PROGRESSIVE_SYNCS"
	syncsKey      = "applicationsetcontroller.enable.progressive.syncs"

	rolloutsFlag     = "--enable-progressive-rollouts"
	rolloutsVariable = "ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_PROGRESSIVE_ROLLOUTS"
	rolloutsKey      = "applicationsetcontroller.enable.progressive.rollouts"
)

// syncsProgressively decides as the controller does: by the last flag, or else by the variable.
func syncsProgressively(t *testing.T, release *harness.Release) bool {
	t.Helper()
	pod := release.Pod(harness.ApplicationSet)
	for _, arg := range slices.Backward(pod.Args()) {
		assert.NotContains(t, arg, rolloutsFlag, "the controller would exit")
		if value, isFlag := strings.CutPrefix(arg, syncsFlag); isFlag {
			return value != "=false"
		}
	}
	return strings.EqualFold(pod.Env(syncsVariable), "true")
}

func TestEveryWayToSwitchProgressiveSyncsWorks(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]bool{
		``: false,
		`applicationSet: {progressiveSyncs: {enabled: true}}`:                                 true,
		`applicationSet: {progressiveSyncs: {enabled: false}}`:                                false,
		`applicationSet: {extraArgs: [` + syncsFlag + `]}`:                                    true,
		`applicationSet: {extraEnv: [{name: ` + syncsVariable + `, value: "true"}]}`:          true,
		`applicationSet: {env: [{name: ` + syncsVariable + `, value: "true"}]}`:               true,
		`configs: {params: {` + syncsKey + `: true}}`:                                         true,
		`applicationSet: {progressiveSyncs: {enabled: true}, extraArgs: [` + syncsFlag + `]}`: true,
	} {
		t.Run(values, func(t *testing.T) {
			t.Parallel()
			release := render(t, values)
			assert.Equal(t, want, syncsProgressively(t, release))
			assert.Empty(t, release.Warnings())
		})
	}
}

func TestTheSwitchWorksWhenTheUserOwnsTheParameters(t *testing.T) {
	t.Parallel()
	assert.True(t, syncsProgressively(t, render(t, `{applicationSet: {progressiveSyncs: {enabled: true}}, configs: {params: {create: false}}}`)))
}

func TestTheFirstSpellingsAreTranslatedWithAWarning(t *testing.T) {
	t.Parallel()
	for old, values := range map[string]string{
		rolloutsFlag:     `applicationSet: {extraArgs: [` + rolloutsFlag + `=true]}`,
		rolloutsVariable: `applicationSet: {extraEnv: [{name: ` + rolloutsVariable + `, value: "true"}]}`,
		rolloutsKey:      `configs: {params: {` + rolloutsKey + `: true}}`,
	} {
		release := render(t, values)
		assert.True(t, syncsProgressively(t, release), old)
		said.Mentions(t, release.Warnings(), old)
		assert.Len(t, release.Warnings(), 1)
	}
}

func TestAWayThatContradictsTheSwitchIsRefused(t *testing.T) {
	t.Parallel()
	for way, values := range map[string]string{
		syncsFlag:        `applicationSet: {progressiveSyncs: {enabled: false}, extraArgs: [` + syncsFlag + `]}`,
		syncsVariable:    `applicationSet: {progressiveSyncs: {enabled: true}, env: [{name: ` + syncsVariable + `, value: "false"}]}`,
		syncsKey:         `{applicationSet: {progressiveSyncs: {enabled: true}}, configs: {params: {` + syncsKey + `: false}}}`,
		rolloutsVariable: `applicationSet: {progressiveSyncs: {enabled: false}, extraEnv: [{name: ` + rolloutsVariable + `, value: "true"}]}`,
	} {
		assertRefuses(t, values, syncsSwitch, way)
	}
}

func TestOlderWaysThatDisagreeGetAWarningAboutWhichWins(t *testing.T) {
	t.Parallel()
	const key = `configs: {params: {` + syncsKey + `: true}}`
	for winner, values := range map[string]string{
		syncsFlag:     `applicationSet: {extraArgs: [` + syncsFlag + `=false]}`,
		syncsVariable: `applicationSet: {extraEnv: [{name: ` + syncsVariable + `, value: "false"}]}`,
	} {
		release := render(t, values, harness.Values(key))
		assert.False(t, syncsProgressively(t, release))
		said.Mentions(t, release.Warnings(), winner, syncsKey, "wins")
	}
}
