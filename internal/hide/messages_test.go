package hide_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/internal/hide"
)

// assertMessage takes the same marks as assertShown.
func assertMessage(t *testing.T, filter *hide.Filter, message string) {
	t.Helper()
	assert.Equal(t, marked.ReplaceAllString(message, hide.Mark), filter.Message(strings.NewReplacer("«", "", "»", "").Replace(message)))
}

func TestAMessageKeepsItsProse(t *testing.T) {
	t.Parallel()
	for _, message := range []string{
		`rpc error: code = Unknown desc = dial tcp 10.96.0.1:443: i/o timeout`,
		`Get "https://git.example.com/info?«service=a»": lookup git2x.corp.example on 10.96.0.10:53: no such host`,
		`not ready. status: InProgress, reason: ProgressDeadlineExceeded`,
		`0/3 nodes are available: 3 Insufficient memory. preemption: 0/3 nodes are available`,
		`exceeded quota: compute, requested: limits.memory=512Mi, used: limits.memory=2Gi`,
		`x509: certificate has expired or is not yet valid: current time 2027-01-09T10:00:00Z`,
		`admission webhook "validate.kyverno.svc" denied the request, for Argo CD's own reasons and the team's`,
		`server.replica is set, but nothing reads it. Did you mean server.replicas? [unread:server.replica]`,
	} {
		assertMessage(t, &hide.Filter{}, message)
	}
}

func TestAMessageLosesWhatMayBeAValue(t *testing.T) {
	t.Parallel()
	for _, message := range []string{
		`invalid value "«sesame»", or '«open sesame»'`,
		"`«curl --user bob:sesame»` failed",
		`cannot patch "«{\"data\":{\"a\":\"sesame\"}}»"`,
		`with «license=sesame» and password=«admin» and token: «sesame» and --license «sesame»`,
		`sent Bearer «sesame» to «bob:sesame@host»`,
		`rejected «ghp_A1b2C3d4» and «c2VzYW1l» and «4f0e9a7c21»`,
		`cannot reach https://«bob:sesame»@host/«sesame»?«a»`,
	} {
		assertMessage(t, &hide.Filter{}, message)
	}
}

const values = `
configs:
  secret: {githubSecret: sesame/barley, extra: {a: storefront7x, b: admin, c: all your base, d: $marker-2}}
  repositories: {a: {url: "https://storefront7x.example.com/apps2"}}
server: {podAnnotations: {name: rhubarb}}
teams: {shop: {namespaces: [storefront7x]}}`

func TestAMessageLosesHiddenTextsInAnyForm(t *testing.T) {
	t.Parallel()
	filter := &hide.Filter{}
	filter.NoteValues(parse(t, values))
	for _, message := range []string{
		`it has «rhubarb», «RHUBARB», «barley» and «sesame%2Fbarley»`,
		`it has no entry «marker-2» and no "«your base»"`,
		`it says «all your base», and is "«admin»"`,
		`the account admin may not use "storefront7x" or https://storefront7x.example.com/apps2`,
	} {
		assertMessage(t, filter, message)
	}
}

func TestARevealedMessageLosesOnlySecrets(t *testing.T) {
	t.Parallel()
	filter := &hide.Filter{Reveal: true}
	filter.NoteValues(parse(t, values))
	assertMessage(t, filter, `"rhubarb" A1b2C3 https://a/b?c «sesame/barley» «sesame%2Fbarley» Basic «Ym9iOnNlc2FtZS9iYXJsZXk=»`)
}
