package chart_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"

	"example.com/argo-cd-chart/test/internal/said"
)

func TestATokenIsDeliveredOnceWithTheServersAddress(t *testing.T) {
	t.Parallel()
	c := withDeliveredToken(t)
	secret := c.secrets["ci/token"]
	assert.Equal(t, "argocd-server.argocd.svc:443", string(secret.Data["ARGOCD_SERVER"]))
	assert.Equal(t, "https://argocd-server.argocd.svc:443", string(secret.Data["ARGOCD_URL"]))
	assertHolds(t, `[{kind: Role, name: argocd-token-token, uid: uid-of-argocd-token-token}]`, secret.OwnerReferences)
	assert.Empty(t, secret.Labels, "with the release's labels, Argo CD could prune it")
	require.Len(t, c.listed("ci"), 1)
	assert.EqualValues(t, 10*60*60, c.listed("ci")[0].Expires-c.listed("ci")[0].Issued)
	assert.Empty(t, c.plan("ci").requests)
	assert.Empty(t, c.plan("").requests)

	first := c.token()
	c.upgrade(withToken + "\nglobal: {domain: cd.example.org}")
	c.settle("ci")
	assert.Equal(t, "cd.example.org", string(c.secrets["ci/token"].Data["ARGOCD_SERVER"]))
	assert.Equal(t, first, c.token())
}

func TestATokenIsSignedUnderAnyKey(t *testing.T) {
	t.Parallel()
	c := withDeliveredToken(t)
	for seed, length := range []int{1, 32, 44, 63, 64, 65, 200} {
		c.store("server.secretkey", string(rapid.SliceOfN(rapid.Byte(), length, length).Example(seed)))
		require.False(t, c.accepts(c.token()))
		c.settle("ci")
		assert.True(t, c.accepts(c.token()), "a key of %d bytes", length)
	}
	for first := 0; first < 256; first += 64 {
		var key []byte
		for i := range 64 {
			key = append(key, byte(first+i))
		}
		c.store("server.secretkey", string(key))
		c.settle("ci")
		assert.True(t, c.accepts(c.token()), "the bytes from %d", first)
	}
}

func TestTheTaskWaitsForTheSigningKey(t *testing.T) {
	t.Parallel()
	c := newTokenCluster(t, "argocd", withToken)
	c.store("server.secretkey", "")
	for _, account := range []string{"", "ci"} {
		done := c.plan(account)
		assert.True(t, done.waits)
		assert.Empty(t, done.requests)
	}
}

func TestARenewalAtHalfTheLifeKeepsOnlyTheTokenBefore(t *testing.T) {
	t.Parallel()
	c := withDeliveredToken(t)
	child := c.generate("ci", "child")
	c.age(5*time.Hour - time.Minute)
	assert.Empty(t, c.plan("ci").requests)

	c.age(time.Minute)
	first := c.token()
	c.settle("ci")
	assert.NotEqual(t, first, c.token())
	assert.True(t, c.accepts(c.token()))
	assert.True(t, c.accepts(first))
	assert.False(t, c.accepts(child))

	c.age(5 * time.Hour)
	c.settle("ci")
	assert.False(t, c.accepts(first))
	assert.Len(t, c.listed("ci"), 2)
}

func TestANewLifeBringsANewTokenAndKeepsTheOld(t *testing.T) {
	t.Parallel()
	c := withDeliveredToken(t)
	first := c.token()
	c.upgrade(strings.Replace(withToken, "10h", "1h", 1))
	c.settle("ci")
	assert.True(t, c.accepts(first))
	assert.EqualValues(t, 3600, c.listed("ci")[1].Expires-c.listed("ci")[1].Issued)
	assert.True(t, c.accepts(c.token()))
}

// endings are what must end the token of ci, and bring a new token.
var endings = map[string]func(*tokenCluster){
	"a deleted Secret":  func(c *tokenCluster) { delete(c.secrets, "ci/token") },
	"a new signing key": func(c *tokenCluster) { c.store("server.secretkey", "another key") },
	"a revoked ID":      func(c *tokenCluster) { c.store("accounts.ci.tokens", "") },
	"a new password, by a clock that is ahead": func(c *tokenCluster) {
		c.store("accounts.ci.passwordMtime", time.Now().Add(time.Minute).In(time.FixedZone("", 7200)).Format(time.RFC3339))
	},
	"another secretName and back": func(c *tokenCluster) {
		c.upgrade(strings.Replace(withToken, "secretName: token", "secretName: other", 1))
		c.settle("ci")
		c.upgrade(withToken)
	},
	"a copy in place of the Secret": func(c *tokenCluster) {
		c.edit("ci/token", func(secret *corev1.Secret) { secret.UID = "" })
	},
}

func TestWhatEndsATokenBringsANewOne(t *testing.T) {
	t.Parallel()
	for name, end := range endings {
		c := withDeliveredToken(t)
		first, child := c.token(), c.generate("ci", "child")
		end(c)
		c.settle("")
		c.settle("ci")
		assert.True(t, c.accepts(c.token()), name)
		assert.False(t, c.accepts(first), name)
		assert.False(t, c.accepts(child), name)
		assert.Empty(t, c.plan("ci").requests, name)
	}
}

func TestAnAdministratorsTokensStay(t *testing.T) {
	t.Parallel()
	c := newTokenCluster(t, "argocd", withToken)
	earlier, deleted, ofAnother := c.generate("ci", "earlier"), c.generate("ci", "deleted"), c.generate("other", "any")
	c.settle("ci")
	c.store("accounts.ci.tokens", c.json(append(c.listed("ci")[:1], c.listed("ci")[2])))
	c.age(6 * time.Hour)
	c.settle("ci")
	delete(c.secrets, "ci/token")
	c.settle("ci")
	last, child := c.token(), c.generate("ci", "child")

	c.upgrade(strings.Replace(withToken, "ci:", "renamed:", 1))
	c.settle("")
	for token, isValid := range map[string]bool{earlier: true, ofAnother: true, deleted: false, last: false, child: false} {
		assert.Equal(t, isValid, c.accepts(token))
	}
	assert.NotContains(t, c.secrets["argocd/argocd-secret"].Data, "accounts.ci.issued")
	later := c.generate("ci", "later")
	c.settle("")
	assert.True(t, c.accepts(later))

	c.settle("renamed")
	assert.True(t, c.accepts(c.token()), "the Secret passes to the renamed account")
}

func TestWritingTheSecretGainsNothing(t *testing.T) {
	t.Parallel()
	c := withDeliveredToken(t)
	first, child := c.token(), c.generate("ci", "child")
	plant := func() {
		c.edit("ci/token", func(secret *corev1.Secret) {
			secret.Data = map[string][]byte{"ARGOCD_AUTH_TOKEN": []byte(child), "ARGOCD_SERVER": []byte("elsewhere")}
			secret.Annotations["argo-cd-chart/token-of"] = "admin"
		})
	}
	plant()
	c.settle("ci")
	assert.Equal(t, first, c.token())
	assert.Equal(t, "argocd-server.argocd.svc:443", string(c.secrets["ci/token"].Data["ARGOCD_SERVER"]))

	c.age(5 * time.Hour)
	plant()
	c.settle("ci")
	assert.False(t, c.accepts(child))
}

func TestATokenUnderTheChartsOwnIDIsRevoked(t *testing.T) {
	t.Parallel()
	c := withDeliveredToken(t)
	endless := c.generate("ci", c.listed("ci")[0].ID)
	c.settle("ci")
	assert.False(t, c.accepts(endless))
	assert.True(t, c.accepts(c.token()))
}

func TestATeamThatShutsTheTaskOutKeepsNoTokenPastTheExpiry(t *testing.T) {
	t.Parallel()
	c := withDeliveredToken(t)
	child := c.generate("ci", "child")
	c.age(10 * time.Hour)
	delete(c.secrets, "ci/token")
	assert.Equal(t, []string{"ci known"}, c.settle("").report)
	assert.False(t, c.accepts(child))
}

func TestASecretOfAnothersStaysAsItIs(t *testing.T) {
	t.Parallel()
	for _, annotations := range []map[string]string{nil, {"argo-cd-chart/token-from": "another-argo-cd"}} {
		for _, c := range []*tokenCluster{newTokenCluster(t, "argocd", withToken), withDeliveredToken(t)} {
			foreign := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Annotations: annotations}}
			c.put("ci/token", foreign)
			done := c.settle("ci")
			assert.True(t, done.fails)
			said.Mentions(t, done.report, "ci/token was not made for this Argo CD", "choose another secretName")
			assert.Same(t, foreign, c.secrets["ci/token"])
			assert.Empty(t, c.listed("ci"))
		}
	}
}

func TestAFinalizerDoesNotKeepATokenAlive(t *testing.T) {
	t.Parallel()
	c := withDeliveredToken(t)
	c.edit("ci/token", func(secret *corev1.Secret) { secret.DeletionTimestamp = new(metav1.Now()) })
	said.Mentions(t, c.settle("ci").report, "Remove its finalizers")
	assert.False(t, c.accepts(c.token()))
}

// occasions are clusters in which the task has writes to make.
func occasions(t *testing.T) map[string]*tokenCluster {
	clusters := map[string]*tokenCluster{"an install": newTokenCluster(t, "argocd", withToken), "a renewal": withDeliveredToken(t)}
	clusters["a renewal"].age(6 * time.Hour)
	clusters["an empty Secret"] = clusters["an install"].clone()
	require.True(t, clusters["an empty Secret"].send(clusters["an install"].plan("ci").requests[0]))
	for _, name := range []string{"a deleted Secret", "a new signing key", "a revoked ID"} {
		clusters[name] = withDeliveredToken(t)
		endings[name](clusters[name])
	}
	return clusters
}

// The other run stops after each number of writes. This run has read argocd-secret before the other run began, and the
// token's Secret before or after the other run's writes. This run too may stop after any write.
func TestNeitherAFailureNorASecondRunLeavesADeadToken(t *testing.T) {
	t.Parallel()
	for name, start := range occasions(t) {
		isSound := func(c *tokenCluster) bool {
			return c.accepts(c.token()) || c.token() == start.token() && !start.accepts(start.token())
		}
		for other := start.clone(); ; {
			late := other.clone()
			late.secrets["argocd/argocd-secret"] = start.secrets["argocd/argocd-secret"]
			for _, seen := range []*tokenCluster{start, late, other} {
				c := other.clone()
				for _, request := range seen.plan("ci").requests {
					if !c.send(request) {
						break
					}
					require.True(t, isSound(c), name)
				}
				c.settle("ci")
				require.True(t, c.accepts(c.token()), name)
				require.Equal(t, start.accepts(start.token()), c.accepts(start.token()), name)
			}

			requests := other.plan("ci").requests
			if len(requests) == 0 {
				break
			}
			version := other.version
			for _, request := range requests {
				if require.True(t, other.send(request)); other.version != version {
					break
				}
			}
			require.True(t, isSound(other), name)
		}
	}
}
