//go:build slow

package parsers

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/effects"
)

type outcome struct{ Syncs, HasCredentials, Allowed []bool }

func TestThePlanNamesJustTheApplicationsThatArgoCDStops(t *testing.T) {
	t.Parallel()
	g := newGenerator(t)
	var installations []installation
	for range 5 * *trials {
		before := g.installation()
		installations = append(installations, before, g.changed(before))
	}
	outcomes := ask[outcome](t, "argocd", installations, "verdicts")

	stopped, goingOn := 0, 0
	for i := 0; i < len(installations); i += 2 {
		before, after, was, is := installations[i].read(), installations[i+1].read(), outcomes[i], outcomes[i+1]
		var named, want []string
		for _, finding := range effects.Of(before, after).Lost {
			named = append(named, finding.Applications...)
		}
		for j, fields := range installations[i].Applications {
			app := before.Applications[slices.IndexFunc(before.Applications, func(a argocd.Application) bool { return a.Name == fields["metadata"].(tree)["name"] })]
			assert.Equal(t, was.Syncs[j], before.Obstacles(app) == nil, "%s %v in %s", app.Name, before.Obstacles(app), asJSON(installations[i]))
			switch {
			case !was.Syncs[j]:
			case !is.Syncs[j] || was.HasCredentials[j] && !is.HasCredentials[j]:
				want, stopped = append(want, app.Title), stopped+1
			default:
				goingOn++
			}
		}
		if !assert.ElementsMatch(t, want, named, "from %s", asJSON(installations[i:i+2])) || t.Failed() {
			return
		}
	}
	assert.Greater(t, min(stopped, goingOn), 3**trials, "%d stop and %d go on", stopped, goingOn)
}

// probes are requests as the server makes them.
var probes = func() (all []argocd.Request) {
	for _, object := range []string{"shop/cart", "shop/web-prod", "pay/till", "other/a"} {
		for _, action := range []string{"get", "sync", "delete", "delete//Pod/shop/a", "delete/apps/Deployment/shop/a"} {
			all = append(all, argocd.Request{Resource: "applications", Action: action, Object: object})
		}
		all = append(all, argocd.Request{Resource: "logs", Action: "get", Object: object})
	}
	return append(all, argocd.Request{Resource: "projects", Action: "get", Object: "shop"}, argocd.Request{Resource: "projects", Action: "update", Object: "pay"},
		argocd.Request{Resource: "clusters", Action: "get", Object: servers[1]})
}()

// A claim is that someone's right changes, or that it may.
type claim struct {
	personsRequest
	isMade, gains bool
}

// asked gives the two requests that the server needs to be allowed. For most actions they are the same.
func (c claim) asked() []personsRequest {
	first := c.personsRequest
	first.Object, first.Action = strings.ReplaceAll(first.Object, "*", "any"), strings.NewReplacer("*", "any", "rollback", "sync").Replace(first.Action)
	second := first
	if first.Resource == "logs" {
		second.Resource = "applications"
	}
	return []personsRequest{first, second}
}

func TestThePlanNamesJustTheRightsThatArgoCDGivesAndTakes(t *testing.T) {
	t.Parallel()
	g := newGenerator(t)
	var installations []installation
	var claims [][]claim
	for range 2 * *trials {
		before := g.installation()
		before.Applications = nil
		after := g.changed(before)
		own := claimsOf(before.read(), after.read())
		for _, c := range own {
			before.Requests = append(before.Requests, c.asked()...)
		}
		after.Requests = before.Requests
		installations, claims = append(installations, before, after), append(claims, own)
	}
	outcomes := ask[outcome](t, "argocd", installations, "verdicts")

	confirmed, found := 0, 0
	for i, own := range claims {
		for j, c := range own {
			allows := func(o outcome) bool { return o.Allowed[2*j] && o.Allowed[2*j+1] }
			had, has := allows(outcomes[2*i]), allows(outcomes[2*i+1])
			isTold := func(other claim) bool {
				return other.isMade && other.gains == has && other.Resource == c.Resource && (other.Person == c.Person || other.Name == "") &&
					strings.Split(other.Action, "/")[0] == strings.Split(c.Action, "/")[0]
			}
			isRight := true
			if c.isMade {
				isRight, confirmed = had != has && has == c.gains, confirmed+1
			} else if had != has {
				isRight, found = slices.ContainsFunc(own, isTold), found+1
			}
			if !isRight {
				installations[2*i].Requests, installations[2*i+1].Requests = nil, nil
				t.Fatalf("%+v: Argo CD says %t and then %t, from %s", c, had, has, asJSON(installations[2*i:2*i+2]))
			}
		}
	}
	assert.Greater(t, min(confirmed, found), 5**trials, "%d confirmed and %d found", confirmed, found)
}

// claimsOf gives what the plan says, and then each probe for each person.
func claimsOf(before, after *argocd.Installation) (claims []claim) {
	for _, change := range effects.Of(before, after).People {
		for _, request := range slices.Concat(change.Gained, change.Lost) {
			claims = append(claims, claim{personsRequest{change.Person, request}, true, slices.Contains(change.Gained, request)})
		}
	}
	for _, name := range append(people, "", "admin") {
		isMember := len(before.Policy().Roles(name))+len(after.Policy().Roles(name)) > 0
		for _, request := range probes {
			claims = append(claims, claim{personsRequest: personsRequest{argocd.Person{Name: name, IsGroup: isMember && slices.Contains(people[:2], name)}, request}})
		}
	}
	return claims
}
