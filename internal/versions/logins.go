package versions

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// dexSubjects gives each new subject the old subject as a role, and so all of its lines, in projects too.
func dexSubjects(c change) *Hit {
	oidc := c.after.Settings["oidc.config"]
	usesOwnDex := oidc == "" && c.after.Settings["dex.config"] != ""
	if !usesOwnDex && !strings.Contains(oidc, "federated:id") {
		return nil
	}
	policy := c.after.Policy()
	projectOf := map[string]string{}
	for _, rule := range policy.Rules {
		projectOf[rule.Subject] = rule.Project
	}
	for _, membership := range policy.Memberships {
		projectOf[membership.Subject] = membership.Project
	}
	var users, lines, objects []string
	for _, subject := range slices.Sorted(maps.Keys(projectOf)) {
		if user := userInDexSubject(subject); user != "" && !hasAllLinesOf(policy, user, subject) {
			users, objects = append(users, user), append(objects, placeOf(projectOf[subject]))
			lines = append(lines, policyLine("g", user, subject))
		}
	}
	if users == nil {
		return nil
	}
	return newHit(fmt.Sprintf("a user of Dex is known by the provider's ID, and the policy names %s by Dex's encoded `sub`", some(users)),
		addThis, report.Distinct(objects)...).keptBy(c.policyLines("dex", lines)...)
}

func hasAllLinesOf(policy *argocd.Policy, subject, other string) bool {
	own := policy.RulesFor(subject)
	return !slices.ContainsFunc(policy.RulesFor(other), func(rule argocd.Rule) bool {
		return !slices.ContainsFunc(own, func(r argocd.Rule) bool { return r.Request == rule.Request && r.Denies == rule.Denies })
	})
}

// userInDexSubject is empty for any other text. Dex's `sub` is the base64 of a protobuf message with the IDs of the user
// and of the connector.
func userInDexSubject(subject string) string {
	message, err := base64.RawURLEncoding.DecodeString(subject)
	if err != nil {
		return ""
	}
	var fields []string
	for _, tag := range []byte{0x0a, 0x12} {
		if len(message) == 0 || message[0] != tag {
			return ""
		}
		length, width := binary.Uvarint(message[1:])
		if width <= 0 || length > uint64(len(message)-1-width) {
			return ""
		}
		text := message[1+width:]
		fields, message = append(fields, string(text[:length])), text[length:]
	}
	if len(message) > 0 || strings.ContainsAny(fields[0], "\r\n") {
		return ""
	}
	return fields[0]
}

func pkceCallback(c change) *Hit {
	usesPKCE := func(in *argocd.Installation) bool {
		var oidc struct{ EnablePKCEAuthentication bool }
		return yaml.Unmarshal([]byte(in.Settings["oidc.config"]), &oidc) == nil && oidc.EnablePKCEAuthentication
	}
	if !usesPKCE(c.before) || !usesPKCE(c.after) {
		return nil
	}
	return newHit("a login with PKCE returns to /auth/callback, which your identity provider may not allow",
		"Add that path of Argo CD's URL to the client's redirect URIs.", settingsMap).asGuess()
}
