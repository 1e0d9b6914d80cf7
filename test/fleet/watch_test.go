//go:build e2e

package fleet

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"

	"example.com/argo-cd-chart/test/live"
)

// A watch follows the Applications. Listing a thousand every second would take a good part of the machine.
type watch struct {
	b           *testing.B
	lock        sync.Mutex
	syncedAt    map[string]string
	asked       map[string]time.Time
	longestWait time.Duration
}

func startWatch(b *testing.B, env *live.Env) *watch {
	w := &watch{b: b, syncedAt: map[string]string{}, asked: map[string]time.Time{}}
	applications := schema.GroupVersionResource{Group: "argoproj.io", Version: "v1alpha1", Resource: "applications"}
	informer := dynamicinformer.NewFilteredDynamicInformer(env.Dynamic, applications, env.Namespace, 0, nil, nil).Informer()
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: w.see, UpdateFunc: func(_, object any) { w.see(object) }})
	require.NoError(b, err)
	go informer.RunWithContext(b.Context())
	return w
}

func (w *watch) see(object any) {
	app := object.(*unstructured.Unstructured)
	name := app.GetName()
	w.lock.Lock()
	defer w.lock.Unlock()

	delete(w.syncedAt, name)
	if sync, _, _ := unstructured.NestedMap(app.Object, "status", "sync"); sync["status"] == "Synced" && app.Object["operation"] == nil {
		w.syncedAt[name], _ = sync["revision"].(string)
	}

	since, wasAsked := w.asked[name]
	if isAsked := app.GetAnnotations()[live.RefreshAnnotation] != ""; isAsked && !wasAsked {
		w.asked[name] = time.Now()
	} else if wasAsked && !isAsked {
		w.longestWait = max(w.longestWait, time.Since(since))
		delete(w.asked, name)
	}
}

// takeLongestWait is the longest time that a request for a refresh stood unanswered, since the last call.
func (w *watch) takeLongestWait() (longest time.Duration) {
	w.waitFor("every refresh is done", func() bool { return len(w.asked) == 0 })
	w.lock.Lock()
	defer w.lock.Unlock()
	longest, w.longestWait = w.longestWait, 0
	return longest
}

// waitUntilSynced takes any commit for "".
func (w *watch) waitUntilSynced(apps []live.App, commit string) {
	w.waitFor("every Application is synced", func() bool {
		return !slices.ContainsFunc(apps, func(app live.App) bool {
			at, isSynced := w.syncedAt[app.Name]
			return !isSynced || commit != "" && at != commit
		})
	})
}

func (w *watch) waitFor(what string, isDone func() bool) {
	require.Eventually(w.b, func() bool {
		w.lock.Lock()
		defer w.lock.Unlock()
		return isDone()
	}, 6*live.Patience, 250*time.Millisecond, "gave up waiting until %s", what)
}
