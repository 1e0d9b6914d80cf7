package versions

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/report"
)

// scopedRepositories also looks at git generators. Theirs is the project of the template, unless that is a parameter.
func scopedRepositories(c change) *Hit {
	var secrets []string
	borrows := func(address, project string) bool {
		i := slices.IndexFunc(c.after.Repositories, func(r argocd.Repository) bool {
			return r.Project != "" && r.Credentials() != nil && argocd.SameRepository(r.URL, address)
		})
		if i < 0 || c.after.CredentialsFor(address, project) != nil {
			return false
		}
		secrets = append(secrets, c.after.Repositories[i].Secret)
		return true
	}
	applications := c.applicationsThat(func(app argocd.Application) bool {
		return slices.ContainsFunc(app.Spec.AllSources(), func(s argocd.Source) bool { return borrows(s.RepoURL, app.Spec.Project) })
	})
	sets, _ := c.setsThat(func(set argocd.ApplicationSet) bool {
		return slices.ContainsFunc(set.AllGenerators(), func(g argocd.Generator) bool {
			return g.Git != nil && borrows(g.Git.RepoURL, set.Spec.Template.Spec.Project)
		})
	})
	if secrets == nil {
		return nil
	}
	hit := newHit(fmt.Sprintf("a repository that names a project gives its credentials to no other project, and others use the Secret %s", some(secrets)),
		"Remove `project` from the repository, or add the repository for each project.", ofKind("Secret", secrets)...)
	if sets != nil {
		hit.Evidence = []string{"ApplicationSets: " + some(sets)}
	}
	return hit.affecting(applications)
}

// repositoriesInSettings names only the Applications that need an entry. A public repository works without.
func repositoriesInSettings(c change) *Hit {
	var addresses, applications []string
	for _, key := range []string{"repositories", "helm.repositories", "repository.credentials"} {
		var entries []map[string]any
		_ = yaml.Unmarshal([]byte(c.before.Settings[key]), &entries) // Argo CD cannot read a faulty list today either.
		for _, entry := range entries {
			address, _ := entry["url"].(string)
			if address == "" || hasSecretFor(c.after, address) {
				continue
			}
			addresses = append(addresses, shownAddress(address))
			maps.DeleteFunc(entry, func(field string, _ any) bool { return field == "url" || field == "name" || field == "type" })
			applications = append(applications, c.applicationsThat(func(app argocd.Application) bool {
				return len(entry) > 0 && slices.ContainsFunc(app.Spec.AllSources(), func(s argocd.Source) bool {
					isBelow := key == "repository.credentials" && strings.HasPrefix(strings.ToLower(s.RepoURL), strings.ToLower(address))
					return (isBelow || argocd.SameRepository(s.RepoURL, address)) && c.after.CredentialsFor(s.RepoURL, app.Spec.Project) == nil
				})
			})...)
		}
	}
	if addresses == nil {
		return nil
	}
	return newHit(fmt.Sprintf("repositories in argocd-cm are not read, so Argo CD forgets %s", some(addresses)),
		"Move each to configs.repositories or configs.credentialTemplates, or to a Secret of your own.", settingsMap).affecting(report.Distinct(applications))
}

func hasSecretFor(in *argocd.Installation, address string) bool {
	isSame := func(r argocd.Repository) bool { return argocd.SameRepository(r.URL, address) }
	return slices.ContainsFunc(in.Repositories, isSame) || slices.ContainsFunc(in.CredentialTemplates, isSame) || in.CredentialsFor(address, "") != nil
}

// shownAddress also hides the user of an address that has no scheme.
func shownAddress(address string) string {
	if i := strings.LastIndex(address, "@"); i >= 0 && !strings.Contains(address, "://") && address[:i] != "git" {
		address = hide.Mark + address[i:]
	}
	return hide.Addresses(address)
}

// plainHTTPRegistry leaves out the type oci, which Argo CD pulls without Helm.
func plainHTTPRegistry(c change) *Hit {
	var secrets, applications []string
	for _, repository := range c.after.Repositories {
		isOn := func(field string) bool { return strings.EqualFold(repository.Data[field], "true") }
		if isOn("insecure") && isOn("insecureOCIForceHttp") && repository.Data["type"] != "oci" {
			secrets = append(secrets, repository.Secret)
			applications = append(applications, c.applicationsWithSource(func(s argocd.Source) bool { return argocd.SameRepository(s.RepoURL, repository.URL) })...)
		}
	}
	if secrets == nil {
		return nil
	}
	return newHit(fmt.Sprintf("Helm speaks TLS to a registry that has both `insecure` and `insecureOCIForceHttp`, as in the Secret %s", some(secrets)),
		"Remove `insecure` from the repository.", ofKind("Secret", secrets)...).affecting(report.Distinct(applications))
}

// unknownSSHHost concerns only a repo-server with an SSH agent. Its variable may also come with the image, unseen.
func unknownSSHHost(c change) *Hit {
	hasAgent := hasVariable(c.before, argocd.RepoServer, "SSH_AUTH_SOCK")
	if !hasAgent && !c.before.IsWhole {
		return nil
	}
	var hosts []string
	applications := c.applicationsThat(func(app argocd.Application) bool {
		return slices.ContainsFunc(app.Spec.AllSources(), func(s argocd.Source) bool {
			host := argocd.SSHHost(s.RepoURL)
			if host == "" || c.before.CredentialsFor(s.RepoURL, app.Spec.Project) != nil || c.before.KnowsHost(host) || c.after.KnowsHost(host) {
				return false
			}
			hosts = append(hosts, host)
			return true
		})
	})
	hit := forApplications(applications, fmt.Sprintf("an SSH repository with no credentials must be among Argo CD's known hosts, which lack %s", some(hosts)),
		"Add each host's key to configs.ssh.extraHosts.", "ConfigMap/"+argocd.KnownHostsMap)
	if !hasAgent {
		return hit.asGuess()
	}
	return hit
}
