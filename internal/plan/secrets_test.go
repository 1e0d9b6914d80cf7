package plan_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASecretsChangeIsShownWithoutItsValue(t *testing.T) {
	t.Parallel()
	for _, manifest := range []string{
		object("Secret/a", "stringData: {key: SHORT}"),
		object("Secret/a", "data: {key: ENCODED}"),
		object("Secret/a", "data: {key: not base64 SHORT}"),
		object("Secret/a", "stringData: [SHORT]"),
		object("Secret/a", "stringdata: {key: SHORT}"),
		object("Secret/a", "immutable: true\nstringData: {key: SHORT}"),
		object("Secret/a, annotations: {copy: SHORT}", ""),
		object(`Secret/a, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"data":{"key":"ENCODED"}}'}`, "data: {key: ENCODED}"),
		"{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {key: SHORT}}]}",
		object("Application/a", "objects: [{kind: Secret, stringData: {key: SHORT}}]"),
		object("Application/a", "spec: {valuesObject: {configs: {secret: {extra: {key: SHORT}}}}}"),
		object("ConfigMap/a", `data: {manifest: "kind: Secret\nstringData: {key: SHORT}"}`),
		object("Secret/a", "stringData: {key: SHORT-and-more}") + web("", "", "args: [--login=SHORT-and-more]"),
	} {
		encoded := func(value string) string { return base64.StdEncoding.EncodeToString([]byte(value)) }
		with := func(value string) string {
			return strings.NewReplacer("SHORT", value, "ENCODED", encoded(value)).Replace(manifest)
		}
		p := between(t, with("qx1"), with("qx2"))
		assert.Contains(t, p.FullReport().Text(), "(hidden)", manifest)
		for _, value := range []string{"qx1", "qx2", encoded("qx1"), encoded("qx2")} {
			assert.NotContains(t, p.Report().Text()+p.FullReport().Text()+p.FullReport().JSON(), value, manifest)
		}
	}
}

func TestTheKeysOfASecretAreNamed(t *testing.T) {
	t.Parallel()
	assert.Equal(t, []string{`Secret/a data.changed: "(hidden)" -> "(hidden)"`, `Secret/a data.new: <none> -> "(hidden)"`},
		between(t, object("Secret/a", "stringData: {same: a, changed: b}"), object("Secret/a", "stringData: {same: a, changed: c, new: d}")).Changes)
}

func TestANameStaysThoughAPasswordEqualsIt(t *testing.T) {
	t.Parallel()
	secret := object("Secret/a", "stringData: {a: git.corp.example, b: storefront, c: 'role:storefront'}")
	release := func(policy, repositories string) string {
		return secret + object("ConfigMap/argocd-rbac-cm", "data: {policy.a.csv: 'p, role:storefront, projects, get, storefront, allow', policy.csv: '"+policy+"'}") +
			object("AppProject/storefront", "spec: {sourceRepos: ["+repositories+"]}")
	}
	p := between(t, release("", ""), release("g, ops, role:storefront", "'https://git.corp.example/storefront', 'https://me:qx1@git.corp.example/a'"))
	assert.Equal(t, []string{
		"The project storefront gains: from https://git.corp.example/storefront and https://(hidden)@git.corp.example/a",
		"ops gains: get on projects storefront",
	}, p.Rights)
	assert.Equal(t, []string{`ConfigMap/argocd-rbac-cm data.policy.csv: "" -> "g, ops, role:storefront"`}, p.Changes)
}

func TestAChangeOfHiddenTextIsStillAChange(t *testing.T) {
	t.Parallel()
	settings := func(text string) string { return object("ConfigMap/argocd-cm", `data: {oidc.config: "`+text+`"}`) }
	for after, want := range map[string]string{
		`clientSecret: qx2`:          `data.oidc.config.clientSecret: "(hidden)" -> "(hidden)"`,
		`clientSecret: qx1 # qx2`:    `data.oidc.config: "(hidden)" -> "(hidden)"`,
		`{clientSecret: qx1, a:qx2}`: `data.oidc.config.(hidden): <none> -> "(hidden)"`,
	} {
		assert.Equal(t, []string{"ConfigMap/argocd-cm " + want}, between(t, settings("clientSecret: qx1"), settings(after)).Changes)
	}
}
