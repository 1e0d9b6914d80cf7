package values_test

import (
	"flag"
	"io"
	"log"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/keytable"
)

// TestMain makes the properties quick and repeatable. -rapid.checks and -rapid.seed=0 widen the search.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "15", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	// Helm logs each value whose type differs from its default, which these tests do by the hundred.
	log.SetOutput(io.Discard)
	m.Run()
}

var awkwardText = rapid.Custom(func(t *rapid.T) string {
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"\n", "\r\n", "\t", " ", ": ", " #", "- ", "---", "\n---\n", `"`, "'", `\`, "{{", "}}", "{{ .x }}", "*", "&a", "!", "|", ">",
		"%s", "$(X)", "null", "~", "true", "no", "1e6", "0x1F", "010", "1.10", "2026-01-02", "<<", "=", "\u0085", "\u2028", "\ufeff",
		"<no value>", "\u00a0", "\x7f", "🚀", "\n\n", "\n ",
	}))
	return strings.Join(rapid.SliceOfN(piece, 0, 4).Draw(t, "pieces"), "")
})

func TestAnyTextInAFreeFormMapComesBackTheSame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		entries := rapid.MapOfN(rapid.StringMatching(`own-[a-z]{3}`), awkwardText, 12, 12).Draw(t, "entries")
		values := tree{}
		for _, path := range []string{
			"configs.cm", "configs.params", "configs.rbac", "configs.gpg.keys", "configs.tls.certificates", "configs.secret.extra",
			"configs.repositories.git", "configs.credentialTemplates.git", "notifications.secret.items", "notifications.templates",
			"global.podAnnotations", "server.service.annotations",
		} {
			put(values, strings.Split(path, "."), entries)
		}
		release := harness.Render(t, asValues(t, values))
		for _, data := range []map[string]string{
			release.ConfigMap("argocd-cm"), release.ConfigMap("argocd-cmd-params-cm"), release.ConfigMap("argocd-rbac-cm"),
			release.ConfigMap("argocd-gpg-keys-cm"), release.ConfigMap("argocd-tls-certs-cm"), release.ConfigMap("argocd-notifications-cm"),
			release.Secret("argocd-secret"), release.Secret("argocd-repo-git"), release.Secret("argocd-repo-creds-git"),
			release.Secret("argocd-notifications-secret"), release.Pod(harness.Server).Annotations,
			release.Object("Service", "argocd-server").GetAnnotations(),
		} {
			for name, text := range entries {
				require.Equal(t, text, data[name], name)
			}
		}
	})
}

// plausible draws values of a key's own kind, so that most renders get past the checks.
func plausible(k keytable.Key) *rapid.Generator[any] {
	values := []any{nil}
	switch {
	case k.Choices != nil:
		for _, choice := range k.Choices {
			values = append(values, choice)
		}
	case k.Kind == "boolean":
		values = append(values, true, true, false, "true")
	case k.Kind == "integer", k.Kind == "countOrText":
		values = append(values, 11, 12, 25, "17")
	case k.Kind == "text" && k.Format == "":
		values = append(values, "", "mine", 1234567)
	case k.Kind == "map" && k.Items == "text":
		values = append(values, tree{"mine": 1}, tree{"mine": nil}, tree{"example.com/mine": true})
	}
	return rapid.SampledFrom(values)
}

var anything = rapid.SampledFrom([]any{true, -1, 1.5, 1e12, "a: b", "{{ x }}", []any{nil}, []any{"a"}, []any{[]any{1}}})

var unclear = regexp.MustCompile(`nil pointer|error calling|executing "|YAML parse|yaml: line|chart bug`)

func TestGeneratedValuesAreRefusedClearlyOrRenderSoundlyAndRepeatably(t *testing.T) {
	t.Parallel()
	keys := slices.DeleteFunc(keytable.All(t), func(k keytable.Key) bool { return k.Kind == "section" })
	switches := slices.DeleteFunc(slices.Clone(keys), func(k keytable.Key) bool { return k.Path[len(k.Path)-1] != "enabled" })
	rendered := 0
	rapid.Check(t, func(t *rapid.T) {
		values := tree{}
		for _, k := range append(someOf(t, switches, 60), someOf(t, keys, 60)...) {
			put(values, k.Path, plausible(k).Draw(t, k.String()))
		}
		if rapid.IntRange(0, 2).Draw(t, "mistake") == 2 {
			put(values, someOf(t, keys, 1)[0].Path, anything.Draw(t, "wrong value"))
		}
		// Without the exporter, Redis's metrics Service leads nowhere. Files in use have that, so it is only a warning.
		put(values, []string{"redis", "exporter", "enabled"}, true)
		text := asValues(t, values)
		release, err := harness.TryRender(t, text, harness.Existing("*/*"))
		if err != nil {
			require.Regexp(t, `the values cannot be used|strict|specifications of the schema`, err.Error())
			require.NotRegexp(t, unclear, err.Error())
			return
		}
		rendered++
		require.Equal(t, release.Manifest(), harness.Render(t, again(text), harness.Existing("*/*")).Manifest())
	})
	require.Positive(t, rendered, "every draw was refused, so the invariants were never tried")
}

// someOf picks evenly, where rapid's own generators favour the start of a list.
func someOf(t *rapid.T, keys []keytable.Key, count int) []keytable.Key {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "keys"), 0))
	picked := make([]keytable.Key, count)
	for i := range picked {
		picked[i] = keys[random.IntN(len(keys))]
	}
	return picked
}
