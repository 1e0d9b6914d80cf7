package doctor

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	certutil "k8s.io/client-go/util/cert"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

const generatedClientCertificate = "argocd-repo-server-mtls"

// The clocks of two nodes may differ by this much.
const clockSkew = 10 * time.Second

// predates tells whether a workload's program has been running, in any pod, since before a time.
func (w workload) predates(moment time.Time) bool {
	return slices.ContainsFunc(w.readyPods(), func(pod corev1.Pod) bool {
		return slices.ContainsFunc(pod.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool {
			return c.Name == w.template.Containers[0].Name && c.State.Running != nil && c.State.Running.StartedAt.Add(clockSkew).Before(moment)
		})
	})
}

// checkClientCertificate finds pods that disagree on the certificate. The repo-server reads whom to trust only at its
// start, and its callers take a new certificate up whenever their kubelet brings it.
func (d *Diagnosis) checkClientCertificate() {
	repoServer := d.running(argocd.RepoServer)
	secret, issued := d.authorityOf(repoServer)
	refused := slices.DeleteFunc(slices.Clone(d.applications), func(app *ownApplication) bool { return !refusedCertificate.MatchString(app.message) })
	if secret == nil || !repoServer.predates(issued) && len(refused) == 0 {
		return
	}
	var stale []string
	for _, w := range d.workloads() {
		if w.uses(secret.Name) && w.predates(lastWrite(secret.ObjectMeta)) {
			stale = append(stale, w.id())
		}
	}
	if len(stale) == 0 {
		return
	}
	f := finding{id: "client-certificate-stale", objects: append([]string{"Secret/" + secret.Name}, stale...), applications: explain(refused),
		problem: fmt.Sprintf("The repo-server and its callers disagree on the client certificate, since Secret/%s is newer than the pods of %s", secret.Name, report.Some(stale)),
		remedy:  "Restart those with: " + d.restart(stale...)}
	if len(refused) > 0 {
		f.messages = []string{refused[0].message}
	}
	d.broken(f)
}

// authorityOf gives the Secret by which the repo-server knows its callers, and when its oldest certificate was issued.
func (d *Diagnosis) authorityOf(repoServer workload) (*corev1.Secret, time.Time) {
	for _, volume := range repoServer.template.Volumes {
		if volume.Secret == nil || len(volume.Secret.Items) == 0 || volume.Secret.Items[0].Path != "client-ca.crt" {
			continue
		}
		if secret := d.secret(volume.Secret.SecretName); secret != nil {
			certificates, _ := certutil.ParseCertsPEM(secret.Data[volume.Secret.Items[0].Key]) // Without one, the repo-server does not start.
			issued := lastWrite(secret.ObjectMeta)
			for _, certificate := range certificates {
				if certificate.NotBefore.Before(issued) {
					issued = certificate.NotBefore
				}
			}
			return secret, issued
		}
	}
	return nil, time.Time{}
}

// checkRemadeSecrets finds pods whose variables come from a Secret that has since been made anew, such as Redis's password.
func (d *Diagnosis) checkRemadeSecrets() {
	for _, secret := range d.Secrets {
		var stale []string
		for _, w := range d.workloads() {
			variables := workload{template: corev1.PodSpec{Containers: w.template.Containers[:1]}}
			if variables.uses(secret.Name) && w.predates(secret.CreationTimestamp.Time) {
				stale = append(stale, w.id())
			}
		}
		if len(stale) > 0 {
			d.atRisk(finding{id: "secret-remade", objects: append([]string{"Secret/" + secret.Name}, stale...),
				problem: fmt.Sprintf("Secret/%s was made after the pods of %s took their variables from it", secret.Name, strings.Join(stale, ", ")),
				remedy:  "Restart those with: " + d.restart(stale...)})
		}
	}
}
