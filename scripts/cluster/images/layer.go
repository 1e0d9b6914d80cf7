package images

import (
	"archive/tar"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"example.com/argo-cd-chart/dev/tools"
)

// A layer collects files. It remembers errors until finish, so that recipes read as lists.
type layer struct {
	buffer  bytes.Buffer
	archive *tar.Writer
	err     error
}

func newLayer() *layer {
	l := &layer{}
	l.archive = tar.NewWriter(&l.buffer)
	return l
}

func (l *layer) ok(err error) bool {
	l.err = errors.Join(l.err, err)
	return err == nil
}

func (l *layer) add(header *tar.Header, content []byte) {
	header.Size = int64(len(content))
	if l.ok(l.archive.WriteHeader(header)) {
		_, err := l.archive.Write(content)
		l.ok(err)
	}
}

func (l *layer) dir(path string, mode int64, owner int) {
	l.add(&tar.Header{Typeflag: tar.TypeDir, Name: path, Mode: mode, Uid: owner}, nil)
}

func (l *layer) link(path, target string) {
	l.add(&tar.Header{Typeflag: tar.TypeSymlink, Name: path, Linkname: target, Mode: 0o777}, nil)
}

func (l *layer) text(path, content string) {
	l.add(&tar.Header{Name: path, Mode: 0o644}, []byte(content))
}

// program copies a file of this machine, following links.
func (l *layer) program(path, source string) {
	if content, err := os.ReadFile(source); l.ok(err) {
		l.add(&tar.Header{Name: path, Mode: 0o755}, content)
	}
}

// script copies a file of the files directory.
func (l *layer) script(path, name string) {
	if content, err := recipeFiles.ReadFile("files/" + name); l.ok(err) {
		l.add(&tar.Header{Name: path, Mode: 0o755}, content)
	}
}

// debianProgram copies a program of the Debian tree with the libraries that it loads.
func (l *layer) debianProgram(path, debian, source string) {
	l.program(path, filepath.Join(debian, source))
	listing, err := tools.Output(exec.Command("chroot", debian, "ldd", source))
	l.ok(err)
	for _, match := range regexp.MustCompile(`/(\S+) \(0x`).FindAllStringSubmatch(listing, -1) {
		l.program(match[1], filepath.Join(debian, match[1]))
	}
}

// tree copies a directory to the image's root, but for the given paths.
func (l *layer) tree(root string, except ...string) {
	files := os.DirFS(root)
	l.ok(fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		if slices.Contains(except, path) {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		var target string
		var content []byte
		if info.Mode().IsRegular() {
			content, err = fs.ReadFile(files, path)
		} else if !info.IsDir() {
			target, err = fs.ReadLink(files, path)
		}
		if err != nil {
			return err
		}
		header, err := tar.FileInfoHeader(info, target)
		if err != nil {
			return err
		}
		header.Name = path
		l.add(header, content)
		return nil
	}))
}

// finish leaves the layer uncompressed, since it never crosses a network.
func (l *layer) finish() (v1.Layer, error) {
	l.ok(l.archive.Close())
	return static.NewLayer(l.buffer.Bytes(), types.DockerUncompressedLayer), l.err
}
