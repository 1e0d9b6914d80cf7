package harness_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/test/harness"
)

var tiny = harness.Chart("testdata/tiny")

// tinyWith returns a copy of the tiny chart in which one piece of template text is replaced.
func tinyWith(t *testing.T, old, replacement string) harness.Option {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/tiny")))
	matches := 0
	for _, name := range []string{"templates/server/workload.yaml", "templates/rest.yaml"} {
		text, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		matches += strings.Count(string(text), old)
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(strings.ReplaceAll(string(text), old, replacement)), 0o644))
	}
	require.Equal(t, 1, matches, "places that read %q", old)
	return harness.Chart(dir)
}

type recorder struct{ failure string }

func (*recorder) Helper() {}

func (r *recorder) Fatalf(format string, args ...any) {
	r.failure = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

// failureOf returns the message with which the harness fails a test, or "".
func failureOf(test func(harness.T)) string {
	var r recorder
	done := make(chan struct{})
	go func() {
		defer close(done)
		test(&r)
	}()
	<-done
	return r.failure
}
