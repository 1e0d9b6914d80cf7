package doctor

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/references"
)

// A reference is a need of a Secret.
type reference struct {
	object, key   string // where it stands. A workload has no key
	secret, entry string // without an entry, it is to the whole Secret
	needsLabel    bool
}

var (
	settingWithReferences = regexp.MustCompile(`^((dex|oidc)\.config$|extension\.config)`)
	// In argocd-cm, a reference is a whole value. One in capitals may be a variable of Dex's.
	settingsReference = regexp.MustCompile(`[:\[,-]\s*["']?\$([-.:\w]*[a-z][-.:\w]*)`)
	comment           = regexp.MustCompile(`(?m)(^|\s)#.*`)
	// In a notification service, it may be a part of one.
	servicesReference = regexp.MustCompile(`\B\$([-\w]*[a-z][-\w]*)`)
	// A webhook's secret may itself begin with $, and then works as it is.
	webhooksReference = regexp.MustCompile(`^\$([a-z\d][-.a-z\d]*:[-.\w]+|[a-z]+(\.[a-zA-Z]+)+)$`)

	notificationsSecret = argocd.Option{Program: "argocd-notifications", Flag: "--secret-name"}
)

func (d *Diagnosis) references() (all []reference) {
	in, services := d.argoCD(), d.entries("argocd-notifications-cm")
	for _, key := range slices.Sorted(maps.Keys(in.Settings)) {
		for _, match := range settingsReference.FindAllStringSubmatch(comment.ReplaceAllString(in.Settings[key], ""), -1) {
			if settingWithReferences.MatchString(key) {
				all = append(all, ofSetting("ConfigMap/argocd-cm", key, match[1]))
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(in.Secret)) {
		if match := webhooksReference.FindStringSubmatch(in.Secret[key]); match != nil && strings.HasPrefix(key, "webhook.") {
			all = append(all, ofSetting("Secret/argocd-secret", key, match[1]))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(services)) {
		for _, match := range servicesReference.FindAllStringSubmatch(services[key], -1) {
			if name := in.Option(notificationsSecret); name != "" && strings.HasPrefix(key, "service.") {
				all = append(all, reference{object: "ConfigMap/argocd-notifications-cm", key: key, secret: name, entry: match[1]})
			}
		}
	}
	for _, w := range d.workloads() {
		all = append(all, w.references()...)
	}
	return all
}

// ofSetting reads $entry or $secret:entry, without the $.
func ofSetting(object, key, text string) reference {
	name, entry, isNamed := strings.Cut(text, ":")
	if !isNamed {
		name, entry = "argocd-secret", text
	}
	return reference{object, key, name, entry, true}
}

// references leaves out the Secrets that its pods can do without.
func (w workload) references() (all []reference) {
	for _, r := range references.OfPod(&w.template) {
		if r.Kind == "Secret" && (r.Optional == nil || !*r.Optional) {
			all = append(all, reference{object: w.id(), secret: r.Name, entry: slices.Concat(r.Keys, []string{""})[0]})
		}
	}
	return all
}

func (w workload) uses(secret string) bool {
	return slices.ContainsFunc(references.OfPod(&w.template), func(r references.Reference) bool { return r.Kind == "Secret" && r.Name == secret })
}

func (d *Diagnosis) lacksASecret(w workload) bool {
	return slices.ContainsFunc(w.references(), func(r reference) bool { return d.faultOf(r) != "" })
}

func (d *Diagnosis) checkSecretReferences() {
	var causes []string
	byCause := map[string][]finding{}
	for _, r := range d.references() {
		if cause := d.faultOf(r); cause != "" {
			causes, byCause[cause] = withNew(causes, []string{cause}), append(byCause[cause], d.aboutReference(r))
		}
	}
	for _, cause := range causes {
		found := d.broken(byCause[cause][0])
		for _, f := range byCause[cause][1:] {
			d.join(found, f)
		}
	}
}

// faultOf names the Secret, or the entry, that a reference does not find. It is empty if all is well.
func (d *Diagnosis) faultOf(r reference) string {
	switch secret := d.secret(r.secret); {
	case d.Secrets == nil:
	case secret == nil || r.needsLabel && !isPartOfArgoCD(secret):
		return r.secret
	case r.entry != "" && secret.Data[r.entry] == nil:
		return r.secret + ":" + r.entry
	}
	return ""
}

func isPartOfArgoCD(secret *corev1.Secret) bool {
	return secret.Labels["app.kubernetes.io/part-of"] == "argocd"
}

func (d *Diagnosis) aboutReference(r reference) finding {
	secret, isSeen := d.secret(r.secret), d.faultOf(r) != r.secret
	name, referrer := d.quote(r.secret), r.object // What looks like a reference may be a password that begins with $.
	if r.key != "" {
		referrer = r.key + " in " + r.object
	}
	f := finding{objects: []string{r.object}, problem: fmt.Sprintf("%s refers to the Secret %s", referrer, name)}
	if name != hide.Mark && !isSeen {
		f.objects, f.follows = []string{"Secret/" + name, r.object}, []string{"Secret/" + name}
	}
	switch {
	case secret == nil:
		f.id, f.problem, f.remedy = "secret-missing", f.problem+", which does not exist", "Make it, or correct the reference."
		if r.needsLabel {
			f.remedy = "Make it, with the label app.kubernetes.io/part-of=argocd, or correct the reference."
		}
	case !isSeen:
		f.id, f.problem = "secret-unlabelled", f.problem+", which Argo CD does not see without its label"
		f.remedy = "Run: " + d.kubectl("label secret", r.secret, "app.kubernetes.io/part-of=argocd --overwrite")
	default:
		f.id, f.problem, f.remedy = "secret-entry-missing", f.problem+", which has no entry "+d.quote(r.entry), "Add the entry, or correct the reference."
	}
	if strings.HasPrefix(r.key, "webhook.") {
		f.problem += ". From its next start at the latest, the server takes the reference itself for the secret, and refuses the real webhooks"
	}
	if server := d.running(argocd.Server); server.name != "" && (r.secret == generatedClientCertificate || r.entry == "server.secretkey") {
		f.follows = append(f.follows, server.id())
		f.remedy = "Restart the server, which makes it at its start: " + d.restart(server.id()) + "\nThen ask the doctor again, for the pods that must restart too."
	}
	return f
}
