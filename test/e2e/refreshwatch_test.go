//go:build e2e

package e2e

import (
	"context"
	"errors"
	"slices"
	"time"
)

// longestRefreshWait asks for a refresh of every Application every two seconds until ctx ends,
// and returns the longest time that one of these requests stood unanswered.
func (f fleet) longestRefreshWait(ctx context.Context) (longest time.Duration, failures error) {
	asked := map[string]time.Time{}
	unanswered := map[string]bool{}
	for ; ctx.Err() == nil; time.Sleep(250 * time.Millisecond) {
		waiting, err := f.awaitingRefresh()
		failures = errors.Join(failures, err)
		for _, app := range f.apps {
			if unanswered[app.Name] {
				longest = max(longest, time.Since(asked[app.Name]))
				unanswered[app.Name] = slices.Contains(waiting, app.Name)
			} else if time.Since(asked[app.Name]) >= 2*time.Second {
				asked[app.Name], unanswered[app.Name] = time.Now(), true
				failures = errors.Join(failures, f.Refresh(app.Name))
			}
		}
	}
	return longest, failures
}
