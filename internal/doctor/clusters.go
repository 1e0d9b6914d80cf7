package doctor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/report"
)

// What an Application says of its cluster.
var (
	cannotLoadCluster = regexp.MustCompile(`error synchronizing cache state|failed to get cluster (info|version)`)
	refusedCredential = regexp.MustCompile(`\bUnauthorized\b|the server has asked for the client to provide credentials|You must be logged in`)
	ofTheSource       = regexp.MustCompile(`load target state|generate manifest`) // A registry says Unauthorized too.
)

func nameOf(c argocd.Cluster) string { return hide.Addresses(cmp.Or(c.Name, c.Server, c.Secret)) }

func (d *Diagnosis) deployedTo(c argocd.Cluster) []*ownApplication {
	return slices.DeleteFunc(slices.Clone(d.applications), func(app *ownApplication) bool { return app.server != c.Server })
}

func (d *Diagnosis) checkClusters() {
	for _, c := range d.argoCD().Clusters {
		if c.IsUnreadable {
			d.broken(d.aboutUnreadable(c))
		}
	}
	byHost := map[string][]string{}
	for _, c := range d.argoCD().KnownClusters() {
		byHost[hostOf(c)] = append(byHost[hostOf(c)], nameOf(c))
	}
	for _, c := range d.argoCD().KnownClusters() {
		d.checkCluster(c, byHost[hostOf(c)])
		d.checkClusterToken(c)
	}
}

// aboutUnreadable does not quote the parser, whose error repeats a piece of the credentials.
func (d *Diagnosis) aboutUnreadable(c argocd.Cluster) finding {
	stranded := slices.DeleteFunc(slices.Clone(d.applications), func(app *ownApplication) bool {
		return app.server != "" || !app.names(c)
	})
	return finding{id: "cluster-unreadable", objects: []string{"Secret/" + c.Secret}, applications: explain(stranded),
		problem: fmt.Sprintf("Argo CD does not know the cluster %s, since it cannot parse the entry config of Secret/%s", nameOf(c), c.Secret),
		remedy:  "Correct it " + d.whereIs(c) + `. It must be JSON, such as {"bearerToken": "...", "tlsClientConfig": {"caData": "BASE64"}}, with no placeholder left in it.`}
}

// checkCluster is told all the clusters at this one's host, since requests are counted by host.
func (d *Diagnosis) checkCluster(c argocd.Cluster, atItsHost []string) {
	apps, isDisconnected, failing := d.deployedTo(c), false, ""
	for _, metrics := range d.metricsOf(c.Server) {
		isConnected, isServed := metrics.Connected[c.Server]
		isDisconnected, failing = isDisconnected || isServed && !isConnected, cmp.Or(failing, metrics.Failing[hostOf(c)])
		if isServed && !isConnected && metrics.NeverIn[hostOf(c)] { // A new controller asks once, and then only at a refresh.
			failing = unauthorized
		}
	}
	message := d.complaintAbout(c, apps)
	if message == "" && !isDisconnected && failing == "" {
		return
	}

	f := finding{id: "cluster-unreachable", messages: []string{message}, problem: "Argo CD cannot read the cluster " + nameOf(c),
		remedy: "Correct its address, its certificate authority or its account's rights " + d.whereIs(c) + ", or the network on the way. If it is gone, remove it."}
	if c.IsSpoke {
		f.remedy += "\nIf it denies Argo CD a right, apply the output of `helm argo-cd spoke " + nameOf(c) + "` to it."
	}
	if failing == unauthorized || refusedCredential.MatchString(message) {
		f.id, f.problem = "cluster-refuses", "The cluster "+nameOf(c)+" refuses Argo CD's credential"
		f.remedy = "Give it a new token or certificate " + d.whereIs(c) + ".\nThen sync the Applications that have failed."
		if c.HasProjectedToken() {
			f.remedy = "Have its API server trust the issuer of this cluster's ServiceAccount tokens, for the audience of its serviceAccountToken. " +
				"Its log says why it refuses one.\nThen sync the Applications that have failed."
		}
	}
	if c.Secret != "" {
		f.objects = []string{"Secret/" + c.Secret}
	}
	if failing != "" {
		f.changes = []string{map[string]string{unauthorized: "The controller's requests get 401 Unauthorized.", unanswered: "The controller's requests get no answer."}[failing]}
	}
	switch {
	case message == "" && !isDisconnected && len(atItsHost) > 1:
		if nameOf(c) == atItsHost[0] {
			f.problem, f.objects = "Requests fail to one of these clusters, which share a host: "+report.Some(atItsHost), nil
			f.remedy = "Find the cluster by syncing an Application of each, and correct its credential or its address."
			d.atRisk(f)
		}
	case len(apps) == 0:
		d.atRisk(f)
	default:
		f.applications = explain(apps)
		d.broken(f)
	}
}

// complaintAbout leaves out a sync that failed before the cluster's Secret last changed.
func (d *Diagnosis) complaintAbout(c argocd.Cluster, apps []*ownApplication) string {
	for _, app := range apps {
		isOutdated := false
		if secret := d.secret(c.Secret); secret != nil && app.kind == syncError {
			isOutdated = !app.Status.OperationState.FinishedAt.After(lastWrite(secret.ObjectMeta))
		}
		if !isOutdated && (cannotLoadCluster.MatchString(app.message) || wasRefused(app.message)) {
			return app.message
		}
	}
	return ""
}

func wasRefused(message string) bool {
	return refusedCredential.MatchString(message) && !ofTheSource.MatchString(message)
}

func (d *Diagnosis) whereIs(c argocd.Cluster) string {
	switch secret := d.secret(c.Secret); {
	case secret == nil:
		return "in the values"
	case d.owns(secret.ObjectMeta):
		return "in configs.clusterCredentials"
	}
	return "in Secret/" + c.Secret
}
