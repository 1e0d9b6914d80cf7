//go:build e2e

package e2e

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	"example.com/argo-cd-chart/test/live"
)

const withRedisTLS = "redis: {tls: {enabled: true, secretName: redis-tls}, readinessProbe: {enabled: true, initialDelaySeconds: 1, periodSeconds: 3}}\n"

type authority struct {
	certificate *x509.Certificate
	key         *ecdsa.PrivateKey
}

func newAuthority(t *testing.T) authority {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	certificate, err := certutil.NewSelfSignedCACert(certutil.Config{CommonName: "test authority"}, key)
	require.NoError(t, err)
	return authority{certificate, key}
}

// issue writes the Secret redis-tls, with no more than the manual asks for: a server's certificate for one name.
func (a authority) issue(t *testing.T, env *live.Env, name string) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	certificate, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{
		Subject: pkix.Name{CommonName: "redis"}, DNSNames: []string{name}, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(24 * time.Hour),
	}, a.certificate, key.Public(), a.key)
	require.NoError(t, err)
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	require.NoError(t, err)
	asPEM := func(der []byte) []byte { return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}) }
	env.Applyf(`{apiVersion: v1, kind: Secret, metadata: {name: redis-tls}, stringData: {tls.crt: %q, tls.key: %q, ca.crt: %q}}`,
		asPEM(certificate), keyPEM, asPEM(a.certificate.Raw))
}

// assertRefusesPlainText first pings with TLS, so that an address where nothing listens does not pass.
func assertRefusesPlainText(t *testing.T, env *live.Env, pod, host, port string) {
	t.Helper()
	ping := fmt.Sprintf("redis-cli -h %s -p %s $1 ping 2>&1 || true", host, port)
	env.Eventually(host+":"+port+" answers with TLS", func() error {
		answer := env.Exec(pod, "sh", "-c", ping, "sh", "--tls --cacert /etc/redis-tls/ca.crt")
		return live.Expect(strings.Contains(answer, "PONG") || strings.Contains(answer, "NOAUTH"), "it says %q", answer)
	})
	assert.Regexp(t, "reset by peer|closed the connection|I/O error", env.Exec(pod, "sh", "-c", ping), "%s:%s", host, port)
}

// waitUntilServed waits until a port of a pod has a certificate for that name.
func waitUntilServed(env *live.Env, pod string, port int, name string) {
	env.Eventually(fmt.Sprintf("port %d of %s has the certificate for %s", port, pod, name), func() error {
		connection, err := tls.Dial("tcp", env.PortForward(pod, port), &tls.Config{InsecureSkipVerify: true})
		if err != nil {
			return err
		}
		return errors.Join(connection.ConnectionState().PeerCertificates[0].VerifyHostname(name), connection.Close())
	})
}

func restartAndWait(env *live.Env, kind, selector string) {
	env.Kubectl("rollout", "restart", kind, "--selector", selector)
	env.Kubectl("rollout", "status", kind, "--selector", selector, "--timeout", live.Patience.String())
}

func TestRedisTLSWithTheSingleRedis(t *testing.T) {
	env := live.New(t)
	service, ca := "cache-redis", newAuthority(t)
	ca.issue(t, env, "another-name")
	env.Install(withoutOptionalComponents + withRedisTLS + "fullnameOverride: cache")
	require.Contains(t, env.Helm("get", "notes", env.Release), "the DNS name "+service+".")
	// Not startRedisApp, which waits for a sync: without its Redis, Argo CD gets one through only now and then.
	env.StartGit()
	pushConfigMaps(env, "cached")
	env.CreateApp(live.App{Name: "cached"})
	for _, client := range []string{live.Controller, live.RepoServer} {
		env.Eventually(client+" refuses a certificate for another name", func() error {
			require.NoError(t, env.Refresh("cached"))
			log := env.Kubectl("logs", env.Pod(client))
			return live.Expect(strings.Contains(log, "certificate is valid for another-name, not "+service), "its log does not say so")
		})
	}

	// A renewal, which Redis takes up by itself.
	before := runningContainers(env, singleRedisPods)
	ca.issue(t, env, service)
	redis := env.Pod(singleRedisPods)
	waitUntilServed(env, redis, 6379, service)
	assertSyncsThroughRedis(t, env, redis, "--tls", "--cacert", "/etc/redis-tls/ca.crt")
	assert.Equal(t, before, runningContainers(env, singleRedisPods))
	assertRefusesPlainText(t, env, redis, service, "6379")

	var tree struct{ Nodes []struct{ Kind string } }
	require.NoError(t, env.Login(env.AdminPassword()).Get("/api/v1/applications/cached/resource-tree", &tree))
	assert.NotEmpty(t, tree.Nodes, "the server reads the cache")

	core := func(command string) (string, error) {
		return env.TryExec(env.Pod(live.Controller), "sh", "-c", fmt.Sprintf("cd && ARGOCD_NAMESPACE=%s argocd --core %s", env.Namespace, command))
	}
	list, err := core("app list")
	require.NoError(t, err)
	assert.Contains(t, list, "cached")
	_, err = core("app resources cached")
	require.Error(t, err, "the manual and the notes say that --core cannot read the cache")
	t.Log(err)

	stats := env.Exec(env.Pod(live.Server), strings.Fields("argocd admin cluster stats --replicas 1 --port-forward-redis=false"+
		" --redis-use-tls --redis-ca-certificate /app/config/redis/tls/ca.crt")...)
	assert.Contains(t, stats, "Successful")
}

func TestRedisTLSWithRedisHA(t *testing.T) {
	env := live.New(t)
	haproxy := env.Release + "-redis-ha-haproxy"
	newAuthority(t).issue(t, env, haproxy)
	env.Install(withoutOptionalComponents + withRedisTLS + "redis-ha: {enabled: true, haproxy: {replicas: 1}}")
	primary := waitForOnePrimary(env)
	startRedisApp(env)
	assertSyncsThroughRedis(t, env, primary)
	assertRefusesPlainText(t, env, primary, haproxy, "6379")
	for ordinal := range 3 {
		for _, port := range []string{"6379", "26379"} {
			assertRefusesPlainText(t, env, primary, fmt.Sprint(env.Release, "-redis-ha-announce-", ordinal), port)
		}
	}

	require.Equal(t, "OK", mustRedisCLI(t, env, primary, "set", "kept", "yes"))
	for _, failover := range []struct {
		name  string
		cause func(env *live.Env)
	}{
		// The hook alone, so that the Sentinels have no loss to notice.
		{"hand-over", func(env *live.Env) { env.Exec(primary, "sh", "/config/hand-over.sh") }},
		{"killed primary", func(env *live.Env) {
			_, _ = redisCLI(env, primary, "shutdown", "nosave", "now")
			env.Kubectl("delete", "pod", primary, "--grace-period=0", "--force")
		}},
	} {
		t.Run(failover.name, func(t *testing.T) {
			env, former := env.For(t), primary
			failover.cause(env)
			env.Eventually("another pod is the only primary", func() (err error) {
				primary, err = onlyPrimary(env)
				return errors.Join(err, live.Expect(primary != former, "it is still %s", former))
			})
			assert.Equal(t, "yes", mustRedisCLI(t, env, primary, "get", "kept"))
			assertSyncsThroughRedis(t, env, primary)
		})
	}
}

// In each step but the renewal, new pods and old ones cannot talk to each other.
func TestRedisTLSChangesUnderARunningRedisHA(t *testing.T) {
	const plain = withoutArgoCD + "redis-ha: {enabled: true, haproxy: {replicas: 1}}\n"
	env := live.New(t)
	haproxy, ca := env.Release+"-redis-ha-haproxy", newAuthority(t)
	ca.issue(t, env, haproxy)
	env.Install(plain)
	waitForOnePrimary(env)

	step := func(name string, change func(t *testing.T, env *live.Env)) {
		passed := t.Run(name, func(t *testing.T) {
			env := env.For(t)
			change(t, env)
			waitForOnePrimary(env)
			assertHAProxyTakesWrites(env)
		})
		require.True(t, passed, "each step builds on the last")
	}
	step("on", func(t *testing.T, env *live.Env) {
		env.Install(plain + withRedisTLS)
		assertRefusesPlainText(t, env, redisHAPod(env, 0), haproxy, "6379")
	})
	step("renewal", func(t *testing.T, env *live.Env) {
		require.Equal(t, "OK", mustRedisCLI(t, env, waitForOnePrimary(env), "set", "kept", "yes"))
		ca.issue(t, env, "renewed")
		for ordinal := range 3 {
			waitUntilServed(env, redisHAPod(env, ordinal), 6379, "renewed")
			waitUntilServed(env, redisHAPod(env, ordinal), 26379, "renewed")
		}
		assert.Equal(t, "yes", mustRedisCLI(t, env, waitForOnePrimary(env), "get", "kept"))
	})
	step("new authority", func(t *testing.T, env *live.Env) {
		newAuthority(t).issue(t, env, haproxy)
		restartAndWait(env, "statefulset", redisHAPods)
		restartAndWait(env, "deployment", haproxyPods)
	})
	step("off", func(t *testing.T, env *live.Env) {
		env.Install(plain)
		assertWantsPassword(t, env, redisHAPod(env, 0))
	})
}
