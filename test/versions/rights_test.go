package versions_test

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/versions"
)

// TestMain makes the property repeatable. -rapid.checks and -rapid.seed=0 widen the search.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "300"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	m.Run()
}

// A line that denies logs, or the right to objects, is left out: it had no effect under 2.14, and its author wants one.
func TestTheLinesKeepEveryonesRightsExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "") }
		line := func(fields ...string) string { return strings.Join(fields, ", ") }
		right := func() string {
			object := pick("*", "*/*", "shop/*", "shop/web", "*/web", `"{shop,mail}/*"`, "*web", "s?op/*")
			if pick("deny", "", "", "") == "deny" {
				return line(pick("applications", "*"), pick("get", "*"), object, "deny")
			}
			return line(pick("applications", "applications", "logs", "*"), pick("get", "get", "delete", "update", "delete/*", "*"), object, "allow")
		}
		var lines []string
		for range rapid.IntRange(1, 6).Draw(t, "rules") {
			lines = append(lines, "p, "+pick("ann", "role:a", "role:b", "role:c")+", "+right())
		}
		for range rapid.IntRange(0, 4).Draw(t, "memberships") {
			lines = append(lines, line("g", pick("ann", "bob", "role:a", "role:b"), pick("role:a", "role:b", "role:c", "role:readonly")))
		}
		manifests := policyWith("policy.default: '"+pick("", "", "role:a", "role:readonly")+"'", lines...) +
			argo("AppProject", "shop", fmt.Sprintf("roles: [{name: ci, groups: [%s], policies: ['p, proj:shop:ci, applications, %s, shop/*, allow']}]",
				pick("", "bob"), pick("get", "delete", "sync", "*")))

		before, after := step{both: manifests}.installations(t)
		for _, hit := range versions.Between(before, after) {
			for _, setting := range hit.Keep {
				entries, key := map[string]map[string]string{"cm": after.Settings, "rbac": after.RBAC}[setting.Path[1]], setting.Path[2]
				entries[key] = strings.TrimSpace(fmt.Sprint(entries[key], "\n", setting.Value))
			}
		}
		require.Empty(t, versions.Between(before, after))

		old, kept := before.Policy(), after.Policy()
		for _, name := range []string{"ann", "bob", "proj:shop:ci", "stranger"} {
			for _, object := range []string{"shop/web", "shop/db", "mail/web", "other/db"} {
				for _, request := range []argocd.Request{
					{Resource: "logs", Action: "get", Object: object},
					{Resource: "applications", Action: "delete//Pod/shop/web-1", Object: object},
					{Resource: "applications", Action: "update/apps/Deployment/shop/web", Object: object},
				} {
					person := argocd.Person{Name: name}
					require.Equal(t, old.May(person, request), kept.May(person, request), "%s: %v\n%v", name, request, after.RBAC)
				}
			}
		}
	})
}
