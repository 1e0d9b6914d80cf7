//go:build slow

package parsers

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/argo-cd-chart/dev/upstream"
)

type pair = [2]string

// textsLike has pairs of texts as people write them, right and wrong, for the formats whose names match.
var textsLike = map[string][]pair{
	"anyCaseBool goBool onlyFalse onlyTrue": {{"true", "false"}, {"True", "False"}, {"1", "0"}, {"yes", "no"}, {"tRue", "fAlse"}},
	"decimal fraction goInteger integer":    {{"7", "8"}, {"0.25", "0.75"}, {"1.5", "2.5"}, {"7s", "8s"}, {"0x1f", "0x2f"}, {"5_000", "6_000"}, {"500000", "600000"}},
	"duration durationOrDays oneUnitDuration": {
		{"17s", "18s"}, {"1h30m", "1h40m"}, {"2d", "3d"}, {"170", "180"}, {"1.5h", "2.5h"}, {"7 m", "8 m"}, {"1w", "2w"}, {"7M", "8M"},
	},
	"logFormat":        {{"json", "text"}, {"JSON", "text"}, {"plain", "yaml"}},
	"logLevel":         {{"debug", "warn"}, {"WARNING", "Error"}, {"verbose", "off"}},
	"pairs":            {{"a=1", "a=2"}, {"a=1,b=2", "a=2,b=3"}, {"a:1", "a:2"}},
	"quantity":         {{"20M", "30M"}, {"1Gi", "2Gi"}, {"20MB", "30MB"}, {"1g", "2g"}, {"1000", "2000"}},
	"redisCompression": {{"gzip", "none"}, {"GZIP", "zstd"}},
	"respectRBAC":      {{"normal", "strict"}, {"true", "false"}},
	"syncPolicy":       {{"sync", "create-only"}, {"Sync", "create"}},
	"text":             {{"a", "b"}},
	"tlsCiphers": {
		{"TLS_AES_128_GCM_SHA256", "TLS_AES_128_GCM_SHA256:TLS_AES_256_GCM_SHA384"}, {"TLS_AES_128_GCM_SHA256,TLS_AES_256_GCM_SHA384", "a"},
		{"TLS_RSA_WITH_AES_256_GCM_SHA384", "a"},
	},
	"tlsCurves":  {{"X25519", "P256: P-384:"}, {"x25519", "secp256r1"}},
	"tlsVersion": {{"1.2", "1.3"}, {"TLS1.2", "TLS1.3"}, {"1.4", "2"}},
}

// texts gives none for a word that Argo CD takes as it is, and compares far from where it reads it.
func (g generator) texts(format string) (texts pair, exist bool) {
	for formats, pairs := range textsLike {
		if slices.Contains(strings.Fields(formats), format) {
			return pick(g, pairs), true
		}
	}
	return texts, false
}

// Other checks of the chart know what these flags mean, and refuse more than a parser does.
var meaningful = []string{"applicationset-namespaces", "dynamic-cluster-distribution-enabled", "sharding-method"}

func TestFlags(t *testing.T) {
	t.Parallel()
	g := newGenerator(t)
	agree(t, func() (made trial) {
		component := pickKey(g, g.rules.Programs)
		flags := g.rules.Programs[pick(g, []string{component, component, component, "server"})].Flags
		name := g.pickByType(flags)
		for slices.Contains(meaningful, name) {
			name = g.pickByType(flags)
		}
		texts, _ := g.texts(flags[name])
		name, form := "--"+g.spell(name), g.IntN(6)
		for i, text := range texts {
			args := []string{name + "=" + text}
			if form == 0 {
				args = []string{name + " " + text}
			} else if form < 3 {
				args = []string{name, text}
			}
			made[i].values, made[i].question = at(args, component, "extraArgs"), question{Reader: component, Args: args}
		}
		return made
	}, askArgoCD(t))
}

func TestVariablesAndParameters(t *testing.T) {
	t.Parallel()
	g := newGenerator(t)
	var wiring struct{ Components map[string]map[string]data }
	readChartFile(t, "wiring.json", &wiring)
	agree(t, func() (made trial) {
		component := pickKey(g, g.rules.Programs)
		program, formats := g.rules.Programs[component], data{}
		for variable, flag := range program.Variables {
			if formats[variable] = g.rules.Variables[variable].Format; formats[variable] == "text" {
				formats[variable] = program.Flags[flag]
			}
			// The chart gives the grace period its unit. A path's variable has a prefix, which only the wiring has.
			if slices.Contains(meaningful, flag) || flag == "repo-error-grace-period-seconds" || strings.HasSuffix(variable, "_PATH") {
				delete(formats, variable)
			}
		}
		variable := g.pickByType(formats)
		texts, _ := g.texts(formats[variable])
		path := []string{component, "env", variable}
		if key := wiring.Components[component]["argocd-cmd-params-cm"][variable]; key != "" && g.IntN(2) == 0 {
			path = []string{"configs", "params", key}
		}
		for i, text := range texts {
			made[i].values, made[i].question = at(text, path...), question{Reader: component, Data: data{variable: text}}
		}
		return made
	}, askArgoCD(t))
}

func TestKeysOfArgoCDsSettings(t *testing.T) {
	t.Parallel()
	g := newGenerator(t)
	keys := maps.Clone(g.rules.ConfigMaps["argocd-cm"].Keys)
	delete(keys, "dex.auth.connectorId") // It counts only beside a connector.
	delete(keys, "help.chatText")        // It counts only beside help.chatUrl.
	agree(t, func() (made trial) {
		var key string
		var texts pair
		for exist := false; !exist; texts, exist = g.texts(keys[key]) {
			key = g.pickByType(keys)
		}
		key = g.spell(key)
		for i, text := range texts {
			made[i].values, made[i].question = at(text, "configs", "cm", key), question{Reader: "argocd-cm", Data: data{key: text}}
		}
		return made
	}, askArgoCD(t))
}

// Argo CD's manual has an example of nearly every key, so this finds one that the rules lack.
func TestEveryKeyOfArgoCDsExamplesIsKnown(t *testing.T) {
	t.Parallel()
	for file, section := range (data{"argocd-cm.yaml": "cm", "argocd-rbac-cm.yaml": "rbac"}) {
		var example struct{ Data tree }
		require.NoError(t, upstream.ReadYAML("docs/operator-manual/"+file, &example))
		require.NotEmpty(t, example.Data)
		delete(example.Data, "extension.config") // It has the timeouts of a backend where Argo CD does not read them.
		message, _ := objection(t, at(example.Data, "configs", section))
		assert.Empty(t, message)
	}
}
