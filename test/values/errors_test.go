package values_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/keytable"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestWrongValuesAreListedTogetherWithTheirRemedies(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, refusals(t, `
kubeVersionOverride: latest
fullnameOverride: "my: cd"
global:
  affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: []}}
  logging: {level: verbose}
  image: {tag: "v3 .6", digest: abc}
configs:
  repositories: {git: "https://git"}
controller: {heartbeatTime: 90, replicas: -1, emptyDir: {sizeLimit: 2GB}}
server:
  ingress: {enabled: true, controller: nginx}
  service: {servicePortHttp: 70000, servicePortHttpName: HTTP}
  pdb: {enabled: true, minAvailable: half}
  hostNetwork: maybe
  resources: {limits: {memory: 1GB, cpu: 0.5}}
  env: [A=b, {value: b}]
  volumeMounts: {cache: {readOnly: true}}
  extraArgs: [{--flag: value}]
  tolerations: [spot]
  patches: [{target: workload}, {target: service, patch: "spec: {}"}]
  extraContainers: [{name: side, env: [A=b]}, {name: 5}]
rawObjects: [{kind: ConfigMap}]
`), map[string]string{
		"fullnameOverride":                   "lower-case letters",
		"kubeVersionOverride":                "such as 1.34.0",
		"global.affinity.podAntiAffinity":    "none, soft, hard",
		"global.logging.level":               "debug, info, warn",
		"global.image.tag":                   "an image tag",
		"global.image.digest":                "sha256:",
		"configs.repositories.git":           "must be a map",
		"controller.heartbeatTime":           "from 10 to 60",
		"controller.replicas":                "from 0",
		"controller.emptyDir.sizeLimit":      "2Gi",
		"server.ingress.controller":          "generic, aws, gke. For any other controller, such as nginx, keep generic and set ingressClassName",
		"server.service.servicePortHttp":     "from 1 to 65535",
		"server.service.servicePortHttpName": "lower-case",
		"server.pdb.minAvailable":            "50%",
		"server.resources.limits.memory":     "2Gi",
		"server.hostNetwork":                 "true or false",
		"server.env[0]":                      "must be a map with name",
		"server.env[1]":                      "has no name",
		"server.volumeMounts.cache":          "has no mountPath",
		"server.extraArgs[0]":                "must be text",
		"server.tolerations[0]":              "must be a map",
		"server.patches[1]":                  "not a map",
		"server.extraContainers[0].env[0]":   "must be a map with name",
		"server.extraContainers[1]":          "not text",
		"rawObjects[0]":                      "has no apiVersion",
		"server.patches[0]":                  "has no patch",
	})
}

func TestEveryNumberSwitchAndChoiceRefusesOtherText(t *testing.T) {
	t.Parallel()
	values := tree{}
	var wrong []keytable.Key
	for _, k := range keytable.All(t) {
		if !k.Unused && (k.Kind == "integer" || k.Kind == "boolean" || k.Choices != nil) {
			put(values, k.Path, "abc")
			wrong = append(wrong, k)
		}
	}
	wanted := map[string]string{}
	for _, k := range wrong {
		wanted[k.String()] = `is "abc". Set `
	}
	said.OncePerKey(t, refusals(t, asValues(t, values)), wanted)
}

func TestTheSchemaNamesEveryKeyOfAWrongType(t *testing.T) {
	t.Parallel()
	values := tree{}
	var wrong []keytable.Key
	for _, k := range keytable.All(t) {
		switch {
		case k.Kind == "section", k.Kind == "any", k.Choices != nil, k.Truthy, k.Unused:
			continue
		case k.Kind == "map", k.Kind == "list", k.Kind == "named", k.Kind == "mapOrText":
			put(values, k.Path, 7)
		default:
			put(values, k.Path, []any{7})
		}
		wrong = append(wrong, k)
	}
	message := harness.Refusal(t, asValues(t, values))
	for _, k := range wrong {
		assert.True(t, strings.Contains(message, "'/"+strings.Join(k.Path, "/")+"': got "), k.String())
	}
}

func TestWhatCouldNotStartIsRefused(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, refusals(t, `
configs:
  params:
    applicationsetcontroller.namespaces: team-a
  clusterCredentials: {prod: {config: {}}}
controller: {dynamicClusterDistribution: true, deploymentStrategy: {type: recreate, rollingUpdate: slow}}
dex: {deploymentStrategy: {type: Rolling}}
repoServer: {containerPorts: {metrics: 8081}}
server:
  service: {servicePortHttp: 443}
`), map[string]string{
		`configs.params."applicationsetcontroller.namespaces"`: "applicationsetcontroller.allowed.scm.providers",
		"configs.clusterCredentials.prod.server":               "is missing",
		"dex.deploymentStrategy.type":                          "Recreate or RollingUpdate",
		"controller.deploymentStrategy.type":                   "Recreate or RollingUpdate",
		"controller.deploymentStrategy.rollingUpdate":          "must be a map",
		"repoServer.containerPorts.server":                     "the same as metrics",
		"server.service.servicePortHttps":                      "the same as servicePortHttp",
	})
}

func TestObjectsThatKubernetesWouldRefuseAreRefused(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, refusals(t, `
extraObjects: ["kind: [{{ .Release.Name }}"]
controller: {dnsPolicy: None}
repoServer: {hostNetwork: true, hostUsers: false}
server:
  autoscaling: {enabled: true, minReplicas: 6}
  livenessProbe: {successThreshold: 2}
`), map[string]string{
		"extraObjects[0]":                       "not the YAML of an object",
		"controller.dnsPolicy":                  "dnsConfig.nameservers",
		"repoServer.hostNetwork":                "hostUsers",
		"server.autoscaling.minReplicas":        "maxReplicas",
		"server.livenessProbe.successThreshold": "must be 1",
	})
}

func TestSCMProvidersMayBeLimitedInAnyWayThatArgoCDReads(t *testing.T) {
	t.Parallel()
	anyNamespace := harness.Values(`
applicationSet: {allowAnyNamespace: true}
configs: {params: {applicationsetcontroller.namespaces: "*"}}
`)
	for _, values := range []string{
		`configs: {params: {applicationsetcontroller.enable.scm.providers: false}}`,
		`applicationSet: {extraArgs: [--allowed-scm-providers, "https://git.example.com"]}`,
		`applicationSet: {extraEnv: {ARGOCD_APPLICATIONSET_CONTROLLER_ENABLE_SCM_PROVIDERS: false}}`,
	} {
		assert.Empty(t, harness.Render(t, values, anyNamespace).Warnings(), values)
	}
}

func TestObjectsPastKubernetesLimitsAreRefused(t *testing.T) {
	t.Parallel()
	for values, wanted := range map[string]string{
		`configs: {clusterCredentials: {Prod_EU: {server: "https://prod", config: {}}}}`: `configs.clusterCredentials.*Prod_EU.* is not a valid name`,
		`configs: {repositories: {My_Repo: {url: "https://git"}}}`:                       `configs.repositories.*My_Repo.* is not a valid name`,
		`configs: {credentialTemplates: {"my creds": {url: "https://git"}}}`:             `configs.credentialTemplates.*my creds.* is not a valid name`,
		`configs: {rbac: {policy.csv: ` + strings.Repeat("x", 2<<20) + `}}`:              `configs.rbac.*1 MiB`,
	} {
		assert.Regexp(t, wanted, harness.Refusal(t, values))
	}
}

func TestTemplatesThatHelmCouldNotExpandNameTheirKey(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, refusals(t, `
extraObjects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: "{{path.basename}}"}}
controller: {env: {A: "{{ .app.metadata.name }}"}}
repoServer: {initContainers: [{name: a, args: ["{{ $labels.name }}"]}]}
`), map[string]string{
		"extraObjects":              "Use rawObjects",
		"controller.env":            ".app.metadata.name, which does not exist",
		"repoServer.initContainers": "braces that are not Helm's",
	})
	assert.Contains(t, harness.Refusal(t, `dex: {env: {A: "{{ if .Values.strict }}x"}}`), "{{ if .Values.strict }}x", "Helm's own error")
}

func TestSoundTemplatesPassWithoutAWord(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
mine: {zones: [{id: a}, {id: b}]}
server:
  env:
    RANGE: "{{- range $i, $zone := .Values.mine.zones }}{{ .id }}{{ $zone.id }}{{ else }}none{{ end -}}"
    ESCAPED: '{{ "{{" }} .team }} {{ `+"`{{ name }}`"+` }}{{/* .comment */}}'
    GUARDED: "{{ if .Values.absent }}{{ .Values.absent.key }}{{ end }}{{ (.Values.absent).key | default $.Release.Name }}"
    HELPER: '{{ include "argo-cd.fullname" . }}'
`)
	assert.Subset(t, release.Pod(harness.Server).Environment("server"), map[string]string{
		"RANGE": "aabb", "ESCAPED": "{{ .team }} {{ name }}", "GUARDED": "argocd", "HELPER": "argocd",
	})
	assert.Empty(t, release.Warnings())
}
