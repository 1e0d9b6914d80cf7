// Package images assembles stand-ins for the chart's default images, from the real programs, with no registry.
package images

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/dev/tools"
)

// recipeFiles are also pins: the images are assembled anew when one of them changes.
//
//go:embed recipes.go files
var recipeFiles embed.FS

//go:embed import.sh
var importScript string

// Store returns a containerd root directory in which every image is already unpacked, with those of the add-ons.
func Store(addOns []string) (string, error) {
	names, err := chartimages.Defaults()
	if err != nil {
		return "", err
	}
	from, err := gather()
	if err != nil {
		return "", err
	}
	containerd, err := tools.Output(exec.Command("containerd", "--version"))
	if err != nil {
		return "", err
	}
	pins := []string{fmt.Sprint(names.ArgoCD, names.Dex, names.Redis, names.RedisHA, names.HAProxy, from), containerd}
	if err := fs.WalkDir(recipeFiles, ".", func(path string, _ fs.DirEntry, err error) error {
		content, _ := recipeFiles.ReadFile(path) // A directory has none.
		pins = append(pins, string(content))
		return err
	}); err != nil {
		return "", err
	}
	store, err := tools.Cached("images", pins, func(dir string) error { return unpack(recipes(names, from), dir) })
	if err != nil {
		return "", err
	}
	if store, err = withRedisVersions(store, names, from); err != nil {
		return "", err
	}
	return withAddOns(store, addOns, names, from)
}

// extended returns a copy of a store with more images. It is cached apart, so that a new pin of theirs does not
// assemble the large images again.
func extended(store, name string, pins []string, more []recipe) (string, error) {
	return tools.Cached(name, append(pins, store), func(dir string) error {
		if err := Clone(store, dir); err != nil {
			return err
		}
		return unpack(more, dir)
	})
}

// unpack adds the recipes' images to a containerd root directory.
func unpack(recipes []recipe, store string) error {
	archive, err := assemble(recipes)
	if err != nil {
		return err
	}
	cmd := exec.Command("unshare", "--mount", "--pid", "--fork", "--kill-child", "sh", "-ec", importScript, "import", store)
	cmd.Stdin = archive
	_, err = tools.Output(cmd)
	return err
}

// Clone gives a node its own store in no time: it shares the files that never change, and copies the two databases.
func Clone(store, to string) error {
	if err := tools.Run("cp", "--archive", "--link", store, to); err != nil {
		return err
	}
	for _, database := range []string{"io.containerd.metadata.v1.bolt/meta.db", "io.containerd.snapshotter.v1.overlayfs/metadata.db"} {
		if err := tools.Run("cp", "--remove-destination", filepath.Join(store, database), filepath.Join(to, database)); err != nil {
			return err
		}
	}
	return nil
}

// Debian 13, for a cp that knows --update=none, as the official Argo CD image's does.
const suite = "trixie"

func gather() (from ingredients, err error) {
	const packages = "busybox-static,ca-certificates,git,git-lfs,gpg,gpg-agent,haproxy,openssh-client,redis-server,tini"
	if from.debian, err = tools.Cached("debian", []string{suite, packages}, func(dir string) error {
		return tools.Run("unshare", "--mount", "debootstrap", "--variant=minbase", "--include="+packages, suite, dir, os.Getenv("DEBIAN_MIRROR"))
	}); err != nil {
		return from, err
	}
	if from.argoCD, err = tools.Path("argocd"); err != nil {
		return from, err
	}
	if from.helm, err = tools.Path("helm4"); err != nil {
		return from, err
	}
	if from.kustomize, err = tools.Path("kustomize"); err != nil {
		return from, err
	}
	from.dex, err = tools.Path("dex")
	return from, err
}

// assemble returns an archive as docker save writes it.
func assemble(recipes []recipe) (*bytes.Buffer, error) {
	tagged := map[name.Tag]v1.Image{}
	for _, recipe := range recipes {
		image, err := recipe.image()
		if err != nil {
			return nil, err
		}
		for _, text := range recipe.tags {
			tag, err := name.NewTag(text, name.StrictValidation)
			if err != nil {
				return nil, fmt.Errorf("the chart's default image %q: %w", text, err)
			}
			tagged[tag] = image
		}
	}
	var archive bytes.Buffer
	return &archive, tarball.MultiWrite(tagged, &archive)
}

func (r recipe) image() (v1.Image, error) {
	files := newLayer()
	r.fill(files)
	content, fillErr := files.finish()
	r.config.Env = append(r.config.Env, "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin")
	base, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: runtime.GOARCH, RootFS: v1.RootFS{Type: "layers"}, Config: r.config})
	if err := errors.Join(fillErr, err); err != nil {
		return nil, err
	}
	return mutate.AppendLayers(base, content)
}
