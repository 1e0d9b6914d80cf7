package doctor

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/internal/references"
	"example.com/argo-cd-chart/internal/report"
)

var (
	settingWithReferences = regexp.MustCompile(`^((dex|oidc)\.config$|extension\.config)`)
	// In argocd-cm, a reference is a whole value. One in capitals may be a variable of Dex's.
	settingsReference = regexp.MustCompile(`[:\[,-]\s*["']?\$([-.:\w]*[a-z][-.:\w]*)`)
	comment           = regexp.MustCompile(`(?m)(^|\s)#.*`)
	// In a notification service, it may be a part of one.
	servicesReference = regexp.MustCompile(`\B\$([-\w]*[a-z][-\w]*)`)
)

func (d *Diagnosis) checkSecretReferences() {
	if d.Secrets == nil {
		return
	}
	settings, services := d.entries("argocd-cm"), d.entries("argocd-notifications-cm")
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		for _, match := range settingsReference.FindAllStringSubmatch(comment.ReplaceAllString(settings[key], ""), -1) {
			name, entry, isNamed := strings.Cut(match[1], ":")
			if !isNamed {
				name, entry = "argocd-secret", match[1]
			}
			if settingWithReferences.MatchString(key) {
				d.checkReference(key+" in argocd-cm", name, entry, true)
			}
		}
	}
	for _, w := range d.workloads() {
		for _, r := range references.OfPod(&w.template) {
			if r.Kind == "Secret" && (r.Optional == nil || !*r.Optional) {
				d.checkReference(w.id(), r.Name, slices.Concat(r.Keys, []string{""})[0], false)
			}
		}
		if name := d.option(w, "--secret-name", ""); name != "" {
			for _, key := range slices.Sorted(maps.Keys(services)) {
				for _, match := range servicesReference.FindAllStringSubmatch(services[key], -1) {
					if strings.HasPrefix(key, "service.") {
						d.checkReference(key+" in argocd-notifications-cm", name, match[1], false)
					}
				}
			}
		}
	}
	d.Broken = slices.CompactFunc(d.Broken, func(a, b report.Finding) bool { return a.Problem == b.Problem })
}

// checkReference takes an empty entry for the whole Secret.
func (d *Diagnosis) checkReference(referrer, name, entry string, needsLabel bool) {
	// What looks like a reference may be a password that begins with $.
	refers := func() string { return fmt.Sprintf("%s refers to the Secret %s", referrer, d.quote(name)) }
	switch secret := d.secret(name); {
	case secret == nil:
		d.broken(finding{id: "secret-missing", problem: refers() + ", which does not exist", remedy: "Make it, or correct the reference."})
	case needsLabel && secret.Labels["app.kubernetes.io/part-of"] != "argocd":
		d.broken(finding{id: "secret-unlabelled", problem: refers() + ", which Argo CD does not see without its label",
			remedy: fmt.Sprintf("Run: kubectl -n %s label secret %s app.kubernetes.io/part-of=argocd --overwrite", d.Namespace, name)})
	case entry != "" && secret.Data[entry] == nil:
		d.broken(finding{id: "secret-entry-missing", problem: fmt.Sprintf("%s, which has no entry %s", refers(), d.quote(entry)), remedy: "Add the entry, or correct the reference."})
	}
}

const noticeOfExpiry = 30 * 24 * time.Hour

func (d *Diagnosis) checkCertificates() {
	for _, secret := range d.Secrets {
		if !d.isInUse(secret) {
			continue
		}
		var config struct{ TLSClientConfig struct{ CertData []byte } }
		_ = json.Unmarshal(secret.Data["config"], &config) // Only a cluster has one.
		entries := map[string][]byte{"config": config.TLSClientConfig.CertData}
		for key, text := range secret.Data {
			if key != "config" {
				entries[key] = text
			}
		}
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			if block, _ := pem.Decode(entries[key]); block != nil {
				if certificate, err := x509.ParseCertificate(block.Bytes); err == nil {
					d.checkCertificate(secret, key, certificate)
				}
			}
		}
	}
}

func (d *Diagnosis) isInUse(secret corev1.Secret) bool {
	isMounted := func(w workload) bool {
		return slices.ContainsFunc(references.OfPod(&w.template), func(r references.Reference) bool { return r.Kind == "Secret" && r.Name == secret.Name })
	}
	isOfIngress := func(o Object) bool {
		return o.Manifest.GetKind() == "Ingress" && strings.Contains(fmt.Sprint(o.Manifest.Object["spec"]), "secretName:"+secret.Name)
	}
	return strings.HasPrefix(secret.Name, "argocd-") || secret.Labels["argocd.argoproj.io/secret-type"] != "" ||
		slices.ContainsFunc(d.workloads(), isMounted) || slices.ContainsFunc(d.Objects, isOfIngress)
}

func (d *Diagnosis) checkCertificate(secret corev1.Secret, key string, certificate *x509.Certificate) {
	notice, remedy := noticeOfExpiry, "Renew it."
	if secret.Annotations["cert-manager.io/certificate-name"] != "" {
		// cert-manager renews a certificate when a third of its life is left.
		notice, remedy = min(notice, certificate.NotAfter.Sub(certificate.NotBefore)/4), "See why cert-manager has not renewed it."
	} else if secret.Name == "argocd-secret" {
		remedy = "Remove the entries tls.crt and tls.key and restart the server, which then makes new ones."
	}
	which, day := fmt.Sprintf("The certificate %s of the Secret %s", key, secret.Name), certificate.NotAfter.Format(time.DateOnly)
	if left := certificate.NotAfter.Sub(d.now); left <= 0 {
		d.broken(finding{id: "certificate-ended", objects: []string{"Secret/" + secret.Name}, problem: which + " ended on " + day, remedy: remedy})
	} else if left < notice {
		d.atRisk(finding{id: "certificate-ending", objects: []string{"Secret/" + secret.Name}, problem: which + " ends on " + day, remedy: remedy})
	}
}
