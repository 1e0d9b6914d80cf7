package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/internal/said"
)

func TestAnApplicationFromANamespaceThatItsProjectDoesNotTakeGetsAWarning(t *testing.T) {
	t.Parallel()
	const words = "sourceNamespaces"
	said.OncePerKey(t, warnings(t, `
configs: {params: {application.namespaces: "*"}}
teams: {shop: {repositories: [a], namespaces: [shop], applicationNamespace: shop-apps}}
bootstrap:
  objects:
    - {kind: AppProject, metadata: {name: closed}, spec: {description: a}}
    - {kind: Application, metadata: {name: a, namespace: web}, spec: {project: closed}}
rawObjects:
  - {apiVersion: &argo argoproj.io/v1alpha1, kind: AppProject, metadata: {name: open}, spec: {sourceNamespaces: [web-*, "/^[ab]pi$/"]}}
  - {apiVersion: *argo, kind: Application, metadata: {name: b, namespace: web}, spec: {project: open}}
  - {apiVersion: *argo, kind: Application, metadata: {name: c, namespace: web}, spec: {project: shop}}
  - {apiVersion: *argo, kind: ApplicationSet, metadata: {name: d, namespace: web}, spec: {template: {spec: {project: closed}}}}
  - {apiVersion: *argo, kind: Application, metadata: {name: e, namespace: web-eu}, spec: {project: open}}
  - {apiVersion: *argo, kind: Application, metadata: {name: f, namespace: api}, spec: {project: open}}
  - {apiVersion: *argo, kind: Application, metadata: {name: g, namespace: shop-apps}, spec: {project: shop}}
  - {apiVersion: *argo, kind: Application, metadata: {name: h, namespace: web}, spec: {project: unseen}}
  - {apiVersion: *argo, kind: Application, metadata: {name: i}, spec: {project: closed}}
`), map[string]string{"bootstrap.objects[1]": words, "rawObjects[1]": words, "rawObjects[2]": words, "rawObjects[3]": words})
}

func TestASwitchThatTheCommunityChartIgnoresGetsAWarningBesideWhatItStops(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
applicationSet: {enabled: false, replicas: 2}
server: {enabled: false, ingress: {enabled: true}}
dex: {enabled: false, resources: {limits: {cpu: 1}}}
extraObjects: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: a}, spec: {generators: []}}]
`), map[string]string{
		"applicationSet.enabled": "applicationSet.replicas is set",
		"server.enabled":         "server.ingress.enabled is set",
		"extraObjects[0]":        "nothing acts on an ApplicationSet",
	})
	assert.Empty(t, warnings(t, `{applicationSet: {enabled: false}, server: {enabled: false, nodeSelector: {a: b}}, dex: {enabled: false}}`))
}

func TestTheOlderSpellingOfReplicasBlamesNoKeyThatNobodySet(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `applicationSet: {replicaCount: 2}`),
		map[string]string{"applicationSet.replicaCount": "Set applicationSet.replicas to 2 instead"})
}

func TestBootstrapObjectsThatWouldDisappointGetAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
applicationSet: {enabled: false}
bootstrap:
  objects:
    - {kind: AppProject, metadata: {name: default}, spec: {}}
    - {kind: ApplicationSet, metadata: {name: a}, spec: {}}
    - {kind: Application, metadata: {name: a, namespace: team}, spec: {}}`), map[string]string{
		"bootstrap.objects[0]": "the server creates",
		"bootstrap.objects[1]": "applicationSet.enabled",
		"bootstrap.objects[2]": "metadata.namespace",
	})
	said.OncePerKey(t, warnings(t, `{crds: {keep: false}, bootstrap: {objects: [{kind: Application, metadata: {name: a}, spec: {}}]}}`),
		map[string]string{"bootstrap.objects[0]": "crds.keep"})
}

func TestApplicationsElsewhereNeedClusterRolesHoweverTheyAreSet(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `{createClusterRoles: false, controller: {extraArgs: [--application-namespaces=team]}}`),
		map[string]string{`configs.params."application.namespaces"`: "createClusterRoles"})
}

func TestTheProgressiveSyncsKeyInTheWrongConfigMapGetsAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `configs: {cm: {applicationsetcontroller.enable.progressive.syncs: true}}`),
		map[string]string{`configs.cm."applicationsetcontroller.enable.progressive.syncs"`: "configs.params"})
}
