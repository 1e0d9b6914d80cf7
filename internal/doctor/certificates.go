package doctor

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
)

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
	isMounted := func(w workload) bool { return w.uses(secret.Name) }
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
