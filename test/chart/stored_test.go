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
	"example.com/argo-cd-chart/test/internal/said"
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

func setupApplied(entry string) string {
	return strings.Replace(otherWrote("argocd-setup", entry), "Update", "Apply", 1)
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
		"a reinstall of that":               {"", []harness.Option{liveShared(helmWrote("Update", ""), setupApplied("a"))}, false},
		"with argocd-setup deleted": {"", append(upgradeFrom(`annotations: {argo-cd-chart/taken-over-in-revision: "3", argo-cd-chart/written-by-setup:
		  "configmaps_argocd-gpg-keys-cm,configmaps_argocd-tls-certs-cm,secrets_argocd-notifications-secret,secrets_argocd-secret"}`), neverHadData), false},
		"with the repo-server deleted too": {"", []harness.Option{harness.Upgrade(), liveShared(helmWrote("Update", ""), setupApplied("a"))}, false},
		"from a chart with entries":        {"", append(fromChart("1.0.0"), liveShared(helmWrote("Update", `"f:data": {}`))), true},
		"with entries that Argo CD took":   {withSharedEntries, append(fromChart("1.0.0"), neverHadData), true},
		"from a server-side apply":         {"", append(fromChart("1.0.0"), liveShared(helmWrote("Apply", ""))), true},
		"with no word of Helm":             {"", append(fromChart("1.0.0"), liveShared()), true},
		"from keepAddedEntries":            {"configs: {keepAddedEntries: true}", append(fromChart("1.1.0"), neverHadData), true},
		"from that, with the key removed":  {"", append(fromChart("1.1.0"), neverHadData, liveServer("")), true},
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
	assert.Contains(t, variableOf(release.Pod(harness.Server).Container("setup"), "TASK"), `"Secret" .Release.Namespace "argocd-setup"`)

	marker := release.Pod(harness.ApplicationSet).Volume("wait-for-server").Secret.Items[1].Key
	assert.Contains(t, files["secrets_argocd-secret"], marker, "the ApplicationSet controller waits for this revision's webhook secrets")
	assert.ElementsMatch(t, []harness.Component{harness.Server, harness.ApplicationSet}, release.Restarts(render(t, "", adoptedWithoutData()...)))
}

func TestTheRepoServerRemembersWhatSetupWrites(t *testing.T) {
	t.Parallel()
	adopted := render(t, "", adoptedWithoutData()...)
	afterDeletion := render(t, "", harness.Revision(6), liveShared(), harness.Live(manifestOf(t, adopted.Object("Deployment", "argocd-repo-server"))))
	assert.Equal(t, adopted.Secret("argocd-setup"), afterDeletion.Secret("argocd-setup"))
}

func TestAnUpgradeIsRefusedWhereNothingSaysWhatSetupWrites(t *testing.T) {
	t.Parallel()
	serverOfChart2 := harness.Live(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: argocd-server},
	  spec: {template: {spec: {containers: [], volumes: [{name: setup-entries, secret: {secretName: argocd-setup}}]}}}}`)
	refusal := harness.Refusal(t, "", append(fromThisChart(), serverOfChart2, liveShared(helmWrote("Update", "")))...)
	said.Mentions(t, []string{refusal}, "argocd-setup", "argocd-tls-certs-cm", "helm rollback argocd 4")
	render(t, "", append(fromThisChart(), serverOfChart2, liveShared(helmWrote("Update", ""), setupApplied("a")))...)
}

func TestWithoutAServerTheControllerHasSetupAndItsRights(t *testing.T) {
	t.Parallel()
	assert.Empty(t, render(t, "").Pod(harness.Controller).Spec.InitContainers)
	release := render(t, `{server: {enabled: false}, controller: {roleRules: [{apiGroups: [""], resources: [events], verbs: [list]}]}}`)
	done := runTask(t, release.Pod(harness.Controller).Container("setup"), liveObject("ConfigMap", knownHosts, "from-values: a"))
	assert.Equal(t, []string{"PATCH configmaps/" + knownHosts}, done.targets())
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

// Flux keeps Helm's records in another namespace, and other storage drivers keep them in no Secret.
func TestATakeOverLeavesAReceiptWhereHelmsRecordCannotBeRead(t *testing.T) {
	t.Parallel()
	const receiptName = "argocd-taken-over"
	stored := harness.Live(liveObject("ConfigMap", knownHosts, `ssh_known_hosts: "own k 2\n"`, otherWrote("argocd-server", "ssh_known_hosts")))
	record := harness.Live(`{apiVersion: v1, kind: Secret, metadata: {name: sh.helm.release.v1.argocd.v4}}`)
	assert.False(t, render(t, "", append(fromChart("10.1.1"), stored, record)...).Has("ConfigMap", receiptName))

	first := render(t, "", append(fromChart("10.1.1"), stored)...)
	assert.Equal(t, "post-upgrade", first.Object("ConfigMap", receiptName).GetAnnotations()["helm.sh/hook"])
	repoServer := harness.Live(manifestOf(t, first.Object("Deployment", "argocd-repo-server")))

	retry := render(t, "", harness.Revision(6), stored, repoServer)
	assert.Equal(t, "own k 2\n", retry.ConfigMap(knownHosts)["from-earlier-chart"])
	assert.Equal(t, []harness.Component{harness.Server}, retry.Restarts(first))
	assert.Equal(t, "6", retry.ConfigMap(receiptName)["revision"])

	next := render(t, "", harness.Revision(6), stored, repoServer, harness.Live(manifestOf(t, first.Object("ConfigMap", receiptName))))
	assert.NotContains(t, next.ConfigMap(knownHosts), "from-earlier-chart")
	assert.Empty(t, next.Restarts(first))
	assert.False(t, next.Has("ConfigMap", receiptName))
}

func TestKnownHostsThatSetupCouldNotStoreAreRefused(t *testing.T) {
	t.Parallel()
	withHosts := func(count int) string {
		var lines strings.Builder
		for number := range count {
			fmt.Fprintf(&lines, "host-%d.example.org ssh-rsa AAAA%s\n", number, strings.Repeat("B", 540))
		}
		return fmt.Sprintf("configs: {ssh: {extraHosts: %q}}", lines.String())
	}
	assertRefuses(t, withHosts(650), "configs.ssh", "configs.ssh.create")

	release := render(t, withHosts(570))
	hosts := release.Object("ConfigMap", knownHosts)
	written := runTask(t, release.Pod(harness.Server).Container("setup"), manifestOf(t, hosts)).requests[0].body.Object["data"]
	size := len(release.ConfigMap(knownHosts)["from-values"])
	for _, text := range written.(map[string]any) {
		size += len(text.(string))
	}
	assert.InDelta(t, 1_000_000, size, 48_000, "nearly all that a ConfigMap holds")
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
