package plan

import (
	"slices"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// addSpokes names the clusters whose halves the new values change. No upgrade applies a half.
func (p *Plan) addSpokes(running, upgraded *argocd.Installation) {
	var names, secrets []string
	for _, cluster := range upgraded.Clusters {
		isAsBefore := func(earlier argocd.Cluster) bool {
			return earlier.Server == cluster.Server && earlier.SpokeDigest == cluster.SpokeDigest
		}
		if cluster.SpokeDigest != "" && !slices.ContainsFunc(running.Clusters, isAsBefore) {
			names, secrets = append(names, cluster.Name), append(secrets, "Secret/"+cluster.Secret)
		}
	}
	if names != nil {
		p.Guesses = append(p.Guesses, report.Finding{ID: "spoke-outdated", Objects: secrets,
			Problem: "The values change what these clusters need, and the upgrade does not apply that: " + report.Some(names),
			Remedy:  "First apply the output of `helm argo-cd spoke CLUSTER` to each, with the new values."})
	}
}
