package doctor_test

import (
	"encoding/base64"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/internal/doctor"
)

const wantsToken = `{metadata: {name: cd-tokens, labels: {release: cd, app.kubernetes.io/component: tokens}}, data: {ci: "{}"}}`

func diagnoseToken(t *testing.T, configMap string, age, life time.Duration) *doctor.Diagnosis {
	issued := time.Now().Add(-age)
	record := fmt.Appendf(nil, `{"secret": "ci/token", "tokens": [{"iat": 1, "exp": 2}, {"iat": %d, "exp": %d}]}`, issued.Unix(), issued.Add(life).Unix())
	return diagnose(t, fmt.Sprintf(`{ConfigMaps: [%s], Secrets: [{metadata: {name: argocd-secret}, data: {accounts.ci.issued: %s}}]}`,
		configMap, base64.StdEncoding.EncodeToString(record)))
}

func TestATokenThatWasNotRenewedInTimeIsNamed(t *testing.T) {
	t.Parallel()
	for life, age := range map[time.Duration]time.Duration{720 * time.Hour: 360*time.Hour + 10*time.Minute, 4 * time.Minute: 190 * time.Second} {
		d := diagnoseToken(t, wantsToken, age, life)
		assert.Empty(t, append(d.Broken, d.AtRisk...), "the CronJob may be on its way")
	}

	late := diagnoseToken(t, wantsToken, 361*time.Hour, 720*time.Hour)
	assert.Contains(t, textOf(late.AtRisk), "The token of ci in the Secret ci/token was not renewed in time")
	assert.Empty(t, late.Broken)
	assert.Contains(t, textOf(diagnoseToken(t, wantsToken, 721*time.Hour, 720*time.Hour).Broken), "The account ci has no valid token")
	never := diagnose(t, `{ConfigMaps: [`+wantsToken+`], Secrets: [{metadata: {name: argocd-secret}}]}`)
	assert.Contains(t, textOf(never.Broken), "The account ci has no valid token")
}

func TestATokenThatARollbackLeftIsNamed(t *testing.T) {
	t.Parallel()
	text := textOf(diagnoseToken(t, "", time.Hour, 720*time.Hour).AtRisk)
	assert.Contains(t, text, "The token of ci has left the values")
	assert.Contains(t, text, `"accounts.ci.tokens": null`)
}
