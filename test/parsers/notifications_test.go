//go:build slow

package parsers

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/test/harness"
)

// An announcement is that of tools/argocd/parsers.
type announcement struct {
	Fired    data
	Messages map[string]data
	Errors   []string
}

func TestArgoCDsEngineRunsTheCatalog(t *testing.T) {
	const commit, other = "0f1e2d3c4b5a69788796a5b4c3d2e1f00f1e2d3c", "aaaaaaabbbbbbbcccccccdddddddeeeeeeefffff"
	synced := func(health, phase, more string) string {
		return fmt.Sprintf(`status: {health: {status: %s}, sync: {status: Synced}, operationState: {phase: %s, startedAt: "10:00", %s}}`, health, phase, more)
	}
	cases := map[string]struct {
		metadata, status string
		fired            data
	}{
		"new":          {metadata: "creationTimestamp: " + time.Now().Format(time.RFC3339), fired: data{"on-created": "uid"}},
		"no status":    {fired: data{}},
		"empty status": {status: "status: {health: {}, sync: {}}", fired: data{}},
		"deleted":      {metadata: "creationTimestamp: 2020-01-01T00:00:00Z, deletionTimestamp: now", fired: data{"on-deleted": "uid"}},
		"unknown":      {status: "status: {sync: {status: Unknown}, conditions: [{message: no such path}]}", fired: data{"on-sync-status-unknown": ""}},
		"running":      {status: synced("Healthy", "Running", ""), fired: data{"on-sync-running": "10:00"}},
		"error":        {status: synced("Healthy", "Error", ""), fired: data{"on-sync-failed": "10:00"}},
		"failed": {status: synced("Missing", "Failed", `message: 'the "key" is wrong', syncResult: {revision: `+commit+`}`),
			fired: data{"on-sync-failed": "10:00"}},
		"degraded": {status: synced("Degraded", "Succeeded", "syncResult: {revision: 1.20.300-rc.1}"),
			fired: data{"on-sync-succeeded": "10:00", "on-health-degraded": ""}},
		"dry run": {status: synced("Healthy", "Succeeded", "operation: {sync: {dryRun: true}}"), fired: data{"on-sync-succeeded": "10:00"}},
		"one source": {status: synced("Healthy", "Succeeded", "operation: {sync: {}}, syncResult: {revision: "+commit+"}"),
			fired: data{"on-sync-succeeded": "10:00", "on-deployed": commit}},
		"two sources": {status: synced("Healthy", "Succeeded", `syncResult: {revision: "", revisions: [`+commit+", "+other+"]}"),
			fired: data{"on-sync-succeeded": "10:00", "on-deployed": "[" + commit + " " + other + "]"}},
	}

	announce := func(values string) map[string]announcement {
		entries := harness.Render(t, "notifications: {catalog: true}\n"+values).ConfigMap("argocd-notifications-cm")
		names := slices.Sorted(maps.Keys(cases))
		var occasions []map[string]any
		for _, name := range names {
			var app map[string]any
			require.NoError(t, yaml.Unmarshal(fmt.Appendf(nil, `
metadata: {name: shop, namespace: argocd, uid: uid, %s}
spec: {project: web, destination: {name: in-cluster, namespace: shop}}
%s`, cmp.Or(cases[name].metadata, "creationTimestamp: 2020-01-01T00:00:00Z"), cases[name].status), &app))
			occasions = append(occasions, map[string]any{"Data": entries, "App": app})
		}
		byName := map[string]announcement{}
		for i, a := range ask[announcement](t, "argocd", occasions, "notifications") {
			byName[names[i]] = a
			assert.Empty(t, a.Errors, names[i])
			assert.Equal(t, cases[names[i]].fired, a.Fired, names[i])
			assert.Len(t, a.Messages, 8)
			for template, message := range a.Messages {
				assert.NotRegexp(t, `<no value>|<nil>|map\[|\{\{|, \.|  |\s$`, message["subject"]+message["body"], "%s: %s", names[i], template)
				assert.Equal(t, message["body"], message["slack"])
				body, err := json.Marshal(message["body"])
				require.NoError(t, err)
				assert.Contains(t, message["teams"], string(body))
			}
		}
		return byName
	}

	const place, link = "Project web, namespace shop, cluster in-cluster", "https://cd.example.org/applications/argocd/shop"
	got := announce("global: {domain: cd.example.org}")
	failed := got["failed"].Messages["app-sync-failed"]
	assert.Equal(t, "Argo CD: shop failed to sync", failed["subject"])
	assert.Equal(t, "shop failed to sync. "+place+", revision 0f1e2d3.\n\nthe \"key\" is wrong\n\n"+link, failed["body"])
	assert.Contains(t, failed["teams"], `"uri":"`+link+`"`)
	assert.Contains(t, failed["actions"], `"uri": "`+link+`"`)
	assert.Contains(t, got["two sources"].Messages["app-deployed"]["body"], ", revision 0f1e2d3, revision aaaaaaa.")
	assert.Contains(t, got["degraded"].Messages["app-health-degraded"]["body"], ", revision 1.20.300-rc.1.")
	assert.Contains(t, got["unknown"].Messages["app-sync-status-unknown"]["body"], "\n\nno such path\n\n")

	assert.Equal(t, "shop was created. "+place+".", announce(`global: {domain: ""}`)["new"].Messages["app-created"]["body"])
}
