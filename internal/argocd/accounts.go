package argocd

import (
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"
)

// An Account is a local one.
type Account struct {
	MayLogIn, MayUseTokens bool // both false while it is turned off
	HasPassword, HasTokens bool // in argocd-secret
}

// Accounts gives each by its name. There is none without argocd-cm.
func (in *Installation) Accounts() map[string]Account {
	if in.Settings == nil {
		return nil
	}
	accounts := map[string]Account{"admin": in.account("admin")}
	for key := range in.Settings {
		if parts := strings.Split(key, "."); parts[0] == "accounts" && len(parts) > 1 && len(parts) <= 3 {
			accounts[parts[1]] = in.account(parts[1])
		}
	}
	return accounts
}

func (in *Installation) account(name string) Account {
	isOn := func(key string) bool { on, err := strconv.ParseBool(in.Settings[key]); return on || err != nil }
	capabilities, isEnabled := commaList(in.Settings["accounts."+name]), isOn("accounts."+name+".enabled")
	prefix := "accounts." + name
	if name == "admin" {
		prefix, capabilities = "admin", append(capabilities, "login")
		if in.Settings["accounts.admin.enabled"] == "" {
			isEnabled = isOn("admin.enabled")
		}
	}
	return Account{
		MayLogIn:     isEnabled && slices.Contains(capabilities, "login"),
		MayUseTokens: isEnabled && slices.Contains(capabilities, "apiKey"),
		HasPassword:  name == "admin" || in.Secret[prefix+".password"] != "", // The server makes up the admin's.
		HasTokens:    strings.Contains(in.Secret[prefix+".tokens"], "{"),
	}
}

// HasSingleSignOn tells whether the login page offers a provider.
func (in *Installation) HasSingleSignOn() bool { return in.hasSingleSignOn }

// A Dex with no workload here runs elsewhere if a parameter has its address.
func (in *Installation) readSingleSignOn() bool {
	var dex struct{ Connectors []any }
	_ = yaml.Unmarshal([]byte(in.Settings["dex.config"]), &dex) // Argo CD takes a faulty one for none.
	hasDex := in.Runs(Dex) || in.Params["server.dex.server"] != "" || len(in.Workloads) == 0
	return in.Settings["oidc.config"] != "" || in.Settings["url"] != "" && len(dex.Connectors) > 0 && hasDex
}

// AdmitsAnonymous tells whether someone with no login has the default role.
func (in *Installation) AdmitsAnonymous() bool {
	return in.Settings["users.anonymous.enabled"] == "true"
}

// Scopes are the claims of a token in which Argo CD looks for groups.
func (in *Installation) Scopes() (scopes []string) {
	if yaml.Unmarshal([]byte(in.RBAC["scopes"]), &scopes) != nil || len(scopes) == 0 {
		return []string{"groups"}
	}
	return scopes
}
