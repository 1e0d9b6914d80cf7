// Package harness renders the argo-cd chart in process, holds the result to a set of invariants
// and gives tests typed access to it.
//
//	release := harness.Render(t, `server: {env: [{name: REDIS_SERVER, value: "cache:6379"}]}`)
//	assert.Equal(t, "cache:6379", release.Pod(harness.Server).Env("REDIS_SERVER"))
//
// Values are YAML text, as users write them. A chart directory is read once per process, and
// identical renders are done once, so each test can ask for what it needs.
package harness

import (
	"fmt"
	"strings"

	"example.com/argo-cd-chart/internal/render"
)

// T is what the harness needs of a test. *testing.T and *rapid.T both have it.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Render renders the chart, and fails the test if the chart refuses the values or breaks an invariant.
func Render(t T, values string, options ...Option) *Release {
	t.Helper()
	release, err := TryRender(t, values, options...)
	if err != nil {
		t.Fatalf("the chart refused the values: %v", err)
	}
	return release
}

// Refusal returns the error with which the chart refuses the values, and fails the test if it accepts them.
func Refusal(t T, values string, options ...Option) string {
	t.Helper()
	release, err := TryRender(t, values, options...)
	if err == nil {
		t.Fatalf("the chart accepted the values, with the warnings %q", release.Warnings())
	}
	return err.Error()
}

// TryRender returns either a release or Helm's error. A broken invariant still fails the test.
func TryRender(t T, values string, options ...Option) (*Release, error) {
	t.Helper()
	config, err := configure(values, options)
	if err != nil {
		t.Fatalf("%v", err)
	}
	result, err := renderOnce(config.request)
	if err != nil {
		return nil, err
	}
	broken := result.violations(config.existing)
	if !config.foreign {
		unrestricted, err := checkRestricted(result)
		if err != nil {
			t.Fatalf("%v", err)
		}
		broken = append(broken, unrestricted...)
	}
	if len(broken) > 0 {
		t.Fatalf("the render breaks invariants:\n  %s", strings.Join(broken, "\n  "))
	}
	return &Release{t: t, rendered: result}, nil
}

var renders render.Memo[string, *rendered]

func renderOnce(request render.Request) (*rendered, error) {
	return renders.Get(fmt.Sprintf("%#v", request), func() (*rendered, error) { return inspect(request) })
}

// rendered is shared between tests, so nothing writes to it and the accessors hand out copies.
type rendered struct {
	request render.Request
	objects []object
	notes   string
	faults  []fault
}

func inspect(request render.Request) (*rendered, error) {
	output, err := render.Chart(request)
	if err != nil {
		return nil, err
	}
	result := &rendered{request: request, notes: output.Notes}
	for _, document := range output.Documents {
		content, err := decode(document.Text)
		if err != nil {
			result.faults = append(result.faults, fault{text: fmt.Sprintf("%s: %v", document.Source, err)})
		} else if content != nil {
			result.objects = append(result.objects, object{content, document.Source})
		}
	}
	result.faults = append(result.faults, checkInvariants(result)...)
	return result, nil
}
