package values_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func nested(levels int) string {
	return `extraObjects: [{apiVersion: example.com/v1, kind: Deep, metadata: {name: a}, spec: ` +
		strings.Repeat("{a: ", levels) + "1" + strings.Repeat("}", levels) + "}]"
}

func entries(form string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, form+", ", i)
	}
	return text.String()
}

func TestInputPastALimitIsRefusedByItsKey(t *testing.T) {
	t.Parallel()
	for _, past := range []struct{ values, key, words string }{
		{nested(1100), "extraObjects", "more than 100 levels"},
		{`redis-ha: {enabled: true, replicas: 3000}`, "redis-ha.replicas", "99"},
		{"server: {extraArgs: [" + entries("a%d", 5001) + "]}", "server.extraArgs", "at most 5000"},
		{"server: {podLabels: {" + entries("a%d: b", 20001) + "}}", "server.podLabels", "at most 20000"},
		{`server: {podAnnotations: {"<<": a}}`, "server.podAnnotations", `the key "<<"`},
	} {
		said.OncePerKey(t, refusals(t, past.values), map[string]string{past.key: past.words})
	}
}

func TestInputAtTheLimitsRenders(t *testing.T) {
	t.Parallel()
	for _, values := range []string{nested(98), `redis-ha: {enabled: true, replicas: 99}`, "server: {extraArgs: [" + entries("--otlp-attrs=a:%d", 5000) + "]}"} {
		harness.Render(t, values)
	}
}
