package plan

import (
	"slices"
	"strings"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/report"
)

// stores are the objects in which Argo CD keeps what users give it, and what that is.
var stores = map[string]string{
	"ConfigMap/argocd-cm":                 "the settings, without which Argo CD does not start",
	"ConfigMap/argocd-gpg-keys-cm":        "the GnuPG keys that users have added",
	"ConfigMap/argocd-ssh-known-hosts-cm": "the known hosts that users have added",
	"ConfigMap/argocd-tls-certs-cm":       "the certificates that users have added",
	"Secret/argocd-notifications-secret":  "the entries that others have added",
	"Secret/argocd-secret":                "the passwords, the tokens and the key that signs every session",
}

func (o *object) store() string { return stores[o.kind+"/"+o.GetName()] }

const deletedID = "object-deleted"

const tokenAnnotation = "argo-cd-chart/token-of"

// remove records an object that leaves the release, and tells whether it stays in the cluster.
func (p *Plan) remove(o *object, after *Manifest) (kept bool) {
	if live := p.Cluster.live(o); o.isKept() && live == nil || live != nil && live.isKept() {
		p.Changes, p.news.kept = append(p.Changes, o.id+" leaves the release, but stays in the cluster (helm.sh/resource-policy: keep)"), append(p.news.kept, o.id)
		return true
	}
	p.news.deleted = append(p.news.deleted, o)
	if loss := p.lostWith(o, after); loss != "" {
		p.Lost = append(p.Lost, report.Finding{ID: deletedID, Objects: []string{o.id}, Problem: o.id + ", with " + loss,
			Remedy: "Keep it in the values, unless it is meant to go."})
	} else {
		p.Deleted = append(p.Deleted, o.id)
	}
	return false
}

// lostWith says what goes with a deleted object that the values cannot bring back.
func (p *Plan) lostWith(o *object, after *Manifest) string {
	finalizers := o.GetFinalizers()
	if live := p.Cluster.live(o); live != nil {
		finalizers = live.GetFinalizers()
		if stored := storedEntries(o, live, nil); len(stored) > 0 && o.store() != "" {
			return o.store() + ": " + strings.Join(stored, ", ")
		}
	}
	cascades := slices.ContainsFunc(finalizers, func(name string) bool { return strings.HasPrefix(name, "resources-finalizer.argocd.argoproj.io") })
	isSameCluster := func(other *object) bool {
		return other.clusterAddress() == o.clusterAddress() || other.isExternalSecretFor(o)
	}
	switch {
	case o.kind == "CustomResourceDefinition" || o.kind == "Namespace":
		return "every object in it"
	case o.isWorkload() && o.kind != "Job":
		return "its pods"
	case o.kind == "PersistentVolumeClaim":
		return "the data on its volume"
	case o.kind == "Application" && cascades:
		return "all that it has deployed"
	case o.kind == "Role" && o.annotation(tokenAnnotation) != "": // It owns the token's Secret.
		return "the token of the account " + o.annotation(tokenAnnotation) + " and its Secret"
	case o.kind == "ApplicationSet":
		return "its Applications"
	case o.kind == "AppProject":
		return "its tokens. Its Applications stop syncing"
	case o.clusterAddress() != "" && !slices.ContainsFunc(sorted(after.objects), isSameCluster):
		return "the cluster " + hide.Addresses(o.clusterAddress()) + ". Its Applications stop syncing"
	}
	return o.store()
}

// clusterAddress is that of the cluster which a Secret or an ExternalSecret registers with Argo CD, if any.
func (o *object) clusterAddress() string {
	const label = argocd.SecretTypeLabel
	if o.kind == "ExternalSecret" && o.text("spec", "target", "template", "metadata", "labels", label) == "cluster" {
		return o.text("spec", "target", "template", "data", "server")
	}
	if o.kind == "Secret" && o.text("metadata", "labels", label) == "cluster" {
		address, _ := o.entries()["server"].(string)
		return address
	}
	return ""
}

func (o *object) isExternalSecretFor(secret *object) bool {
	return o.kind == "ExternalSecret" && o.GetName() == secret.GetName()
}

// loseData does without a cluster what storedEntries does with one.
func (p *Plan) loseData(before, after *object) {
	switch {
	case p.ServerSide || p.Cluster.tried(after) || after.store() == "":
	case p.Replaces && after.GetName() != "argocd-cm":
		p.loseEntries(after.id, "is replaced. That takes "+after.store())
	case before.field("data") != nil && after.field("data") == nil: // A client-side apply then deletes everyone's entries.
		p.loseEntries(after.id, "is emptied, since `data` leaves its manifest. That takes "+after.store())
	}
}

func (p *Plan) loseEntries(id, how string) {
	remedy := "Copy what you need into the values, or save it first."
	if p.Replaces {
		remedy = "Upgrade without --force or --force-replace."
	}
	p.Lost = append(p.Lost, report.Finding{ID: "entries-lost", Objects: []string{id}, Problem: id + " " + how, Remedy: remedy})
}

// storedEntries names the entries of a live ConfigMap or Secret that are not those of its manifest, and that will be
// gone from the result. An entry's lines may move to another entry.
func storedEntries(manifest, live, result *object) (lost []string) {
	safe := map[string]bool{}
	for _, text := range result.entries() {
		for _, line := range linesOf(text) {
			safe[line] = true
		}
	}
	written := manifest.entries()
	for key, text := range live.entries() {
		own := linesOf(written[key])
		isLost := func(line string) bool { return !safe[line] && !slices.Contains(own, line) }
		if key != "admin.passwordMtime" && slices.ContainsFunc(linesOf(text), isLost) {
			lost = append(lost, key)
		}
	}
	slices.Sort(lost)
	return lost
}

func linesOf(entry any) (lines []string) {
	text, _ := entry.(string)
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 && !strings.HasPrefix(words[0], "#") {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return lines
}
