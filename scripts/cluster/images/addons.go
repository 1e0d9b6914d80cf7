package images

import (
	_ "embed"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/dev/tools"
)

//go:embed addons.go
var addOnsSource string

// An addOn gets its programs, and returns their paths, which pin them, and its images.
type addOn func(from ingredients, names chartimages.Names) (paths []string, images []recipe, err error)

var addOns = map[string]addOn{"argocd2": argoCD2, "exporter": exporter, "prometheus": prometheus, "traefik": traefik, "valkey": valkey}

// AddOns names the optional sets of images.
func AddOns() []string { return slices.Sorted(maps.Keys(addOns)) }

func withAddOns(store string, wanted []string, names chartimages.Names, from ingredients) (string, error) {
	pins := []string{addOnsSource, names.Exporter}
	var all []recipe
	for _, name := range AddOns() {
		if !slices.Contains(wanted, name) {
			continue
		}
		paths, images, err := addOns[name](from, names)
		if err != nil {
			return "", err
		}
		pins, all = append(pins, paths...), append(all, images...)
	}
	if all == nil {
		return store, nil
	}
	return extended(store, "images-with-add-ons", pins, all)
}

// alone is an image that holds one static program.
func alone(tag, path, source string) recipe {
	return recipe{[]string{tag}, v1.Config{User: "65534", Entrypoint: []string{"/" + path}}, func(l *layer) { l.program(path, source) }}
}

// argoCD2 is the usual image with the older program, and the Helm that it needs.
func argoCD2(from ingredients, names chartimages.Names) ([]string, []recipe, error) {
	var programErr, helmErr error
	from.argoCD, programErr = tools.Path("argocd2")
	from.helm, helmErr = tools.Path("helm3")
	image := recipes(names, from)[0]
	image.tags = []string{names.ArgoCD[:strings.LastIndex(names.ArgoCD, ":")+1] + chartimages.ArgoCD2Tag}
	return []string{from.argoCD, from.helm}, []recipe{image}, errors.Join(programErr, helmErr)
}

func exporter(_ ingredients, names chartimages.Names) ([]string, []recipe, error) {
	program, err := tools.Path("redis_exporter")
	return []string{program}, []recipe{alone(names.Exporter, "redis_exporter", program)}, err
}

func traefik(from ingredients, _ chartimages.Names) ([]string, []recipe, error) {
	program, err := tools.Path("traefik")
	return []string{program}, []recipe{{[]string{chartimages.Traefik}, v1.Config{User: "65534", Entrypoint: []string{"traefik"}},
		func(l *layer) {
			from.likeAlpine(l)
			from.condaProgram(l, filepath.Dir(filepath.Dir(program)), "traefik")
		}}}, err
}

// valkey has the redis-* names, as the official image does.
func valkey(from ingredients, _ chartimages.Names) ([]string, []recipe, error) {
	program, err := tools.Path("valkey-server")
	return []string{program}, []recipe{{[]string{chartimages.ValkeyRepository + ":" + chartimages.ValkeyTag}, v1.Config{},
		func(l *layer) { from.condaRedisImage(l, filepath.Dir(filepath.Dir(program))) }}}, err
}

func prometheus(from ingredients, _ chartimages.Names) ([]string, []recipe, error) {
	operator, operatorErr := tools.Path("prometheus-operator")
	reloader, reloaderErr := tools.Path("prometheus-config-reloader")
	unpacked, serverErr := tools.Cached("prometheus", []string{suite}, unpackDebiansPrometheus)
	return []string{operator, reloader, unpacked}, []recipe{
		alone(chartimages.PrometheusOperator, "bin/operator", operator),
		alone(chartimages.PrometheusReloader, "bin/prometheus-config-reloader", reloader),
		{[]string{chartimages.Prometheus}, v1.Config{User: "65534", Entrypoint: []string{"prometheus"}}, func(l *layer) {
			from.likeAlpine(l)
			from.condaProgram(l, filepath.Join(unpacked, "usr"), "prometheus")
		}},
	}, errors.Join(operatorErr, reloaderErr, serverErr)
}

// unpackDebiansPrometheus does not install the package, which would start a server.
func unpackDebiansPrometheus(dir string) error {
	downloads := filepath.Join(dir, "downloads")
	if err := os.MkdirAll(downloads, 0o755); err != nil {
		return err
	}
	if err := tools.Run("debootstrap", "--download-only", "--variant=minbase", "--no-resolve-deps", "--include=prometheus",
		suite, downloads, os.Getenv("DEBIAN_MIRROR")); err != nil {
		return err
	}
	return tools.Run("sh", "-ec", `dpkg-deb --extract "$1"/var/cache/apt/archives/prometheus_*.deb "$2"; rm -r "$1"`, "sh", downloads, dir)
}
