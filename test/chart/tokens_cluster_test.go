package chart_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	"example.com/argo-cd-chart/test/harness"
)

const (
	tokensJob = "argocd-tokens"
	withToken = `configs: {accounts: {ci: {token: {secretName: token, namespace: ci, expiresIn: 10h}}}}`
)

// A tokenCluster has what the tokens' task reads, and takes its writes as Kubernetes does.
type tokenCluster struct {
	t         *testing.T
	namespace string
	release   *harness.Release
	secrets   map[string]*corev1.Secret // by namespace/name
	version   int
}

// A listedToken is an entry of accounts.NAME.tokens.
type listedToken struct {
	ID      string `json:"id"`
	Issued  int64  `json:"iat"`
	Expires int64  `json:"exp,omitempty"`
}

func newTokenCluster(t *testing.T, namespace, values string) *tokenCluster {
	c := &tokenCluster{t: t, namespace: namespace, secrets: map[string]*corev1.Secret{}}
	c.upgrade(values)
	c.put(namespace+"/argocd-secret", &corev1.Secret{Data: map[string][]byte{"server.secretkey": []byte("the signing key")}})
	return c
}

// withDeliveredToken is a cluster in which the account ci has got its token.
func withDeliveredToken(t *testing.T) *tokenCluster {
	c := newTokenCluster(t, "argocd", withToken)
	c.settle("ci")
	require.True(t, c.accepts(c.token()))
	return c
}

func (c *tokenCluster) upgrade(values string) {
	c.release = render(c.t, values, harness.Namespace(c.namespace))
}

func (c *tokenCluster) clone() *tokenCluster {
	other := *c
	other.secrets = maps.Clone(c.secrets)
	return &other
}

// put stores a Secret, which nothing changes afterwards.
func (c *tokenCluster) put(id string, secret *corev1.Secret) {
	c.version++
	secret.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}
	secret.Namespace, secret.Name, _ = strings.Cut(id, "/")
	secret.ResourceVersion = strconv.Itoa(c.version)
	if secret.UID == "" {
		secret.UID = types.UID("uid-" + secret.ResourceVersion)
	}
	c.secrets[id] = secret
}

func (c *tokenCluster) edit(id string, change func(*corev1.Secret)) {
	secret := c.secrets[id].DeepCopy()
	change(secret)
	c.put(id, secret)
}

// patch gives the status of a write. An apply may create the Secret.
func (c *tokenCluster) patch(path string, body []byte, isApply bool) int {
	id := strings.Replace(strings.TrimPrefix(path, "/api/v1/namespaces/"), "/secrets/", "/", 1)
	before, exists := c.secrets[id]
	if !exists && !isApply {
		return http.StatusNotFound
	} else if !exists {
		before = &corev1.Secret{}
	}
	text, err := strategicpatch.StrategicMergePatch([]byte(c.json(before)), body, before)
	require.NoError(c.t, err)
	after := &corev1.Secret{}
	require.NoError(c.t, json.Unmarshal(text, after))
	if after.ResourceVersion != before.ResourceVersion {
		return http.StatusConflict
	}
	if c.json(after) != c.json(before) {
		c.put(id, after)
	}
	return http.StatusOK
}

func (c *tokenCluster) send(request taskRequest) bool {
	return c.patch(request.path, []byte(c.json(request.body.Object)), request.body.GetKind() != "") == http.StatusOK
}

// objects gives the Secrets, and what the task reads of the release.
func (c *tokenCluster) objects() (objects []string) {
	for _, object := range c.release.Objects() {
		if strings.HasPrefix(object.GetName(), "argocd-token") && slices.Contains([]string{"ConfigMap", "Role"}, object.GetKind()) {
			object = object.DeepCopy()
			object.SetUID(types.UID("uid-of-" + object.GetName()))
			objects = append(objects, c.json(object.Object))
		}
	}
	for _, secret := range c.secrets {
		objects = append(objects, c.json(secret))
	}
	return objects
}

func (c *tokenCluster) hook() corev1.Container {
	return harness.Get[batchv1.Job](c.release, tokensJob).Spec.Template.Spec.Containers[0]
}

// plan renders one round for an account, or for "" the survey of all, and writes nothing.
func (c *tokenCluster) plan(account string) round {
	input := corev1.EnvVar{Name: "TASK_INPUT", Value: fmt.Sprintf("{source: %s, account: %q}", tokensJob, account)}
	return runTask(c.t, corev1.Container{Env: append([]corev1.EnvVar{input}, c.hook().Env...)}, c.objects()...)
}

// settle does what run.sh does, and gives the last round.
func (c *tokenCluster) settle(account string) round {
	for range 2 {
		done := c.plan(account)
		for _, request := range done.requests {
			require.True(c.t, c.send(request))
		}
		if !done.waits {
			return done
		}
	}
	require.FailNow(c.t, "the task goes on waiting")
	return round{}
}

func (c *tokenCluster) json(value any) string {
	text, err := json.Marshal(value)
	require.NoError(c.t, err)
	return string(text)
}

func (c *tokenCluster) stored(entry string) string {
	return string(c.secrets[c.namespace+"/argocd-secret"].Data[entry])
}

func (c *tokenCluster) store(entry, text string) {
	c.edit(c.namespace+"/argocd-secret", func(secret *corev1.Secret) { secret.Data[entry] = []byte(text) })
}

func (c *tokenCluster) listed(account string) (tokens []listedToken) {
	if text := c.stored("accounts." + account + ".tokens"); text != "" {
		require.NoError(c.t, json.Unmarshal([]byte(text), &tokens))
	}
	return tokens
}

// token is what the Secret ci/token holds.
func (c *tokenCluster) token() string {
	if secret := c.secrets["ci/token"]; secret != nil {
		return string(secret.Data["ARGOCD_AUTH_TOKEN"])
	}
	return ""
}

func (c *tokenCluster) signature(signed string) string {
	mac := hmac.New(sha256.New, []byte(c.stored("server.secretkey")))
	mac.Write([]byte(signed))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

func (c *tokenCluster) sign(account string, token listedToken) string {
	claims := map[string]any{"iss": "argocd", "sub": account + ":apiKey", "jti": token.ID, "iat": token.Issued}
	if token.Expires != 0 {
		claims["exp"] = token.Expires
	}
	encode := base64.RawURLEncoding.EncodeToString
	signed := encode([]byte(`{"alg":"HS256","typ":"JWT"}`)) + "." + encode([]byte(c.json(claims)))
	return signed + "." + c.signature(signed)
}

// generate makes a token that never expires, as the server does for a caller who chooses the ID.
func (c *tokenCluster) generate(account, id string) string {
	token := listedToken{ID: id, Issued: time.Now().Unix()}
	others := slices.DeleteFunc(c.listed(account), func(other listedToken) bool { return other.ID == id })
	c.store("accounts."+account+".tokens", c.json(append(others, token)))
	return c.sign(account, token)
}

// accepts follows the rules of Argo CD's server. The live tests ask the server itself.
func (c *tokenCluster) accepts(token string) bool {
	parts := strings.Split(token, ".")
	if len(parts) != 3 || parts[2] != c.signature(parts[0]+"."+parts[1]) {
		return false
	}
	var claims struct {
		Sub, Jti string
		Iat, Exp int64
	}
	text, err := base64.RawURLEncoding.DecodeString(parts[1])
	require.NoError(c.t, err)
	require.NoError(c.t, json.Unmarshal(text, &claims))
	account := strings.TrimSuffix(claims.Sub, ":apiKey")
	passwordTime, _ := time.Parse(time.RFC3339, c.stored("accounts."+account+".passwordMtime")) // With none, it is the year 1.
	return claims.Iat >= passwordTime.Unix() && (claims.Exp == 0 || claims.Exp > time.Now().Unix()) &&
		slices.ContainsFunc(c.listed(account), func(listed listedToken) bool { return listed.ID == claims.Jti })
}

// age moves the chart's tokens of ci into the past, since the task reads the real clock.
func (c *tokenCluster) age(by time.Duration) {
	var record map[string]json.RawMessage
	var issued []listedToken
	require.NoError(c.t, json.Unmarshal([]byte(c.stored("accounts.ci.issued")), &record))
	require.NoError(c.t, json.Unmarshal(record["tokens"], &issued))
	listed := c.listed("ci")
	for i, token := range issued {
		issued[i] = listedToken{token.ID, token.Issued - int64(by.Seconds()), token.Expires - int64(by.Seconds())}
		if place := slices.Index(listed, token); place >= 0 {
			listed[place] = issued[i]
		}
	}
	record["tokens"] = []byte(c.json(issued))
	c.store("accounts.ci.issued", c.json(record))
	c.store("accounts.ci.tokens", c.json(listed))
	aged := c.sign("ci", issued[len(issued)-1])
	c.edit("ci/token", func(secret *corev1.Secret) { secret.Data["ARGOCD_AUTH_TOKEN"] = []byte(aged) })
}
