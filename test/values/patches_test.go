package values_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/internal/said"
)

func TestAPatchThatLeavesAWorkloadUnableToRunIsRefused(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, refusals(t, `
server: {autoscaling: {enabled: true}, patches: [&rename {target: workload, patch: {metadata: {name: web}}}]}
controller: {vpa: {enabled: true}, patches: [*rename]}
dex: {patches: [{target: workload, patch: {spec: {template: {spec: {containers: [{name: dex-server, $patch: delete}]}}}}}]}
redis: {patches: [{target: workload, patch: {spec: {selector: {matchLabels: {tier: cache}}}}}]}
`), map[string]string{
		"server.patches":     "HorizontalPodAutoscaler argocd-server still names it",
		"controller.patches": "VerticalPodAutoscaler argocd-application-controller still names it",
		"dex.patches":        "deletes the last container",
		"redis.patches":      "selects its pods by tier",
	})
	said.OncePerKey(t, refusals(t, `controller: {dynamicClusterDistribution: true, patches: [{target: workload, patch: {metadata: {name: a}}}]}`),
		map[string]string{"controller.patches": "ARGOCD_APPLICATION_CONTROLLER_NAME"})
	assert.Empty(t, warnings(t, `
server:
  vpa: {enabled: true}
  patches: [{target: workload, patch: {metadata: {name: web}}}, {target: vpa, patch: {spec: {targetRef: {name: web}}}}]`))
}

func TestAPatchThatRenamesWhatAnotherObjectNamesGetsAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, warnings(t, `
server: {ingress: {enabled: true}, patches: [{target: service, patch: {metadata: {name: web}}}]}
dex: {patches: [{target: serviceAccount, patch: {metadata: {name: sso}}}]}
notifications: {patches: [{target: role, patch: {metadata: {name: sender}}}]}
`), map[string]string{
		"server.patches":        "renames the Service argocd-server",
		"dex.patches":           "renames the ServiceAccount argocd-dex-server",
		"notifications.patches": "RoleBinding argocd-notifications-controller still names it",
	})
}
