package values_test

import (
	"testing"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestRedisSettingsThatDoNothingAreNamed(t *testing.T) {
	t.Parallel()
	for values, wanted := range map[string]map[string]string{
		`{redis: {enabled: false}, externalRedis: {existingSecret: login, sentinel: {master: cache}, tls: {existingSecret: certs}}}`: {
			"externalRedis.existingSecret":     "externalRedis.host",
			"redis.enabled":                    "externalRedis.host or redis-ha.enabled",
			"externalRedis.sentinel.master":    "sentinel.hosts",
			"externalRedis.tls.existingSecret": "tls.enabled",
		},
		`{redis: {enabled: false}, externalRedis: {host: "cache:6379", existingSecretPasswordKey: pass}}`: {
			"externalRedis.host":                      "externalRedis.port",
			"externalRedis.existingSecretPasswordKey": "has no effect",
		},
		`{redis: {resources: {limits: {memory: 1Gi}}}, externalRedis: {host: cache},
		  redis-ha: {enabled: true, replicas: 2, serviceAccount: {create: false}, redis: {config: {port: 1}}}}`: {
			"externalRedis.host":             "redis.enabled",
			"redis.resources":                "redis-ha",
			"redis-ha.replicas":              "majority",
			"redis-ha.serviceAccount.create": "is ignored",
			"redis-ha.redis.config.port":     "is ignored",
		},
		`{redis: {enabled: false}, configs: {params: {redis.server: "cache:6379"}}}`: nil,
	} {
		said.OncePerKey(t, warnings(t, values), wanted)
	}
}

func TestRedisTLSSettingsThatDoNothingAreNamed(t *testing.T) {
	t.Parallel()
	for values, wanted := range map[string]map[string]string{
		`redis: {tls: {enabled: false}}`:                                       {"redis.tls.secretName": "while redis.tls.enabled is false"},
		`{redis: {enabled: false}, externalRedis: {host: cache}}`:              {"redis.tls.enabled": "is ignored"},
		`redis-ha: {enabled: true, redis: {config: {tls-auth-clients: yes}}}`:  {"redis-ha.redis.config.tls-auth-clients": "is ignored"},
		`redis-ha: {enabled: true, redis: {config: {tls-protocols: TLSv1.3}}}`: nil,
	} {
		said.OncePerKey(t, warnings(t, "", harness.Values(`redis: {tls: {enabled: true, secretName: certs}}`, values)), wanted)
	}
}
