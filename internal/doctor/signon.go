package doctor

import (
	"maps"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/report"
)

// A signOn is what argocd-cm says. The first three fields are those of oidc.config.
type signOn struct {
	Issuer, ClientID string
	RequestedScopes  []string
	Connectors       []struct{ ID string }

	key       string // oidc.config or dex.config, and empty without single sign-on
	isInvalid bool
}

const dexProgram = "argocd-dex"

func (p *Patient) signOn() (s signOn) {
	settings := p.argoCD().Settings
	var fields map[string]any
	if settings["oidc.config"] != "" {
		s.key, s.isInvalid = "oidc.config", yaml.Unmarshal([]byte(settings["oidc.config"]), &s) != nil
		s.Issuer, s.ClientID = p.resolve(s.Issuer), p.resolve(s.ClientID)
	} else if err := yaml.Unmarshal([]byte(settings["dex.config"]), &fields); err != nil || len(fields) > 0 && settings["url"] != "" {
		s.key, s.isInvalid = "dex.config", err != nil || yaml.Unmarshal([]byte(settings["dex.config"]), &s) != nil
		s.Issuer, s.ClientID, s.RequestedScopes = settings["url"]+"/api/dex", "argo-cd", nil
	}
	return s
}

// resolve fills in a reference to a Secret, as Argo CD does.
func (p *Patient) resolve(text string) string {
	if name, isReference := strings.CutPrefix(text, "$"); isReference {
		r := ofSetting("", "", name)
		if secret := p.secret(r.secret); secret != nil && isPartOfArgoCD(secret) && secret.Data[r.entry] != nil {
			return strings.TrimSpace(string(secret.Data[r.entry]))
		}
	}
	return text
}

func (d *Diagnosis) checkSignOn() {
	wanted, server := d.signOn(), d.running(argocd.Server)
	if len(d.Logins) == 0 || d.ConfigMaps == nil || d.Secrets == nil {
		return
	}
	if wanted.isInvalid {
		d.broken(finding{id: "sso-fails", objects: []string{"ConfigMap/argocd-cm"}, problem: "Argo CD cannot parse " + wanted.key + ", so nobody can sign on",
			remedy: "Correct its YAML."})
		return
	}
	var stale, differences []string
	var failed *Login
	for _, pod := range slices.Sorted(maps.Keys(d.Logins)) {
		login := d.Logins[pod]
		if found := d.differences(wanted, login); len(found) > 0 {
			stale, differences = append(stale, pod), withNew(differences, found)
		} else if login.hasFailed() {
			failed = &login
		}
	}
	if len(stale) > 0 {
		d.broken(finding{id: "sso-stale", objects: []string{server.id(), "ConfigMap/argocd-cm"}, changes: differences,
			problem: "These pods run older settings of single sign-on than argocd-cm has: " + report.Some(stale),
			remedy:  "Restart the server with: " + d.restart(server.id())})
	}
	switch {
	case failed != nil && wanted.key == "dex.config":
		d.broken(d.aboutDex(*failed))
	case failed != nil:
		d.broken(aboutProvider(wanted, *failed))
	case wanted.key != "" && len(stale) == 0:
		d.checked("Single sign-on answers.")
	}
}

var queriedIssuer = regexp.MustCompile(`^failed to query provider "([^"]*)"`)

// differences names the settings, and leaves out their values, which may come from a Secret.
func (d *Diagnosis) differences(wanted signOn, login Login) (found []string) {
	switch isOffered := login.Status == http.StatusSeeOther || login.hasFailed(); {
	case isOffered && wanted.key == "":
		return []string{"The server still offers single sign-on."}
	case !isOffered && wanted.key != "":
		return []string{"The server offers no single sign-on."}
	}
	compare := func(setting, running, given string) {
		if running != given && !strings.Contains(given, "$") { // A restart would not mend a reference that leads nowhere.
			found = append(found, "The server runs another "+setting+".")
		}
	}
	if match := queriedIssuer.FindStringSubmatch(login.Body); match != nil {
		compare("issuer", match[1], wanted.Issuer)
	}
	if query := login.query(); login.Status == http.StatusSeeOther {
		compare("clientID", query.Get("client_id"), wanted.ClientID)
		if site, err := url.Parse(d.argoCD().Settings["url"]); err == nil {
			site.Path = path.Join(site.Path, "/auth/callback")
			compare("url", query.Get("redirect_uri"), site.String())
		}
		if scopes := strings.Join(wanted.RequestedScopes, " "); scopes != "" {
			compare("requestedScopes", query.Get("scope"), scopes)
		}
	}
	return found
}

// The provider's own page follows these words, and nobody knows what it holds.
var providersPage = regexp.MustCompile(`(?s)(: [45]\d\d [ A-Za-z]+): .*`)

func aboutProvider(wanted signOn, login Login) finding {
	f := finding{id: "sso-fails", objects: []string{"ConfigMap/argocd-cm"}, problem: "Nobody can sign on, since the server cannot use the provider of oidc.config",
		messages: []string{providersPage.ReplaceAllString(login.Body, "$1")},
		remedy:   "Correct the issuer in oidc.config, or let the server's pods reach the provider."}
	switch bare, hasSlash := strings.CutSuffix(wanted.Issuer, "/"); {
	case strings.HasPrefix(wanted.Issuer, "$"):
		f.follows = f.objects // The reference leads nowhere.
	case hasSlash && strings.Contains(login.Body, `"`+bare+`"`):
		f.remedy = "Remove the slash at the end of the issuer in oidc.config."
	case strings.Contains(login.Body, `"`+wanted.Issuer+`/"`):
		f.remedy = "Add a slash to the end of the issuer in oidc.config."
	case strings.Contains(login.Body, "x509"):
		f.remedy = "Put the provider's certificate authority into rootCA, in oidc.config."
	}
	return f
}

func (d *Diagnosis) aboutDex(login Login) finding {
	dex := d.running(dexProgram)
	f := finding{id: "sso-fails", objects: []string{"ConfigMap/argocd-cm"}, follows: []string{dex.id()}, problem: "Nobody can sign on, since Dex does not answer",
		remedy: "Correct what Dex names in dex.config. A connector's issuer must equal the provider's, down to a slash at its end."}
	if len(login.FailedConnectors) > 0 {
		f.problem = "These connectors of Dex fail: " + d.quote(strings.Join(login.FailedConnectors, ", "))
	}
	if pods := dex.readyPods(); len(pods) > 0 {
		f.messages = d.errorsIn(pods[0], pods[0].Spec.Containers[0].Name, d.Logs[pods[0].Name])
		f.remedy += "\nIf Dex could not reach the provider at its start, restart it with: " + d.restart(dex.id())
	} else if dex.wanted == 0 {
		f.remedy, f.values = "Run Dex with these values, or remove dex.config.", []string{"dex: {enabled: true}"}
	}
	if len(f.messages) == 0 && len(login.FailedConnectors) == 0 {
		f.messages = []string{login.Body}
	}
	return f
}
