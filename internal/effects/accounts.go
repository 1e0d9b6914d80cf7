package effects

import (
	"fmt"
	"strings"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// accountChanges has the lines of each local account whose capabilities change.
func (c change) accountChanges() map[string][]string {
	capabilities := func(account argocd.Account) (names []string) {
		if account.MayLogIn {
			names = append(names, "login")
		}
		if account.MayUseTokens {
			names = append(names, "apiKey")
		}
		return names
	}
	before, after, lines := c.before.Accounts(), c.after.Accounts(), map[string][]string{}
	for _, name := range keysOf(before, after) {
		had, has := capabilities(before[name]), capabilities(after[name])
		lines[name] = gainsAndLosses("The account "+name, and(without(has, had)), and(without(had, has)))
	}
	return lines
}

func gainsAndLosses(holder, gained, lost string) (lines []string) {
	if gained != "" {
		lines = append(lines, holder+" gains: "+gained)
	}
	if lost != "" {
		lines = append(lines, holder+" loses: "+lost)
	}
	return lines
}

// revivedAccounts finds a new account under the name of an earlier one. Argo CD deletes nothing of an account that leaves.
func (c change) revivedAccounts() (findings []report.Finding) {
	before, after := c.before.Accounts(), c.after.Accounts()
	for _, name := range without(keysOf(after, nil), keysOf(before, nil)) {
		prefix := "accounts." + name + "."
		isOld := func(entry string) bool { return c.after.Secret[prefix+entry] == c.before.Secret[prefix+entry] }
		var revived []string
		if after[name].MayLogIn && after[name].HasPassword && isOld("password") {
			revived = append(revived, "password")
		}
		if after[name].MayUseTokens && after[name].HasTokens && isOld("tokens") && isOld("passwordMtime") { // A later password ends them.
			revived = append(revived, "tokens")
		}
		if revived == nil || before == nil {
			continue
		}
		var removals []string
		for _, entry := range revived {
			removals = append(removals, fmt.Sprintf("%q: null", prefix+entry))
		}
		findings = append(findings, report.Finding{ID: "account-revived", Objects: []string{"Secret/argocd-secret"},
			Problem: fmt.Sprintf("The new account %s takes over the %s of an earlier account with its name", name, and(revived)),
			Remedy: fmt.Sprintf(`Choose another name, or first run: kubectl patch secret argocd-secret -n %s -p '{"data": {%s}}'`,
				c.after.Namespace, strings.Join(removals, ", "))})
	}
	return findings
}
