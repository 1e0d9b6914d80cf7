package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/Masterminds/semver/v3"
	"sigs.k8s.io/yaml"
)

const (
	chartFile  = "charts/argo-cd/Chart.yaml"
	pluginFile = "plugin.yaml"
	changelog  = "CHANGELOG.md"
)

var (
	release        = regexp.MustCompile(`^(v\d+\.\d+)\.\d+$`)
	versionLine    = regexp.MustCompile(`(?m)^version: .*$`)
	appVersionLine = regexp.MustCompile(`(?m)^appVersion: .*$`)
	changesBlock   = regexp.MustCompile(`(?m)^(  artifacthub\.io/changes: \|\n)(    .*\n)+`)
)

// move takes files by path, and returns the new text of those that change.
func move(files map[string]string, to string) (map[string]string, error) {
	var chart struct {
		Version    semver.Version `json:"version"`
		AppVersion string         `json:"appVersion"`
	}
	if err := yaml.Unmarshal([]byte(files[chartFile]), &chart); err != nil {
		return nil, fmt.Errorf("%s: %w", chartFile, err)
	}
	from := chart.AppVersion
	switch minor := release.ReplaceAllString(from, "$1"); {
	case !release.MatchString(to):
		return nil, fmt.Errorf("VERSION is %q: give a release such as %s", to, from)
	case to == from:
		return nil, fmt.Errorf("VERSION is %s, which the chart installs already", to)
	case release.ReplaceAllString(to, "$1") != minor:
		return nil, fmt.Errorf("VERSION is %s, which is no patch release of %s: see docs/project/releasing.md for a new minor release", to, minor)
	}

	next := chart.Version.IncPatch().String()
	mention := regexp.MustCompile(regexp.QuoteMeta(from) + `\b`)
	edited := map[string]string{}
	for path, before := range files {
		text := before
		switch path {
		case chartFile:
			text = versionLine.ReplaceAllString(text, "version: "+next)
			text = appVersionLine.ReplaceAllString(text, "appVersion: "+to)
			text = changesBlock.ReplaceAllString(text, "${1}    - {kind: changed, description: Argo CD "+to+"}\n")
		case pluginFile:
			text = versionLine.ReplaceAllString(text, "version: "+next)
		case changelog:
			text = strings.Replace(text, "\n## ", fmt.Sprintf("\n## %s\n\nArgo CD %s.\n\n## ", next, to), 1)
		default:
			text = mention.ReplaceAllString(text, to)
		}
		if text != before {
			edited[path] = text
		}
	}
	return edited, nil
}
