package values_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

func TestAnIndentCountsFromTheLeftEdgeOfItsObject(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
strict: true
ca: "BEGIN\nabc\nEND"
team: {name: a, members: [b]}
server:
  env:
    - name: CA
      value: |
        {{- .Values.ca | nindent 4 }}
extraObjects:
  by-name:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: mine}
    data:
      ca: |
        {{- .Values.ca | nindent 4 }}
      team: |-
        {{- toYaml .Values.team | nindent 4 }}
      nested: |
        team:
          {{- toYaml .Values.team | nindent 6 }}
      from-its-own-start: |
        team:
          {{- toYaml .Values.team | nindent 2 }}
`)
	const nested = "team:\n  members:\n  - b\n  name: a\n"
	assert.Equal(t, map[string]string{
		"ca": "BEGIN\nabc\nEND\n", "team": "members:\n- b\nname: a", "nested": nested, "from-its-own-start": nested,
	}, release.ConfigMap("mine"))
	assert.Equal(t, "BEGIN\nabc\nEND\n", release.Pod(harness.Server).Env("CA"))
}

func TestAnObjectMayReadWhatItHasSet(t *testing.T) {
	t.Parallel()
	release := harness.Render(t, `
strict: true
extraObjects:
  - |
    {{- $_ := set .Values "team" (dict "name" "a") }}
    {apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Values.team.name }} }}
`)
	assert.True(t, release.Has("ConfigMap", "a"))
}

func TestAnotherProgramsBracesGetTheAdviceToUseRawObjects(t *testing.T) {
	t.Parallel()
	for _, action := range []string{"{{name}}", "{{ path.basename }}", "{{ $labels.pod }}", "{{ .app.metadata.name }}"} {
		for _, helm := range []harness.Option{harness.Helm3(), harness.Helm4()} {
			values := fmt.Sprintf(`extraObjects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: %q}}]`, action)
			said.OncePerKey(t, refusals(t, values, helm), map[string]string{"extraObjects": "Use rawObjects"})
		}
	}
}

func TestBracesInAKeyThatIsNotTemplatedGetAWarning(t *testing.T) {
	t.Parallel()
	said.OncePerKey(t, harness.Render(t, `
global: {domain: "{{ .Release.Name }}.example.com"}
configs:
  cm:
    url: "https://{{ .Release.Name }}"
    oidc.config: "clientID: a\nissuer: https://{{ .Values.global.domain }}"
  params: {server.basehref: "/{{ .Release.Name }}"}
  repositories: {git: {url: "https://{{ .Values.global.domain }}"}}
dex: {extraArgs: ['--namespace={{ include "argo-cd.fullname" . }}']}
applicationSet: {ingress: {enabled: true, annotations: {a: "{{ .Release.Name }}"}}}
server: {ingress: {enabled: true, annotations: {a: "{{ .Release.Name }}"}}}
notifications: {templates: {template.a: "message: '{{ .app.metadata.name }}'"}}
rawObjects: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: "{{ .Values.a }}"}}]
`).Warnings(), map[string]string{
		`configs.cm."oidc.config"`:           "is not templated",
		`configs.params."server.basehref"`:   "is not templated",
		"configs.repositories":               "is not templated",
		"dex.extraArgs":                      "is not templated",
		"applicationSet.ingress.annotations": "is not templated",
	})
}
