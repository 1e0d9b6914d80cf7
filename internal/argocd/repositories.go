package argocd

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// A Repository is the Secret of one repository, or a template of credentials for all below its URL.
type Repository struct {
	Secret       string // its name
	URL, Project string
	Data         map[string]string // with the credentials

	normalURL string
}

func readRepository(secret *unstructured.Unstructured) Repository {
	data := Entries(secret)
	return Repository{secret.GetName(), data["url"], data["project"], data, normalURL(data["url"])}
}

var credentialFields = []string{"username", "password", "bearerToken", "sshPrivateKey", "tlsClientCertData", "githubAppPrivateKey",
	"azureServicePrincipalClientSecret"}

// Credentials gives the texts with which Argo CD logs in.
func (r Repository) Credentials() (texts []string) {
	for _, field := range credentialFields {
		if r.Data[field] != "" {
			texts = append(texts, r.Data[field])
		}
	}
	if r.Data["useAzureWorkloadIdentity"] == "true" {
		texts = append(texts, "useAzureWorkloadIdentity")
	}
	return texts
}

// CredentialsFor finds the Secret with which a project's Application logs in to a repository, or gives nil. The
// project's own Secret comes first, then a Secret of no project, and then the template with the longest URL.
func (in *Installation) CredentialsFor(address, project string) *Repository {
	var found *Repository
	normal := normalURL(address)
	for i, repository := range in.Repositories {
		if repository.normalURL == normal && (repository.Project == project || repository.Project == "") {
			if found = &in.Repositories[i]; repository.Project == project {
				break
			}
		}
	}
	if found != nil && found.Credentials() != nil {
		return found
	}
	found = nil
	for i, template := range in.CredentialTemplates {
		isLonger := found == nil || len(template.normalURL) > len(found.normalURL)
		if template.normalURL != "" && strings.HasPrefix(normal, template.normalURL) && isLonger {
			found = &in.CredentialTemplates[i]
		}
	}
	if found != nil && found.Credentials() != nil {
		return found
	}
	return nil
}

// SameRepository tells whether Argo CD takes two addresses for one repository.
func SameRepository(a, b string) bool {
	return a == b || normalURL(a) != "" && normalURL(a) == normalURL(b)
}

var scpLike = regexp.MustCompile(`^[^/:]*@[^@]+$`)

// normalURL is empty for an address that is no URL.
func normalURL(address string) string {
	address = strings.TrimSuffix(strings.ToLower(strings.TrimSpace(address)), ".git")
	if scpLike.MatchString(address) {
		address = "ssh://" + strings.Replace(address, ":", "/", 1)
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return strings.TrimPrefix(parsed.String(), "ssh://")
}

func (in *Installation) repositoriesOf(project string) []Repository {
	return slices.DeleteFunc(slices.Clone(in.Repositories), func(r Repository) bool { return r.Project != project })
}
