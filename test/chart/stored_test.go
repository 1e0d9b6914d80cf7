package chart_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"example.com/argo-cd-chart/test/harness"
)

// sharedObjects are those that users store entries in, and that the values may leave empty.
var sharedObjects = map[string]string{
	"argocd-secret": "Secret", "argocd-notifications-secret": "Secret", "argocd-tls-certs-cm": "ConfigMap", "argocd-gpg-keys-cm": "ConfigMap",
}

const (
	withSharedEntries = `
configs: {secret: {githubSecret: "${HOOK}"}, tls: {certificates: {a: b}}, gpg: {keys: {a: b}}}
notifications: {secret: {items: {a: b}}}`
	knownHosts = "argocd-ssh-known-hosts-cm"
)

// helmWrote is Helm's entry in managedFields, with those fields beside its label.
func helmWrote(operation, fields string) string {
	return fmt.Sprintf(`{manager: helm, operation: %s, fieldsV1: {"f:metadata": {"f:labels": {"f:app.kubernetes.io/managed-by": {}}}, %s}}`, operation, fields)
}

func otherWrote(manager, entry string) string {
	return fmt.Sprintf(`{manager: %s, operation: Update, fieldsV1: {"f:data": {"f:%s": {}}}}`, manager, entry)
}

func liveObject(kind, name, data string, writers ...string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: %s, metadata: {name: %s, managedFields: [%s]}, data: {%s}}`, kind, name, strings.Join(writers, ", "), data)
}

// liveShared has each of the shared objects with an entry of a user's, and with these writers.
func liveShared(writers ...string) harness.Option {
	var objects []string
	for name, kind := range sharedObjects {
		objects = append(objects, liveObject(kind, name, "own: YQ==", append([]string{otherWrote("argocd-server", "own")}, writers...)...))
	}
	return harness.Live(objects...)
}

// upgradeFrom is the upgrade of a release whose repo-server has this metadata.
func upgradeFrom(metadata string) []harness.Option {
	return []harness.Option{harness.Revision(5), harness.Live(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: argocd-repo-server, ` + metadata + `},
	  spec: {template: {spec: {containers: []}}}}`)}
}

func fromChart(version string) []harness.Option {
	return upgradeFrom(`labels: {helm.sh/chart: argo-cd-` + version + `}`)
}

func fromThisChart() []harness.Option {
	return upgradeFrom(`annotations: {argo-cd-chart/taken-over-in-revision: "3"}`)
}

func liveServer(initContainers string) harness.Option {
	return harness.Live(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: argocd-server},
	  spec: {template: {spec: {containers: [], initContainers: [` + initContainers + `]}}}}`)
}

// When `data` leaves a manifest, Helm 3 deletes everyone's entries. So no revision may differ in that from the one before.
func TestSharedObjectsHaveDataUnlessAnEarlierChartMadeThemWithout(t *testing.T) {
	t.Parallel()
	neverHadData, restores := liveShared(helmWrote("Update", "")), liveServer("{name: restore-secret}")
	for name, c := range map[string]struct {
		values  string
		options []harness.Option
		hasData bool
	}{
		"no cluster":                        {"", nil, true},
		"a new release":                     {"", []harness.Option{harness.Live()}, true},
		"an upgrade of that":                {"", append(fromThisChart(), neverHadData), true},
		"from the community chart":          {"", append(fromChart("10.1.1"), neverHadData), false},
		"from 1.0.0":                        {"", append(fromChart("1.0.0"), neverHadData, liveServer("")), false},
		"from 1.1.0":                        {"", append(fromChart("1.1.0"), neverHadData, restores), false},
		"a later upgrade that adds entries": {withSharedEntries, adoptedWithoutData(), false},
		"a reinstall of that":               {"", []harness.Option{liveShared(helmWrote("Update", ""), otherWrote("argocd-setup", "a"))}, false},
		"from a chart with entries":         {"", append(fromChart("1.0.0"), liveShared(helmWrote("Update", `"f:data": {}`))), true},
		"with entries that Argo CD took":    {withSharedEntries, append(fromChart("1.0.0"), neverHadData), true},
		"from a server-side apply":          {"", append(fromChart("1.0.0"), liveShared(helmWrote("Apply", ""))), true},
		"with no word of Helm":              {"", append(fromChart("1.0.0"), liveShared()), true},
		"from keepAddedEntries":             {"configs: {keepAddedEntries: true}", append(fromChart("1.1.0"), neverHadData), true},
		"from that, with the key removed":   {"", append(fromChart("1.1.0"), neverHadData, liveServer("")), true},
	} {
		for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
			release := render(t, c.values, append([]harness.Option{helm}, c.options...)...)
			for object, kind := range sharedObjects {
				_, hasData := release.Object(kind, object).Object["data"]
				assert.Equal(t, c.hasData, hasData, "%s: %s", name, object)
			}
			assert.Equal(t, !c.hasData, release.Has("Secret", "argocd-setup"), name)
		}
	}
}

// adoptedWithoutData is an upgrade of a release whose shared objects Helm must give no `data`.
func adoptedWithoutData() []harness.Option {
	var files []string
	for name, kind := range sharedObjects {
		files = append(files, strings.ToLower(kind)+"s_"+name+": YQ==")
	}
	return append([]harness.Option{liveShared(), harness.Live(liveObject("Secret", "argocd-setup", strings.Join(files, ", ")))}, fromThisChart()...)
}

func TestSetupWritesTheEntriesThatHelmMustNot(t *testing.T) {
	t.Parallel()
	release := render(t, withSharedEntries, adoptedWithoutData()...)
	files := release.Secret("argocd-setup")
	assertYAML(t, `{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-tls-certs-cm}, data: {a: b}}`, parseYAML(t, files["configmaps_argocd-tls-certs-cm"]))
	assertHolds(t, `{data: {a: Yg==}}`, parseYAML(t, files["secrets_argocd-notifications-secret"]))
	assertHolds(t, `{data: {webhook.github.secret: ""}, stringData: {webhook.github.secret: "${HOOK}"}}`, parseYAML(t, files["secrets_argocd-secret"]))
	assert.Contains(t, release.Pod(harness.Server).Container("setup").Args, "apply_entries")

	marker := release.Pod(harness.ApplicationSet).Volume("wait-for-server").Secret.Items[1].Key
	assert.Contains(t, files["secrets_argocd-secret"], marker, "the ApplicationSet controller waits for this revision's webhook secrets")
	assert.ElementsMatch(t, []harness.Component{harness.Server, harness.ApplicationSet}, release.Restarts(render(t, "", adoptedWithoutData()...)))
}

func TestWithoutAServerTheControllerHasSetupAndItsRights(t *testing.T) {
	t.Parallel()
	assert.Empty(t, render(t, "").Pod(harness.Controller).Spec.InitContainers)
	release := render(t, `{server: {enabled: false}, controller: {roleRules: [{apiGroups: [""], resources: [events], verbs: [list]}]}}`)
	assert.Equal(t, []string{"merge_known_hosts"}, release.Pod(harness.Controller).Container("setup").Args)
	assertYAML(t, `{apiGroups: [""], resources: [configmaps], resourceNames: [argocd-ssh-known-hosts-cm], verbs: [get, patch]}`,
		harness.Get[rbacv1.Role](release, "argocd-application-controller").Rules[1])
}

func TestWhatUsersStoreOutlivesTheRelease(t *testing.T) {
	t.Parallel()
	release := render(t, "")
	for name, kind := range sharedObjects {
		assertYAML(t, `helm.sh/resource-policy: keep`, release.Object(kind, name).GetAnnotations(), name)
	}
	assertYAML(t, `helm.sh/resource-policy: keep`, release.Object("ConfigMap", knownHosts).GetAnnotations())
	assertYAML(t, `team: a`, render(t, `configs: {secret: {keep: false, annotations: {team: a}}}`).Object("Secret", "argocd-secret").GetAnnotations())
}

func TestHostsThatUsersStoredUnderAnEarlierChartAreHandedToSetup(t *testing.T) {
	t.Parallel()
	const values = `configs: {ssh: {knownHosts: "# why\r\n a  k\t1\r\n"}}`
	hosts := func(data string, writers ...string) harness.Option {
		return harness.Live(liveObject("ConfigMap", knownHosts, data, writers...))
	}
	stored := hosts(`ssh_known_hosts: "a k 1\nown k 2\n"`, otherWrote("argocd-server", "ssh_known_hosts"))
	record := func(status string) harness.Option {
		return harness.Live(`{apiVersion: v1, kind: Secret, metadata: {name: sh.helm.release.v1.argocd.v3, labels: {status: ` + status + `}}}`)
	}
	const onlyValues, withStored = `{from-values: "a k 1\n"}`, `{from-values: "a k 1\n", from-earlier-chart: "own k 2\n"}`
	for name, c := range map[string]struct {
		options []harness.Option
		want    string
	}{
		"no cluster":              {nil, onlyValues},
		"taking over":             {append(fromChart("1.1.0"), stored), withStored},
		"hosts of earlier values": {append(fromChart("1.1.0"), hosts(`ssh_known_hosts: "old k 3"`, helmWrote("Update", `"f:data": {"f:ssh_known_hosts": {}}`))), onlyValues},
		"after that":              {append(fromThisChart(), stored, record("deployed")), onlyValues},
		"after that has failed":   {append(fromThisChart(), stored, record("failed")), withStored},
		"before setup has run":    {append(fromThisChart(), hosts(`from-earlier-chart: "own k 2\n"`)), withStored},
	} {
		release := render(t, values, c.options...)
		assertYAML(t, c.want, release.ConfigMap(knownHosts), name)
		assert.Equal(t, c.want == withStored, strings.Contains(release.Notes(), "\n  own\n"), name)
	}
	again := render(t, values, append(fromThisChart(), stored, record("failed"))...)
	assert.Equal(t, []harness.Component{harness.Server}, again.Restarts(render(t, values, append(fromThisChart(), stored, record("deployed"))...)))
}

func TestAHostThatAnotherToolFillsInStillRestartsSetup(t *testing.T) {
	t.Parallel()
	deployment := harness.Get[appsv1.Deployment](render(t, `configs: {ssh: {extraHosts: "git ssh-ed25519 ${KEY}"}}`), "argocd-server")
	assert.Equal(t, "git ssh-ed25519 ${KEY}\n", deployment.Spec.Template.Annotations["argo-cd-chart/known-hosts"])
}

func TestAnAccountThatHelmCannotRemoveIsDisabledOrNamed(t *testing.T) {
	t.Parallel()
	byServer := otherWrote("argocd-server", "accounts.ci")
	for name, c := range map[string]struct {
		values, data string
		writers      []string
		enabled      string
		isNamed      bool
	}{
		"Helm's alone":       {writers: []string{helmWrote("Apply", `"f:data": {"f:accounts.ci": {}}`)}},
		"Argo CD's too":      {writers: []string{helmWrote("Apply", `"f:data": {"f:accounts.ci": {}}`), byServer}, enabled: "false"},
		"disabled before":    {data: `accounts.ci.enabled: "false"`, writers: []string{helmWrote("Apply", `"f:data": {"f:accounts.ci.enabled": {}}`), byServer}, enabled: "false"},
		"back in the values": {values: `configs: {accounts: {ci: {}}}`, data: `accounts.ci.enabled: "false"`, writers: []string{helmWrote("Apply", `"f:data": {"f:accounts.ci.enabled": {}}`), byServer}},
		"left behind":        {writers: []string{helmWrote("Apply", ""), byServer}, isNamed: true},
	} {
		release := render(t, c.values, harness.Upgrade(), harness.Live(liveObject("ConfigMap", "argocd-cm", "accounts.ci: login, "+c.data, c.writers...)))
		assert.Equal(t, c.enabled, release.ConfigMap("argocd-cm")["accounts.ci.enabled"], name)
		assert.Equal(t, c.isNamed, strings.Contains(release.Notes(), `{"accounts.ci": null}`), name)
	}
}

func TestHelmSetsTheAdminPasswordOncePerChange(t *testing.T) {
	t.Parallel()
	with := func(hash string) string {
		return `configs: {secret: {argocdServerAdminPassword: "` + hash + `", argocdServerAdminPasswordMtime: "2026-01-02T03:04:05.5+00:00"}}`
	}
	installed := render(t, with("$2a$10$a"))
	assertHolds(t, `{data: {admin.password: null}, stringData: {admin.password: $2a$10$a, admin.passwordMtime: "2026-01-02T03:04:05Z"}}`,
		installed.Object("Secret", "argocd-secret").Object)
	live := func(release *harness.Release) harness.Option {
		digest := base64.StdEncoding.EncodeToString([]byte(release.Secret("argocd-secret")["admin.passwordFromValues"]))
		return harness.Live(liveObject("Secret", "argocd-secret", "admin.password: Y2hhbmdlZA==, admin.passwordFromValues: "+digest))
	}
	assert.Empty(t, render(t, with("$2a$10$a"), live(installed)).Secret("argocd-secret"))
	assert.Equal(t, "$2a$10$b", render(t, with("$2a$10$b"), live(installed)).Secret("argocd-secret")["admin.password"])
	assert.Equal(t, "${HASH}", render(t, with("${HASH}"), live(render(t, with("${HASH}")))).Secret("argocd-secret")["admin.password"])
}

func TestArgoCDFindsItsConfigMapsAndSecretsUnderAnyLabels(t *testing.T) {
	t.Parallel()
	release := render(t, `
global: {additionalLabels: {app.kubernetes.io/part-of: platform}}
configs: {secret: {labels: {app.kubernetes.io/part-of: secrets}}}
server: {certificateSecret: {enabled: true, crt: c, key: k}}`)
	for _, object := range release.Objects() {
		want := "platform"
		if (object.GetKind() == "ConfigMap" || object.GetKind() == "Secret") && object.GetName() != "argocd-redis-health-configmap" {
			want = "argocd"
		}
		assert.Equal(t, want, object.GetLabels()["app.kubernetes.io/part-of"], object.GetName())
	}
}
