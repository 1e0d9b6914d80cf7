package effects

import (
	"cmp"
	"regexp"
	"slices"

	"example.com/argo-cd-chart/internal/argocd"
)

// A placeholder is a whole credential that another tool was to fill in, alone or as a text of JSON.
var placeholder = regexp.MustCompile(`(^|")(\$\{[^{}\n]+\}|\$[A-Z_][A-Z\d_]*|<[-\w:=.#/]+( *\|[^<>\n]*)?>)\s*("|$)`)

func hasPlaceholder(texts ...string) bool { return slices.ContainsFunc(texts, placeholder.MatchString) }

func credentialGone(secret, what string) *stop {
	return &stop{cause{"credential-gone", "Secret/" + secret, "Applications stop, since Argo CD loses its credential for %s",
		"Keep the credential, unless Argo CD needs none there."}, []string{what}}
}

func credentialUnfilled(secret, what string) *stop {
	return &stop{cause{"credential-unfilled", "Secret/" + secret, "Applications stop, since the credential for %s becomes a placeholder",
		"Fill it in. If another tool does so, plan with the values as that tool gives them to Helm."}, []string{what}}
}

// The local cluster needs no credential, since Argo CD has its ServiceAccount.
func (c change) clusterLogin(was, willBe argocd.Application) *stop {
	before, after := c.before.ClusterOf(was.Spec.Destination), c.after.ClusterOf(willBe.Spec.Destination)
	switch {
	case before == nil || after == nil || before.Config == after.Config:
	case hasPlaceholder(after.Config) && !hasPlaceholder(before.Config):
		return credentialUnfilled(after.Secret, "the cluster "+after.Title())
	case before.HasCredentials() && !after.HasCredentials() && after.Server != argocd.LocalServer:
		return credentialGone(after.Secret, "the cluster "+after.Title())
	}
	return nil
}

func (c change) repositoryLogins(was, willBe argocd.Application) *stop {
	for _, source := range willBe.Spec.AllSources() {
		if s := cmp.Or(c.repositoryLogin(source.RepoURL, was.Spec.Project, willBe.Spec.Project), c.lostTrust(source.RepoURL)); s != nil {
			return s
		}
	}
	return nil
}

func (c change) repositoryLogin(address, project, laterProject string) *stop {
	before, after := c.before.CredentialsFor(address, project), c.after.CredentialsFor(address, laterProject)
	switch {
	case before == nil:
	case after == nil:
		return credentialGone(before.Secret, address)
	case hasPlaceholder(after.Credentials()...) && !hasPlaceholder(before.Credentials()...):
		return credentialUnfilled(after.Secret, address)
	}
	return nil
}

// lostTrust leaves out a repository whose server Argo CD is told not to check.
func (c change) lostTrust(address string) *stop {
	s := &stop{cause{id: "trust-gone", problem: "Applications stop, since Argo CD no longer trusts the server of %s"}, []string{address}}
	switch host := argocd.SSHHost(address); {
	case host != "" && c.before.KnowsHost(host) && !c.after.KnowsHost(host):
		s.object, s.remedy = "ConfigMap/"+argocd.KnownHostsMap, "Keep the host's key in configs.ssh."
	case c.before.HasCertificateFor(address) && !c.after.HasCertificateFor(address):
		s.object, s.remedy = "ConfigMap/"+argocd.CertificatesMap, "Keep the host in configs.tls.certificates, unless its certificate is now a public one."
	default:
		return nil
	}
	if slices.ContainsFunc(c.after.Repositories, func(r argocd.Repository) bool {
		return argocd.SameRepository(r.URL, address) && r.Data["insecure"] == "true"
	}) {
		return nil
	}
	return s
}
