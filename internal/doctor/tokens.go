package doctor

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"
)

// A tokenRecord is what files/tasks/tokens.tpl keeps of an account in argocd-secret.
type tokenRecord struct {
	Secret string
	Tokens []struct{ Iat, Exp int64 } // the newest last
}

var tokenRecordEntry = regexp.MustCompile(`^accounts\.([^.]+)\.issued$`)

// checkTokens holds the tokens that the chart has issued to the ConfigMap that says which it is to keep.
func (d *Diagnosis) checkTokens() {
	stored := d.secret("argocd-secret")
	if stored == nil || d.ConfigMaps == nil {
		return
	}
	var source string
	for _, configMap := range d.ConfigMaps {
		if d.owns(configMap.ObjectMeta) && configMap.Labels["app.kubernetes.io/component"] == "tokens" {
			source = configMap.Name
		}
	}
	wanted := d.entries(source)
	for _, account := range slices.Sorted(maps.Keys(wanted)) {
		var record tokenRecord
		_ = json.Unmarshal(stored.Data["accounts."+account+".issued"], &record) // With none, there is no token.
		d.checkRenewal(account, record, source)
	}
	for _, entry := range slices.Sorted(maps.Keys(stored.Data)) {
		if match := tokenRecordEntry.FindStringSubmatch(entry); match != nil && wanted[match[1]] == "" {
			d.atRisk(finding{
				id:      "token-not-revoked",
				problem: fmt.Sprintf("The token of %s has left the values, and counts whenever the account has apiKey", match[1]),
				objects: []string{"Secret/argocd-secret"},
				remedy: fmt.Sprintf(`Revoke all tokens of the account: kubectl -n %s patch secret argocd-secret `+
					`--patch '{"data": {"accounts.%s.tokens": null, "%s": null}}'`, d.Namespace, match[1], entry),
			})
		}
	}
}

func (d *Diagnosis) checkRenewal(account string, record tokenRecord, cronJob string) {
	late := finding{
		id:      "token-not-renewed",
		problem: fmt.Sprintf("The account %s has no valid token", account),
		objects: []string{"CronJob/" + cronJob},
		remedy: fmt.Sprintf("See that the CronJob is not suspended, and read its log: kubectl -n %s logs -l app.kubernetes.io/component=tokens",
			d.Namespace),
	}
	if len(record.Tokens) == 0 {
		d.broken(late)
		return
	}
	newest := record.Tokens[len(record.Tokens)-1]
	issued, expires := time.Unix(newest.Iat, 0), time.Unix(newest.Exp, 0)
	life := expires.Sub(issued)
	// The CronJob runs every five minutes, or every minute for a short life.
	overdue := issued.Add(life/2 + min(15*time.Minute, life*3/8))
	switch {
	case !d.now.Before(expires):
		d.broken(late)
	case d.now.After(overdue):
		late.problem = fmt.Sprintf("The token of %s in the Secret %s was not renewed in time, and expires at %s",
			account, record.Secret, expires.UTC().Format(time.RFC3339))
		d.atRisk(late)
	}
}
