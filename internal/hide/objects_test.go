package hide_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/hide"
)

func parse(t *testing.T, text string) (fields map[string]any) {
	t.Helper()
	require.NoError(t, yaml.Unmarshal([]byte(text), &fields), text)
	return fields
}

var marked = regexp.MustCompile(`«.*?»`)

// assertShown takes an object in which «these marks» stand around what must be hidden. All else must be shown.
func assertShown(t *testing.T, filter *hide.Filter, object string) {
	t.Helper()
	shown, err := json.Marshal(filter.Object(parse(t, strings.NewReplacer("«", "", "»", "").Replace(object))))
	require.NoError(t, err)
	assert.Equal(t, parse(t, marked.ReplaceAllString(object, hide.Mark)), parse(t, string(shown)))
}

func container(fields string) string {
	return "{apiVersion: v1, kind: Pod, spec: {containers: [{" + fields + "}]}}"
}

func configMap(name, data string) string {
	return "{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + "}, data: {" + data + "}}"
}

func TestAValueIsShownOnlyWhereItsTypeCannotHoldACredential(t *testing.T) {
	t.Parallel()
	for _, object := range []string{
		container(`name: web7x, image: "r.example.org:5000/a/b:v1.2@sha256:0f3a", imagePullPolicy: Always, tty: true`),
		container(`resources: {limits: {memory: "2147483648", cpu: 500m}}, securityContext: {runAsUser: 1000670000, capabilities: {drop: [ALL]}}`),
		container(`volumeMounts: [{name: a, mountPath: /etc/a1b2}], env: [{name: A, valueFrom: {secretKeyRef: {name: sso7x, key: token}}}]`),
		container(`command: [helm, "«registry»", "«login»", --password, "«admin»", -p, "«1234»", "«-psesame»"]`),
		container(`args: [--loglevel, debug, --port=8080, --namespace=shop7x, "--license=«marker-2»", "--token «1234»", "$(FLAGS)"]`),
		container(`command: [sh, -c, "«curl --user bob:sesame https://r.example.org»"]`),
		container(`env: [{name: API_PASSWORD, value: "«$marker-2»"}, {name: name, value: "«sesame»"}, {name: PIN, value: "«1234»"}, {name: A, value: "«123456»"}]`),
		container(`env: [{name: ARGOCD_LOG_LEVEL, value: debug}, {name: TIMEOUT, value: 3m}, {name: NO_PROXY, value: ".corp7x,10.0.0.0/8"}]`),
		container(`env: [{name: "«A=sesame»"}, {name: HTTPS_PROXY, value: "http://«me:sesame»@proxy:3128"}, {name: B, value: "«me:sesame@proxy»"}]`),
		container(`env: [{name: A, value: "https://hooks.example.com/«services/sesame»?«a=b»"}, {name: B, value: "«https://me:ses/ame@host»"}]`),
		container(`readinessProbe: {httpGet: {path: /healthz, httpHeaders: [{name: host, value: "«sesame»"}]}}`),
		`{apiVersion: v1, kind: Pod, metadata: {labels: {team: shop, license: "«A1b2C3»"}, annotations: {name: "«sesame»", helm.sh/hook: post-install}}}`,
		`{apiVersion: route.openshift.io/v1, kind: Route, spec: {host: cd.example.com, tls: {key: "«sesame»"}}}`,
		`{apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, spec: {name: "«sesame»", replicas: 2, users: {"«A1b2C3»": "«bob»"}}}`,
		`{apiVersion: argoproj.io/v1alpha1, kind: Application, spec: {project: shop, source: {repoURL: "https://dl.example.com/«A1b2C3»/charts",
		  helm: {values: "«a: b»", valuesObject: {image: "«sesame»"}, parameters: [{name: a.b, value: "«sesame»"}]}}}}`,
		`{apiVersion: argoproj.io/v1alpha1, kind: AppProject, spec: {description: "«sesame»",
		  sourceRepos: ["*", "git@git.example.com:shop/a.git", "!https://git.example.com/shop/*", "«me:sesame»@git.example.com:a"]}}`,
		configMap("own", `name: "«sesame»", level: "«debug»", "«a:sesame»": "«b»"`),
		configMap("argocd-cm", `url: "https://cd.example.com", accounts.ci: "apiKey, login", ui.bannercontent: "«sesame»"`),
		configMap("argocd-cmd-params-cm", `server.log.level: warn, application.namespaces: "shop7x,web-*", redis.server: "cache7x:6379", otlp.headers: "«a=sesame»"`),
		configMap("argocd-rbac-cm", `policy.default: "role:qa7x", policy.csv: "g, oidc:bob@corp.example, role:qa7x\n«# sesame»\np, a, clusters, get, https://«me:sesame»@a, allow\n"`),
	} {
		assertShown(t, &hide.Filter{}, object)
	}
}

func TestSecretsAreHiddenEvenWhenAllElseIsRevealed(t *testing.T) {
	t.Parallel()
	for _, object := range []string{
		`{apiVersion: v1, kind: Secret, type: Opaque, metadata: {name: a, annotations: {copy: "«true»"}}, data: {name: "«1»", a: "«--flag»"}, stringdata: "«a»"}`,
		`{apiVersion: v1, kind: Secret, metadata: {labels: {argocd.argoproj.io/secret-type: cluster}},
		  data: {name: prod7x, server: "https://«me:sesame»@prod.example.com", config: "«{}»"}}`,
		`{apiVersion: v1, kind: Template, spec: {objects: [{kind: Secret, stringData: {a: "«1»"}}], text: "«kind: Secret»"}}`,
		`{apiVersion: v1, kind: Pod, metadata: {annotations: {checksum/secret: "«0f3a»"}}}`,
	} {
		assertShown(t, &hide.Filter{}, object)
		assertShown(t, &hide.Filter{Reveal: true}, object)
	}
	assertShown(t, &hide.Filter{Reveal: true}, container(`args: [--password, sesame], env: [{name: "A=b", value: sesame}]`))
}

func TestASettingInYAMLHasItsFields(t *testing.T) {
	t.Parallel()
	const setting = `{issuer: 'https://sso.example.com/realms/shop', clientID: cd7x, clientSecret: $sso:secret, a: $marker-2, b: sesame}`
	shown := new(hide.Filter).Object(parse(t, configMap("argocd-cm", `oidc.config: "`+setting+`"`)))
	fields, err := json.Marshal(shown["data"].(map[string]any)["oidc.config"].(hide.Text).Fields)
	require.NoError(t, err)
	assert.Equal(t, parse(t, strings.NewReplacer("$marker-2", hide.Mark, "sesame", hide.Mark).Replace(setting)), parse(t, string(fields)))
}
