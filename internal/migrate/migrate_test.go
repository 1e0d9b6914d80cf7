package migrate

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"
)

func chart5() OldChart { return ofVersion("5.55.0", "v2.10.0") }
func chart7() OldChart { return ofVersion("7.9.1", "v2.14.11") }

func parsed(t require.TestingT, text string) (values map[string]any) {
	require.NoError(t, yaml.Unmarshal([]byte(text), &values))
	return values
}

// rewritten runs the steps that need no render.
func rewritten(t require.TestingT, old OldChart, file string) *migration {
	m, err := begin(Request{File: []byte(file), Old: old})
	require.NoError(t, err)
	m.rewrite()
	return m
}

func (m *migration) said() string { return m.account.Report().Text() }

// moved gives the result without the old chart's defaults.
func moved(t *testing.T, old OldChart, file string) (values, account string) {
	m := rewritten(t, old, file)
	for _, key := range m.account.Added {
		require.NoError(t, m.file.Trim([][]string{m.inFile(key)}, func(comment string) bool { return strings.Contains(file, comment) }))
	}
	return string(m.file.Bytes()), m.said()
}

const toServer = `{service: {name: '{{ include "argo-cd.server.fullname" . }}', port: {number: 80}}}`

func TestTheKeysOfChart5MeanTheSame(t *testing.T) {
	for name, c := range map[string][2]string{
		"the old key wins": {
			`{configs: {cm: {url: new, a: 1, annotations: {x: "1"}}}, server: {config: {url: old}, configAnnotations: {z: "2"}}}`,
			`configs: {cm: {url: old, a: 1, annotations: {x: "1", z: "2"}}}`},
		"old certificates hid the new": {
			`configs: {tlsCerts: {data: {a: old}}, tls: {certificates: {b: hidden}}}`, `configs: {tls: {certificates: {a: old}}}`},
		"periods get a unit": {
			`controller: {args: {appResyncPeriod: 60, appHardResyncPeriod: "0", statusProcessors: "50"}}`,
			`configs: {cm: {timeout.reconciliation: 60s, timeout.hard.reconciliation: 0s}, params: {controller.status.processors: "50"}}`},
		"flags that were off": {
			`applicationSet: {args: {policy: create-only, dryRun: false, metricsAddr: ":8080"}}`,
			`configs: {params: {applicationsetcontroller.policy: create-only}}`},
		"hosts and certificates": {
			`server: {ingress: {hosts: [a, b], paths: [/x], https: true, tls: [{secretName: s, hosts: [a, b]}]}}`,
			`server: {ingress: {hostname: a, extraHosts: [{name: b}], path: /x, extraTls: [{secretName: s, hosts: [a, b]}]}}`},
		"each host has each path": {
			`server: {ingress: {hosts: [a, b], paths: [/x, /y]}}`,
			`server: {ingress: {hostname: a, path: /y, extraPaths: [&x {path: /x, pathType: Prefix, backend: &to ` + toServer + `}],
			  extraRules: [{host: b, http: {paths: [*x, {path: /y, pathType: Prefix, backend: *to}]}}]}}`},
		"an ALB has one Ingress": {
			`server: {ingress: {enabled: true}, ingressGrpc: {enabled: true, isAWSALB: true, hosts: [a], awsALB: {serviceType: ClusterIP}}}`,
			`server: {ingress: {enabled: true, controller: aws, aws: {serviceType: ClusterIP}}}`},
		"GKE": {
			`server: {ingress: {enabled: true, hosts: [a]}, GKEbackendConfig: {enabled: true, spec: {k: v}},
			  GKEfrontendConfig: {enabled: false}, GKEmanagedCertificate: {enabled: true, domains: [b, a]}}`,
			`server: {ingress: {enabled: true, hostname: a, controller: gke, gke: {backendConfig: {k: v}, managedCertificate: {extraDomains: [b]}}}}`},
		"GKE with no certificate": {
			`server: {ingress: {enabled: true}, GKEfrontendConfig: {enabled: true, spec: {k: v}}}`,
			`server: {ingress: {enabled: true, controller: gke, gke: {frontendConfig: {k: v}, managedCertificate: {create: false}}}}`},
		"the webhook": {
			`applicationSet: {webhook: {ingress: {enabled: true, hosts: [a]}}}`, `applicationSet: {ingress: {enabled: true, hostname: a}}`},
		"the server's certificate": {
			`configs: {secret: {argocdServerTlsConfig: {crt: c, key: k}}}`, `server: {certificateSecret: {enabled: true, crt: c, key: k}}`},
		"cluster rights": {
			`{controller: {clusterAdminAccess: {enabled: false}}, server: {clusterAdminAccess: {enabled: false}}}`, `createClusterRoles: false`},
		"clusters": {
			`configs: {clusterCredentials: [{name: eu, server: s, config: {bearerToken: t}}]}`,
			`configs: {clusterCredentials: {eu: {server: s, config: {bearerToken: t}}}}`},
		"repositories": {
			`server: {config: {repositories: "[{url: 'https://u:p@a.example/Shop.git'}, {url: 'git@b.example:x/shop', insecure: true}]",
			  helm.repositories: "[{url: 'https://charts.example/', name: c}]"}}`,
			`configs: {repositories: {shop: {url: 'https://u:p@a.example/Shop.git'}, shop-2: {url: 'git@b.example:x/shop', insecure: "true"},
			  charts-example: {url: 'https://charts.example/', name: c, type: helm}}}`},
		"an old Argo CD goes, and a supported Argo CD stays": {
			`{global: {image: {tag: v2.9.3}}, server: {image: {tag: v3.5.1}}}`, `server: {image: {tag: v3.5.1}}`},
		"a sure remedy": {`server: {replicaCount: 2, image: {pullPolicy: IfNotPresent}}`, `server: {replicas: 2, image: {imagePullPolicy: IfNotPresent}}`},
	} {
		t.Run(name, func(t *testing.T) {
			values, account := moved(t, chart5(), strings.ReplaceAll(c[0], "\t", " "))
			assert.Equal(t, parsed(t, strings.ReplaceAll(c[1], "\t", " ")), parsed(t, values), account)
			assert.NotContains(t, account, "Left for you")
		})
	}
}

// samples has a value for each key whose rule needs more than a word.
var samples = map[string]string{
	"applicationSet.args": "{policy: sync}", "applicationSet.webhook": "{ingress: {hosts: [a]}}", "controller.args": "{appResyncPeriod: 60}",
	"configs.knownHosts": "{data: {ssh_known_hosts: a}}", "configs.tlsCerts": "{data: {a: b}}", "configs.secret.argocdServerTlsConfig": "{crt: a}",
	"controller.clusterAdminAccess": "{enabled: true}", "server.clusterAdminAccess": "{enabled: true}", "repoServer.clusterAdminAccess": "{enabled: false}",
	"server.ingress.hosts": "[a, b]", "server.ingress.paths": "[/a, /b]", "server.ingressGrpc.hosts": "[a]", "server.ingressGrpc.paths": "[/a]",
	"server.ingressGrpc.isAWSALB": "true", "server.ingressGrpc.awsALB": "{serviceType: NodePort}",
}

func sampleFor(key string) (value any) {
	switch kind := ruleOf(removedKeys()[key].To).Kind; {
	case samples[key] != "":
		_ = yaml.Unmarshal([]byte(samples[key]), &value)
		return value
	case removedKeys()[key].To == "":
		return "word"
	case kind == "section" || kind == "map":
		return map[string]any{"name": "word"}
	case kind == "list" || kind == "named":
		return []any{"word"}
	}
	return "word"
}

func fileWith(t require.TestingT, values map[string]any) string {
	m, err := begin(Request{})
	require.NoError(t, err)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		m.set(key, values[key])
	}
	require.NoError(t, m.failure)
	return string(m.file.Bytes())
}

func TestEveryKeyWhoseWarningNamesTheCommandIsRewritten(t *testing.T) {
	for key, entry := range removedKeys() {
		isOfAnotherComponent := entry.To != "" && ruleOf(entry.To).Kind == "" && entry.Until == ""
		if entry.To == "" && entry.Parts == nil && !entry.Rewrite || entry.Until == "" && entry.Holds != "" || isOfAnotherComponent {
			continue
		}
		m := rewritten(t, ofVersion("5.0.0", "v2.4.0"), fileWith(t, map[string]any{key: sampleFor(key)}))
		assert.False(t, m.has(key), "%s stays:\n%s", key, m.said())
		assert.Contains(t, m.said(), key)
	}
	for key := range rewrites {
		assert.True(t, removedKeys()[key].Rewrite, "%s has a rule that its warning does not know", key)
	}
}

func TestWhatTheOldChartIgnoredDoesNotComeAliveInSilence(t *testing.T) {
	const weighty = `
installCRDs: false
controller: {args: {appResyncPeriod: 60}}
dex: {config: "connectors: []"}
server:
  insecure: true
  config: {admin.enabled: "false"}
  rbacConfig: {policy.default: "role:admin"}
  ingress: {hosts: [a], tls: [{secretName: s}]}
`
	values, _ := moved(t, chart7(), weighty)
	assert.Equal(t, weighty, values)

	values, account := moved(t, chart7(), "controller:\n  logLevel: debug\napplicationSet:\n  enabled: false\n")
	assert.Equal(t, "configs:\n  params:\n    controller.log.level: debug\n", values)
	assert.Contains(t, account, "Until now it was ignored")
	assert.Contains(t, account, "applicationSet.enabled: chart 7.9.1 ignored it")

	values, _ = moved(t, chart5(), "applicationSet:\n  enabled: false\n")
	assert.Equal(t, "applicationSet:\n  enabled: false\n", values, "chart 5 read that switch")

	old := chart5()
	old.Templates = "{{ .Values.dex.hostNetworking }} {{ toYaml .Values.server.pdb }}"
	m := rewritten(t, old, `{global: {domain: a}, dex: {hostNetwork: true}, server: {pdb: {minAvailable: 2}}, configs: {params: {server: {insecure: true}}}}`)
	assert.ElementsMatch(t, []string{"global.domain", "dex.hostNetwork", "configs.params.server"}, m.account.Awakened)
	assert.Len(t, m.account.Left, 2)
}

func TestChangedDefaultsAreKeptByVersion(t *testing.T) {
	const policy, period = `configs.params."applicationsetcontroller.policy"`, `configs.cm."timeout.reconciliation"`
	m := rewritten(t, chart5(), "")
	assert.Equal(t, []any{"", false, "sync", "180s"}, []any{m.get("global.domain"), m.get("global.networkPolicy.create"), m.get(policy), m.get(period)})
	assert.Contains(t, string(m.file.Bytes()), "    # The earlier chart made no NetworkPolicies.")

	assert.Equal(t, []string{"global.networkPolicy.create"}, rewritten(t, ofVersion("9.7.1", "v3.4.0"), "").account.Added)
	assert.Empty(t, rewritten(t, ofVersion("10.1.1", "v3.4.0"), "").account.Added)
	assert.Empty(t, rewritten(t, ofVersion("2.0.0", "v3.6.7"), "server: {enabled: false}").account.Added, "this chart")
	assert.Equal(t, "60s", rewritten(t, chart5(), "configs: {cm: {timeout.reconciliation: 60s}}").get(period))
	assert.False(t, rewritten(t, chart5(), "configs: {cm: {create: false}}").has(period))

	m, err := begin(Request{Old: chart7(), Running: Running{Values: parsed(t, "configs: {cm: {timeout.reconciliation: 60s}}")}})
	require.NoError(t, err)
	m.rewrite()
	assert.False(t, m.has(period), "another file of the release sets it")
}

func TestAFileTellsThatItIsForChart5(t *testing.T) {
	m := rewritten(t, OldChart{}, "server: {config: {url: a}}")
	assert.Equal(t, "a", m.get("configs.cm.url"))
	assert.Contains(t, m.said(), "taken to be for chart 5.55.0")

	const later = "global: {domain: a}\nserver: {config: {url: b}}"
	assert.Equal(t, later, string(rewritten(t, OldChart{}, later).file.Bytes()))
}

func pastedChart(t *testing.T) OldChart {
	old := chart7()
	old.DefaultsText = "# The chart's heading.\n\nconfigs:\n  cm:\n    # The period.\n    timeout.reconciliation: 180s\n" +
		"dex:\n  image:\n    tag: v2.38.0\nserver:\n  # Its pods.\n  replicas: 1\n\n  resources: {}\n    # limits: {}\n\n  env: []\n"
	for i := range 20 {
		old.DefaultsText += fmt.Sprintf("\n  # A default.\n  empty%d: {}\n", i)
	}
	old.Defaults = parsed(t, old.DefaultsText)
	return old
}

func TestAPastedFileIsTrimmedToWhatItsOwnerChanged(t *testing.T) {
	old := pastedChart(t)
	file := strings.NewReplacer("replicas: 1", "replicas: 3  # busy", "  env: []", "  # No proxy yet.\n  env: []").Replace(old.DefaultsText)
	values, account := moved(t, old, file)
	assert.Equal(t, "server:\n  # Its pods.\n  replicas: 3  # busy\n\n  # No proxy yet.\n", values)
	assert.Contains(t, account, "24 keys that only repeat the defaults of chart 7.9.1")

	old.Version = ofVersion("9.7.1", "").Version
	assert.Equal(t, "180s", rewritten(t, old, file).get(`configs.cm."timeout.reconciliation"`), "a later chart ran with the pasted value")

	const short = "server:\n  replicas: 1\n  env: []\n"
	values, _ = moved(t, old, short+"dex: {image: {tag: v2.38.0}}\n")
	assert.Equal(t, short, values, "of a file that was not pasted, only the old image goes")
}

func TestTheFileKeepsItsForm(t *testing.T) {
	const before = `# Our platform.
other-chart: {keep:  "this"}

argo-cd:
  server:
    ingress:
      hosts:
        - &host ${HOST}  # from the pipeline
      tls:
      - hosts: [*host]

    # Single sign-on.
    config:
      url: 'https://${HOST}'

      oidc.config: |
        # Not a comment of the file.
        clientSecret: ${SECRET}
`
	const after = `# Our platform.
other-chart: {keep:  "this"}

argo-cd:
  server:
    ingress:
      hostname: &host ${HOST} # from the pipeline
      extraTls:
      - hosts: [*host]

  configs:
    # Single sign-on.
    cm:
      url: 'https://${HOST}'

      oidc.config: |
        # Not a comment of the file.
        clientSecret: ${SECRET}
`
	m, err := begin(Request{File: []byte(before), Old: chart5()})
	require.NoError(t, err)
	m.convertIngresses()
	m.rewriteRemovedKeys(true)
	assert.Equal(t, after, string(m.file.Bytes()))

	clean := string(rewritten(t, chart5(), before).file.Bytes())
	asOnWindows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	assert.Equal(t, asOnWindows(clean), string(rewritten(t, chart5(), asOnWindows(before)).file.Bytes()))
}

func TestASecondRunChangesNothing(t *testing.T) {
	candidates := map[string]any{
		"server.ingress.enabled": true, "server.ingressGrpc.enabled": true, "server.ingress.tls": []any{map[string]any{"secretName": "s"}},
		"global.domain": "a", "global.image.tag": "v2.9.3", "applicationSet.enabled": false, "configs.cm.url": "a", "createClusterRoles": false,
		"configs.clusterCredentials": []any{map[string]any{"name": "a", "server": "b"}}, "configs.cm.repositories": "[{url: a}]",
	}
	common := slices.Sorted(maps.Keys(candidates))
	for key, entry := range removedKeys() {
		if candidates[key] = sampleFor(key); entry.Until != "" {
			common = append(common, key)
		}
	}
	slices.Sort(common)
	keys := rapid.OneOf(rapid.SampledFrom(common), rapid.SampledFrom(slices.Sorted(maps.Keys(candidates))))
	charts := []OldChart{{}, chart5(), chart7(), pastedChart(t), ofVersion("5.4.0", "v2.4.0"), ofVersion("10.1.1", "v3.4.0")}
	rapid.Check(t, func(t *rapid.T) {
		values := map[string]any{}
		for _, key := range rapid.SliceOfN(keys, 0, 20).Draw(t, "keys") {
			values[key] = candidates[key]
		}
		old, file := charts[rapid.IntRange(0, len(charts)-1).Draw(t, "chart")], fileWith(t, values)
		first := rewritten(t, old, file)
		assert.NotContains(t, first.said(), "cannot be edited")
		once := string(first.file.Bytes())
		assert.Equal(t, once, string(rewritten(t, old, once).file.Bytes()), file)
	})
}
