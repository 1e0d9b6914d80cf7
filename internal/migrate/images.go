package migrate

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
)

var (
	oldestArgoCD = semver.MustParse("3.4.0")
	argoCDsTag   = regexp.MustCompile(`^v[1-9]\.\d+\.\d+`)
	numberInTag  = regexp.MustCompile(`^v?\d+\.\d+(\.\d+)?`)

	imagesOfArgoCD = []string{"global.image", "controller.image", "server.image", "repoServer.image", "applicationSet.image",
		"notifications.image", "commitServer.image", "dex.initImage", "redisSecretInit.image"}
	otherImages = []string{"dex.image", "redis.image", "redis-ha.image", "redis-ha.haproxy.image", "redis.exporter.image", "redis-ha.exporter",
		"server.extensions.image"}
)

func versionIn(tag any, form *regexp.Regexp) *semver.Version {
	version, _ := semver.NewVersion(form.FindString(text(tag)))
	return version
}

// oldArgoCD is the version that runs today, or nil.
func (m *migration) oldArgoCD() *semver.Version {
	if running := m.Running.Installation; running != nil && running.Version != nil {
		return running.Version
	}
	pinned, _ := lookUp(m.original, "global.image.tag")
	return cmp.Or(versionIn(pinned, argoCDsTag), m.Old.ArgoCD)
}

func (m *migration) dropOldImages() {
	for _, image := range imagesOfArgoCD {
		m.dropOldArgoCD(image)
	}
	for _, image := range otherImages {
		tag := image + ".tag"
		oldDefault, _ := lookUp(m.Old.Defaults, tag)
		pinned, ours := versionIn(m.get(tag), numberInTag), versionIn(defaultOf(tag), numberInTag)
		switch {
		case pinned == nil || ours == nil || !pinned.LessThan(ours):
		case text(m.get(tag)) == text(oldDefault) && !m.has(image+".repository"):
			m.drop(tag, "it only repeats the default of "+m.Old.String())
		default:
			m.account.note("%s holds the image at %s, and this chart has %s. Remove the key, unless you need that version", tag, pinned, ours)
		}
	}
	for _, image := range slices.Concat(imagesOfArgoCD, otherImages) {
		if repository := image + ".repository"; !isEmpty(m.get(repository)) && m.get(repository) != defaultOf(repository) && isEmpty(m.get(image+".tag")) {
			m.account.note("%s must have this chart's version of the image. `helm argo-cd images` lists the tags", repository)
		}
	}
}

// dropOldArgoCD leaves the tag of an image that the user builds, since no later tag of it may exist.
func (m *migration) dropOldArgoCD(image string) {
	tag := image + ".tag"
	version := versionIn(m.get(tag), argoCDsTag)
	if version == nil || !version.LessThan(oldestArgoCD) {
		return
	}
	why := fmt.Sprintf("this chart supports Argo CD %d.%d and later, not %s", oldestArgoCD.Major(), oldestArgoCD.Minor(), version)
	switch repository := cmp.Or(text(m.get(image+".repository")), text(m.effective("global.image.repository"))); {
	case strings.HasSuffix(repository, "argoproj/argocd"):
		m.drop(tag, why+". It runs "+thisChart().AppVersion)
	case strings.Contains(repository, "argo"):
		m.account.leave(tag, "%s. Build or mirror your image of Argo CD %s, and set its tag", why, thisChart().AppVersion)
	}
}
