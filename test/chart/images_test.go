package chart_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
)

// imagesIn gives the distinct images anywhere in a release, hooks included, without their tags.
func imagesIn(release *harness.Release) map[string]bool {
	images := map[string]bool{}
	for _, match := range regexp.MustCompile(`\bimage"?: *"?([^\s",}]+)`).FindAllStringSubmatch(release.Manifest(), -1) {
		images[regexp.MustCompile(`^([^@]*):[-.\w]+(@.*)?$`).ReplaceAllString(match[1], "$1$2")] = true
	}
	return images
}

func TestOneSettingMovesEveryImageAndEachTakesADigest(t *testing.T) {
	t.Parallel()
	// Each letter in angle brackets stands for a digest of its own.
	expand := func(text string) string {
		return regexp.MustCompile(`<\w>`).ReplaceAllStringFunc(text, func(letter string) string { return "sha256:" + strings.Repeat(letter[1:2], 64) })
	}
	const mirror = `
global: {image: {registry: "mirror.example.com:5000/cache/", digest: <a>}}
commitServer: {enabled: true}
bootstrap: {objects: [{kind: AppProject, metadata: {name: a}, spec: {}}]}
`
	for values, want := range map[string][]string{
		`
dex: {image: {digest: <b>}, initImage: {digest: <c>}}
redis: {image: {repository: redis, digest: <d>}, exporter: {enabled: true, image: {repository: a.example/exporter, digest: <e>}}}
redisSecretInit: {image: {digest: <f>}}
repoServer: {image: {repository: team/argocd}}
server: {extensions: {enabled: true, image: {repository: localhost/installer, digest: <1>}, extensionList: [{name: one}]}}`: {
			"argoproj/argocd@<a>", "dexidp/dex@<b>", "argoproj/argocd@<c>", "library/redis@<d>", "exporter@<e>", "argoproj/argocd@<f>", "team/argocd", "installer@<1>"},
		`
dex: {enabled: false}
redis-ha:
  enabled: true
  image: {repository: redis, digest: <b>}
  haproxy: {image: {repository: haproxy, digest: <c>}}`: {"argoproj/argocd@<a>", "library/redis@<b>", "library/haproxy@<c>"},
	} {
		wanted := map[string]bool{}
		for _, image := range want {
			wanted["mirror.example.com:5000/cache/"+expand(image)] = true
		}
		assert.Equal(t, wanted, imagesIn(render(t, expand(mirror+values))))
	}
}

func TestAMirrorKeepsEachImagesPath(t *testing.T) {
	t.Parallel()
	pod := renderScenario(t, "mirror").Pod(harness.Dex)
	assert.Regexp(t, `^mirror\.example\.com/dexidp/dex:v[\d.]+$`, pod.Main().Image)
	assert.Regexp(t, `^mirror\.example\.com/argoproj/argocd:v[\d.]+@sha256:0{64}$`, pod.Container("copyutil").Image)
}
