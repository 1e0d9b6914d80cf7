package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"example.com/argo-cd-chart/internal/plan"
	"example.com/argo-cd-chart/test/harness"
)

func (r *request) plan() (*plan.Plan, error) {
	secrets := &plan.Secrets{}
	before, err := r.before(secrets)
	if err != nil {
		return nil, err
	}
	var cluster []harness.Option
	if r.from != "" {
		cluster = append(cluster, before.AsLive())
	}
	after, err := r.render(r.chart, r.values, secrets, cluster...)
	if err != nil {
		return nil, err
	}
	return plan.New(before, after, secrets), nil
}

func (r *request) before(secrets *plan.Secrets) (*plan.Manifest, error) {
	if r.from == "" {
		manifest, err := r.render(r.fromChart, r.fromValues, secrets)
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

func (r *request) render(chart string, valuesFiles []string, secrets *plan.Secrets, options ...harness.Option) (*plan.Manifest, error) {
	if _, err := os.Stat(chart); err != nil {
		return nil, fmt.Errorf("there is no chart at %s. Name a directory or an archive with --chart", chart)
	}
	options = append(options,
		harness.Chart(chart), harness.ReleaseName(r.release), harness.Namespace(r.namespace),
		harness.KubeVersion(r.kubeVersion), harness.APIVersions(r.apiVersions...), harness.Upgrade(), harness.WithCRDs(),
	)
	if r.helm == 4 {
		options = append(options, harness.Helm4())
	}
	for _, path := range valuesFiles {
		file, err := read(path)
		if err != nil {
			return nil, err
		}
		if err := secrets.AddValues(file); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		options = append(options, harness.Values(string(file)))
	}
	documents, err := harness.Template(options...)
	if err != nil {
		return nil, errors.New(secrets.Hide(err.Error()))
	}
	return plan.Rendered(documents, r.namespace)
}

func read(path string) ([]byte, error) {
	if path == "-" {
		return io.ReadAll(os.Stdin)
	}
	return os.ReadFile(path)
}
