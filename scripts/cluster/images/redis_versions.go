package images

import (
	_ "embed"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/dev/tools"
)

//go:embed redis_versions.go
var redisVersionsSource string

// withRedisVersions returns a copy of a store that also has the two Redis releases of the upgrade tests, under the
// tags of the official images.
func withRedisVersions(store string, names chartimages.Names, from ingredients) (string, error) {
	repository := names.RedisHA[:strings.LastIndex(names.RedisHA, ":")]
	pins := []string{redisVersionsSource}
	var releases []recipe
	for _, version := range []string{tools.OlderRedis, tools.NewerRedis} {
		prefix, err := tools.Redis(version)
		if err != nil {
			return "", err
		}
		pins = append(pins, prefix)
		releases = append(releases, recipe{
			tags: []string{repository + ":" + version + "-alpine"},
			fill: func(l *layer) { from.condaRedisImage(l, prefix) },
		})
	}
	return extended(store, "images-with-redis-versions", pins, releases)
}

// condaRedisImage has no entry point, which Redis HA does not use.
func (from ingredients) condaRedisImage(l *layer, prefix string) {
	from.likeAlpine(l)
	from.condaProgram(l, prefix, "redis-server")
	from.condaProgram(l, prefix, "redis-cli")
	l.link("usr/local/bin/redis-sentinel", "redis-server")
	l.link("usr/local/bin/redis-check-rdb", "redis-server")
}

// condaProgram copies a program and its environment's libraries to /usr/local. The C library is Debian's.
func (from ingredients) condaProgram(l *layer, prefix, name string) {
	source := filepath.Join(prefix, "bin", name)
	l.program("usr/local/bin/"+name, source)
	listing, err := tools.Output(exec.Command("ldd", source))
	l.ok(err)
	for _, match := range regexp.MustCompile(`(/.+) \(0x`).FindAllStringSubmatch(listing, -1) {
		if library := match[1]; strings.HasPrefix(library, prefix) {
			l.program("usr/local/lib/"+filepath.Base(library), library)
		} else {
			l.program(library[1:], filepath.Join(from.debian, library))
		}
	}
}
