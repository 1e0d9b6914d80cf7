package main

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// places are values files with a credential at each @. Those that share a key follow each other, and one of them is taken.
var places = [][]string{
	{`configs: {secret: {githubSecret: "@", extra: {a: "@"}}}`},
	{`configs: {repositories: {a: {url: "https://me:@%40a.example.com/a", password: "@", sshPrivateKey: "-----BEGIN OPENSSH PRIVATE KEY-----\n@\n@\n-----END OPENSSH PRIVATE KEY-----"}}}`},
	{`configs: {clusterCredentials: {a: {server: "https://a", config: {bearerToken: "@", execProviderConfig: {command: a, args: ["@"], env: {A: "@"}}}}}}`},
	{
		`configs: {cm: {oidc.config: "issuer: https://a\nclientID: a\nclientSecret: @\n# was @"}}`,
		`configs: {cm: {oidc.config: {issuer: "https://a", clientID: a, clientSecret: "@", unknown: "@"}}}`,
		`configs: {cm: {oidc.config: "clientSecret: [@"}}`,
		`configs: {cm: {oidc.config: "{issuer: a, clientSecret:@}"}}`,
	},
	{
		`configs: {cm: {dex.config: "connectors: [{type: ldap, id: a, name: a, config: {host: a, bindPW: @}}]\nstaticClients: [{id: a, secret: @}]"}}`,
		`configs: {cm: {dex.config: "connectors:\n- type: ldap\n  config:\n    bindPW: >-\n      @\nstaticPasswords: [{hash: @}]"}}`,
	},
	{`configs: {cm: {extension.config.a: "services: [{url: 'https://a/@', headers: [{name: X-Key, value: @}]}]"}}`},
	{`configs: {params: {otlp.headers: "a=@,b=@", applicationsetcontroller.scm.proxy.url: "http://me:@%40proxy:3128"}}`},
	{`configs: {cmp: {create: true, plugins: {a: {generate: {command: [sh, -c], args: ["curl -u me:@ https://a/b?key=@\nexport API_TOKEN=@"]}}}}}`},
	{`notifications: {notifiers: {service.slack: "token: @", service.teams: "recipientUrls: {ops: 'https://a/@'}", service.webhook.a: "url: https://a/@"}}`},
	{`notifications: {notifiers: {service.github: "appID: 1\nprivateKey: |\n  -----BEGIN RSA PRIVATE KEY-----\n  @\n  -----END RSA PRIVATE KEY-----"}}`},
	{`notifications: {context: {hook: "https://hooks.example.com/services/@", apiKey: "@"}, secret: {items: {a: "@"}}}`},
	{
		`server: {env: [{name: DB_PASSWORD, value: "@"}, {name: ANYTHING, value: "@"}, {name: ARGOCD_OPTS, value: "--auth-token @"}]}`,
		`server: {env: {DB_PASSWORD: "@", ANYTHING: "@"}}`,
	},
	{`global: {env: {HTTPS_PROXY: "http://me:@%40proxy:3128", http_proxy: "me:@%40proxy:3128"}}`},
	{
		`controller: {extraArgs: ["--otlp-headers=a=@", --token, "@", "--password=@"]}`,
		`controller: {extraArgs: ["--password @"]}`,
		`controller: {extraArgs: ["--otlp-headers", "@", "--tokn=@"]}`,
	},
	{`repoServer: {env: [{name: API_PASSWORD, value: "$@"}], podAnnotations: {example.com/license: "@"},
	   initContainers: [{name: t, image: alpine, command: [sh, -c, "curl --user bob:@ https://r.example.org", --password, "@"]}]}`},
	{`configs: {cm: {accounts.ci: "login, @"}}`},
	{`redis: {extraArgs: [--masterauth, "@"]}`},
	{`dex: {extraContainers: [{name: a, image: a, command: [login, -p, "@", "--code=@"], readinessProbe: {httpGet: {port: 1, httpHeaders: [{name: X-A, value: "@"}]}}}]}`},
	{`server: {ingress: {enabled: true, annotations: {snippet: "proxy_set_header X-A @;\nproxy_set_header Authorization \"Bearer @\";", oidc: '{"clientSecret":"@"}'}}}`},
	{`server: {certificateSecret: {enabled: true, crt: a, key: "@"}, podAnnotations: {example.com/api-key: "@"}}`},
	{`externalRedis: {host: a, password: "@"}`},
	{`rawObjects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: "db:\n  password: |\n    @\n\n    @\n  url: postgres://me:@%40a/b", b: "pwd=@"}}]`},
	{`bootstrap: {objects: [{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a}, spec: {project: a, destination: {name: a}, source: {
	   repoURL: "https://@%40a/b", helm: {values: "auth:\n  any: @", valuesObject: {db: {password: "@"}}, parameters: [{name: a.b, value: "@"}]}}}}]}`},
	{`extraObjects: [{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {a: "@"}}, "{apiVersion: v1, kind: Secret, metadata: {name: b}, stringData: {a: @}}"]`},
}

const marker = "zqx"

// plant gives each place of a text a credential of its own.
func plant(random *rand.Rand, text string) string {
	text = regexp.MustCompile("@").ReplaceAllStringFunc(text, func(string) string {
		return fmt.Sprintf([]string{"%s%d", "A%s-%d", "%s_%d.Z", "%s%dabcdefghijklmnopqrstuvwxyz"}[random.IntN(4)], marker, 1000+random.IntN(9000))
	})
	return strings.ReplaceAll(text, "%40", "@")
}

func TestNoCredentialIsPrintedWhereverItStands(t *testing.T) {
	t.Parallel()
	for seed := range uint64(9) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 0))
			args := []string{"--output", []string{"text", "markdown", "json"}[seed%3], "--helm", fmt.Sprint(3 + seed%2), "--from-values", file(t, ""),
				fmt.Sprint("--full=", seed >= 5)}
			for _, forms := range places {
				// Each credential is changed, added or removed. What runs now has the first form, which the chart takes.
				change := random.IntN(4)
				if change != 1 {
					args = append(args, "--from-values", file(t, plant(random, forms[0])))
				}
				if change != 2 {
					args = append(args, "--values", file(t, plant(random, forms[random.IntN(len(forms))])))
				}
			}
			// Another version of Argo CD makes warnings of most errors, and strict makes one error of all warnings.
			for _, more := range []string{"global.image.tag=v3.7.0", "strict=true"} {
				output, code := chartPlan(t, append(args, "--set", more)...)
				require.Equal(t, more == "strict=true", code == exitError, output)
				require.NotContains(t, output, "--from-values:")
				assert.Empty(t, regexp.MustCompile(".{0,100}"+marker+".{0,30}").FindAllString(output, -1))
				assert.NotContains(t, output, base64.StdEncoding.EncodeToString([]byte(marker)))
			}
		})
	}
}

func TestAnArgumentThatCannotBeReadIsNotRepeated(t *testing.T) {
	t.Parallel()
	for _, argument := range []string{"--set=a=b," + marker, `--set-json=a={"b": ` + marker, "--set-string=a=b," + marker} {
		output, code := chartPlan(t, "--from-values", file(t, ""), argument)
		assert.Equal(t, exitError, code)
		assert.Contains(t, output, "an argument of --set")
		assert.NotContains(t, output, marker)
	}
}

func TestAStrayArgumentIsNotRepeated(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"--set", "a=b", marker}, {"-p" + marker}, {"--helm", marker}, {"--pasword=" + marker}, {"---" + marker},
		{"--reveal=" + marker}, {"--chart", "oci://me:" + marker + "@127.0.0.1:1/a"}} {
		output, code := chartPlan(t, append([]string{"--from-values", file(t, "")}, args...)...)
		assert.Equal(t, exitError, code, output)
		assert.NotContains(t, output, marker)
	}
}

func TestAnErrorKeepsItsNames(t *testing.T) {
	t.Parallel()
	output, code := betweenValues(t, "", `
strict: true
configs: {secret: {githubSecret: storefront7x}, rbac: {policy.csv: "g, ops, role:storefront7x"}}
teams: {a1b2: {namespaces: [storefront7x]}, c3d4: {namespaces: [storefront7x]}}`)
	assert.Equal(t, exitError, code)
	assert.Contains(t, output, `"role:storefront7x"`)
	assert.Regexp(t, "teams.c3d4.* storefront7x .*teams.a1b2", output)
	assert.NotContains(t, output, "(hidden)")
}

func TestWhatIsNoCredentialIsShown(t *testing.T) {
	t.Parallel()
	const values = `
configs:
  cm: {oidc.config: "{issuer: 'https://WORD', clientID: a, clientSecret: $WORD:key}"}
  repositories: {a: {url: "ssh://git@WORD/a"}}
repoServer: {env: {ARGOCD_EXEC_TIMEOUT: NUMBERm}, extraArgs: [--parallelismlimit, NUMBER]}
dex: {image: {repository: WORD/dex}}`
	with := func(word, number string) string {
		return strings.NewReplacer("WORD", word, "NUMBER", number).Replace(values)
	}
	output, _ := betweenValues(t, with("old", "3"), with("new", "5"), "--full")
	for _, shown := range []string{`issuer: "https://old" -> "https://new"`, `"$new:key"`, `"ssh://git@new/a"`, `"3m" -> "5m"`, `"5"]`, "new/dex"} {
		assert.Contains(t, output, shown)
	}
}
