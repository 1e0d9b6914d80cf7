package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"example.com/argo-cd-chart/charts"
	"example.com/argo-cd-chart/internal/plan"
	"example.com/argo-cd-chart/internal/render"
)

func (r *request) plan() (*plan.Plan, error) {
	if r.chart == "" {
		dir, err := os.MkdirTemp("", "chart-plan")
		if err != nil {
			return nil, err
		}
		defer func() { _ = os.RemoveAll(dir) }()
		if err := os.CopyFS(dir, charts.Files); err != nil {
			return nil, err
		}
		r.chart = filepath.Join(dir, "argo-cd")
	}
	secrets := &plan.Secrets{}
	before, err := r.before(secrets)
	if err != nil {
		return nil, err
	}
	var cluster []string
	if r.from != "" {
		cluster = before.AsLive()
	}
	after, err := r.render(r.chart, r.values, secrets, cluster)
	if err != nil {
		return nil, err
	}
	return plan.New(before, after, secrets), nil
}

func (r *request) before(secrets *plan.Secrets) (*plan.Manifest, error) {
	if r.from == "" {
		manifest, err := r.render(cmp.Or(r.fromChart, r.chart), r.fromValues, secrets, nil)
		if err != nil {
			return nil, fmt.Errorf("--from-values: %w", err)
		}
		return manifest, nil
	}
	file, err := read(r.from)
	if err != nil {
		return nil, fmt.Errorf("--from: %w", err)
	}
	manifest, err := plan.Read(file, r.namespace)
	if err != nil {
		return nil, fmt.Errorf("--from %s: %w", r.from, err)
	}
	return manifest, nil
}

func (r *request) render(chart string, valuesFiles []string, secrets *plan.Secrets, cluster []string) (*plan.Manifest, error) {
	if _, err := os.Stat(chart); err != nil {
		return nil, fmt.Errorf("there is no chart at %s. Name a directory or an archive with --chart", chart)
	}
	upgrade := render.Request{
		ChartDir: chart, Release: r.release, Namespace: r.namespace, Upgrade: true, Helm4: r.helm == 4,
		KubeVersion: r.kubeVersion, APIVersions: r.apiVersions, HasCluster: len(cluster) > 0, Live: cluster,
	}
	for _, path := range valuesFiles {
		file, err := read(path)
		if err != nil {
			return nil, err
		}
		if err := secrets.AddValues(file); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		upgrade.Values = append(upgrade.Values, string(file))
	}
	output, err := render.Chart(upgrade)
	if err != nil {
		return nil, errors.New(secrets.Hide(err.Error()))
	}
	return plan.Rendered(output.Documents, r.namespace)
}

func read(path string) ([]byte, error) {
	if path == "-" {
		return io.ReadAll(os.Stdin)
	}
	return os.ReadFile(path)
}
