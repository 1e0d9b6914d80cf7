package cluster

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/release/common"
	release "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage/driver"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ErrNoRelease is in the error of a name that Helm does not know.
var ErrNoRelease = errors.New("there is no release")

// A History is the revisions of a release that Helm 3 or Helm 4 has stored, the oldest first. It is never empty.
type History []*release.Release

// History reads a release, and moves the client to its namespace. Flux may keep Helm's record in another namespace than
// the release, and the client may start in either.
func (c *Client) History(name string) (History, error) {
	history, err := c.revisions(name, c.Namespace)
	if err != nil {
		return nil, err
	}
	hint := "`helm list --all-namespaces` shows those that exist"
	if !history.isInstalled() {
		if history, err = c.revisions(name, metav1.NamespaceAll); err != nil {
			hint = "If Flux keeps Helm's record in another namespace, pass that namespace with -n"
		}
		history = slices.DeleteFunc(history, func(revision *release.Release) bool { return revision.Namespace != c.Namespace })
	}
	if !history.isInstalled() {
		return nil, fmt.Errorf("%w %s in the namespace %s. %s", ErrNoRelease, name, c.Namespace, hint)
	}
	c.Namespace = history.Last().Namespace
	return history, nil
}

func (c *Client) revisions(name, recordsNamespace string) (history History, err error) {
	helm := action.NewConfiguration()
	if err := helm.Init(c.settings.RESTClientGetter(), recordsNamespace, os.Getenv("HELM_DRIVER")); err != nil {
		return nil, err
	}
	revisions, err := helm.Releases.History(name)
	if err != nil && !errors.Is(err, driver.ErrReleaseNotFound) {
		return nil, fmt.Errorf("cannot read the release %s: %s", name, Cause(err))
	}
	for _, revision := range revisions {
		history = append(history, revision.(*release.Release))
	}
	slices.SortFunc(history, func(a, b *release.Release) int { return cmp.Compare(a.Version, b.Version) })
	return history, nil
}

func (h History) isInstalled() bool {
	return len(h) > 0 && h.Last().Info.Status != common.StatusUninstalled
}

// Last is the newest revision, whatever became of it.
func (h History) Last() *release.Release { return h[len(h)-1] }

// Current is the revision that an upgrade starts from: the last that was deployed, or else the last.
func (h History) Current() *release.Release {
	for _, revision := range slices.Backward(h) {
		if revision.Info.Status == common.StatusDeployed {
			return revision
		}
	}
	return h.Last()
}

// IsServerSide tells whether Helm 4 goes on applying this release on the server.
func (h History) IsServerSide() bool {
	return h.Last().ApplyMethod == string(release.ApplyMethodServerSideApply)
}

// Objects gives a revision's manifest together with its hooks.
func Objects(revision *release.Release) []byte {
	text := revision.Manifest
	for _, hook := range revision.Hooks {
		text += "\n---\n" + hook.Manifest
	}
	return []byte(text)
}
