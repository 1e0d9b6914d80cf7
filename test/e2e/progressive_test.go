//go:build e2e

package e2e

import (
	"errors"
	"testing"
	"time"

	"example.com/argo-cd-chart/test/live"
)

// A ConfigMap is Healthy once it says so, which lets the test decide when the first step ends.
const configMapHealthValues = `
dex: {enabled: false}
notifications: {enabled: false}
configs:
  cm:
    resource.customizations.health.ConfigMap: |
      return {status = obj.data.health or "Progressing"}
`

const rollingSyncSet = `
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: stages}
spec:
  generators: [{list: {elements: [{stage: first}, {stage: second}]}}]
  strategy:
    type: RollingSync
    rollingSync:
      steps:
        - matchExpressions: [{key: stage, operator: In, values: [first]}]
        - matchExpressions: [{key: stage, operator: In, values: [second]}]
  template:
    metadata: {name: "{{stage}}", labels: {stage: "{{stage}}"}}
    spec:
      project: default
      source: {repoURL: %q, targetRevision: main, path: "{{stage}}"}
      destination: {server: %q, namespace: %q}`

func TestRollingSyncHoldsTheSecondStep(t *testing.T) {
	for way, values := range map[string]string{
		"the switch":                "applicationSet: {progressiveSyncs: {enabled: true}}",
		"the flag's first spelling": "applicationSet: {extraArgs: [--enable-progressive-rollouts]}",
	} {
		t.Run(way, func(t *testing.T) {
			env := live.New(t)
			env.StartGit()
			env.Push(map[string]string{"first/cm.yaml": live.ConfigMap("first", "1"), "second/cm.yaml": live.ConfigMap("second", "2")})
			env.Install(configMapHealthValues + values)
			is := func(name, sync, health string) error {
				app, err := env.Application(name)
				return errors.Join(err, live.Expect(app.Status.Sync.Status == sync && app.Status.Health.Status == health, "%s is %+v", name, app.Status))
			}
			held := func() error {
				return errors.Join(is("first", "Synced", "Progressing"), is("second", "OutOfSync", "Missing"))
			}

			// The Applications have no automated sync: only a progressive sync ever starts them.
			env.Applyf(rollingSyncSet, env.GitURL(), live.InCluster, env.Namespace)
			env.Eventually("the first step has begun", held)
			env.Consistently("the second step waits", 30*time.Second, held)

			env.Kubectl("patch", "configmap", "first", "--patch", `{"data": {"health": "Healthy"}}`)
			env.Eventually("the second step has begun", func() error {
				return errors.Join(is("first", "Synced", "Healthy"), is("second", "Synced", "Progressing"))
			})
		})
	}
}
