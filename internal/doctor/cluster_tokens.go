package doctor

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"example.com/argo-cd-chart/internal/argocd"
)

// checkClusterToken names a stored token in the last fifth of its life. Once it has ended, the cluster refuses it.
func (d *Diagnosis) checkClusterToken(c argocd.Cluster) {
	issued, ends := lifeOf(c.BearerToken())
	if left := ends.Sub(d.now); left > 0 && left < ends.Sub(issued)/5 {
		d.atRisk(finding{id: "cluster-token-ending", objects: []string{"Secret/" + c.Secret}, follows: []string{"Secret/" + c.Secret},
			problem: fmt.Sprintf("Argo CD's token for the cluster %s ends in %s", nameOf(c), span(left)),
			remedy:  "Give it a new token " + d.whereIs(c) + "."})
	}
}

// lifeOf gives the start of 1970 for a token that is no JWT, or that does not say.
func lifeOf(token string) (issued, ends time.Time) {
	var claims struct{ Iat, Exp int64 }
	if parts := strings.Split(token, "."); len(parts) == 3 {
		text, _ := base64.RawURLEncoding.DecodeString(parts[1])
		_ = json.Unmarshal(text, &claims)
	}
	if claims.Iat == 0 {
		claims.Exp = 0
	}
	return time.Unix(claims.Iat, 0), time.Unix(claims.Exp, 0)
}
