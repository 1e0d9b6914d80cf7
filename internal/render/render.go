// Package render does in process what `helm template` does, with the SDK of Helm 3 or of Helm 4,
// and keeps whatever two renders can share.
package render

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// DefaultKubeVersion is what a render takes the cluster for unless it is told.
const DefaultKubeVersion = "1.34.0"

// A Request is everything that a render depends on.
type Request struct {
	Helm4        bool // instead of Helm 3
	ChartDir     string
	ChartVersion string // replaces the chart's own, if set
	Release      string
	Namespace    string
	KubeVersion  string
	APIVersions  []string
	Upgrade      bool
	SkipSchema   bool
	Omit         []string       // folders of templates/ to leave out, but for files that define helpers
	Values       []string       // YAML texts; a later one wins
	Given        map[string]any // values that are already read, below those of the texts
	Lookup       Lookup         // a real cluster, in place of the next two
	HasCluster   bool           // without one, `lookup` finds nothing, not even an empty list
	Live         []string       // YAML texts with the objects of that cluster
	Revision     int            // 1, if unset
}

// A Document is one YAML document and the template that made it.
type Document struct{ Source, Text string }

// Output is what a render gives.
type Output struct {
	Documents []Document
	Notes     string
}

// An sdk is one major version of Helm. The two take like steps, but share no type.
type sdk interface {
	readValues(text string) (map[string]any, error)
	// render returns what each template printed, by its path.
	render(request Request, values map[string]any) (files map[string]string, err error)
	splitManifests(file string) map[string]string
}

func (r Request) sdk() sdk {
	if r.Helm4 {
		return helm4{}
	}
	return helm3{}
}

// Chart checks the values against the chart's schema and runs its templates.
func Chart(request Request) (Output, error) {
	values, err := request.MergedValues()
	if err != nil {
		return Output{}, err
	}
	files, err := request.sdk().render(request, values)
	if err != nil {
		return Output{}, err
	}
	var output Output
	for _, source := range slices.Sorted(maps.Keys(files)) {
		if !strings.HasSuffix(source, "NOTES.txt") {
			for _, text := range split(request.sdk(), files[source]) {
				output.Documents = append(output.Documents, Document{source, text})
			}
		} else if _, inChart, _ := strings.Cut(source, "/"); inChart == "templates/NOTES.txt" { // not a subchart's
			output.Notes = files[source]
		}
	}
	return output, nil
}

// releaseOptions converts to either SDK's type of that name.
type releaseOptions struct {
	Name, Namespace      string
	Revision             int
	IsUpgrade, IsInstall bool
}

func (r Request) release() releaseOptions {
	return releaseOptions{Name: r.Release, Namespace: r.Namespace, Revision: max(r.Revision, 1), IsUpgrade: r.Upgrade, IsInstall: !r.Upgrade}
}

func copyEach[Item any](items []*Item) (copies []*Item) {
	for _, item := range items {
		copies = append(copies, new(*item))
	}
	return copies
}

func (r Request) omits(template string, text []byte) bool {
	return slices.Contains(r.Omit, strings.TrimPrefix(path.Dir(template), "templates/")) && !bytes.Contains(text, []byte(`define "`))
}

// The SDKs word these two errors only in their install action, which is too slow to render with.

func (r Request) releaseNameError(err error) error {
	return fmt.Errorf("release name %q: %w", r.Release, err)
}

func (r Request) kubeVersionError(wanted string) error {
	return fmt.Errorf("chart requires kubeVersion: %s which is incompatible with Kubernetes %s", wanted, r.KubeVersion)
}

type printedFile struct {
	helm sdk
	text string
}

var splitFiles Memo[printedFile, []string]

func split(helm sdk, file string) []string {
	texts, _ := splitFiles.Get(printedFile{helm, file}, func() (texts []string, _ error) {
		documents := helm.splitManifests(file)
		for i := range len(documents) {
			// Helm adds a newline to each document when it prints the manifest.
			texts = append(texts, documents[fmt.Sprint("manifest-", i)]+"\n")
		}
		return texts, nil
	})
	return texts
}
