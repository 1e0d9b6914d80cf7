package versions_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh/knownhosts"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/versions"
)

// An example has a step that its rule hits, and steps like it that the rule must leave alone.
type example struct {
	step
	names        string // in the problem
	applications []string
	values       []string
	isGuess      bool
	silent       map[string]step
}

const (
	// As Dex encodes the user "uid=ann,ou=people" of the connector "ldap".
	annAtDex = "ChF1aWQ9YW5uLG91PXBlb3BsZRIEbGRhcA"
	seesShop = "p, role:dev, applications, get, shop/*, allow"
	deletes  = "p, role:dev, applications, delete, */*, allow"
	private  = "https://git.example.com/private"

	syncOptions  = "argocd.argoproj.io/sync-options"
	versionLabel = "argocd.argoproj.io/kubernetes-version"
)

var (
	dex          = settings("dex.config: 'connectors: [{}]'")
	cmPlugin     = settings("configManagementPlugins: '[{name: sops}, {name: unused}]'")
	usesPlugin   = app("a", "source: {plugin: {name: sops}}")
	scoped       = secret("repository", "shops", "url: '"+private+"', project: shop, password: MARKER")
	legacy       = settings(`repositories: '[{url: "` + private + `", passwordSecret: {name: git}}, {url: "https://bob:MARKER@git.example.com/public"}, {url: "MARKER@git.example.com:old"}]', repository.credentials: '[{url: "https://git.example.com/team", passwordSecret: {name: git}}]'`)
	excludes     = settings(`resource.exclusions: '[{apiGroups: ["", "*.k8s.io"], kinds: [Endpoints, EndpointSlice]}]'`)
	endpoints    = appHolding("a", "", "{kind: Endpoints, name: db}")
	localOff     = settings("cluster.inClusterEnabled: 'false'")
	localApp     = app("a", "destination: {server: '"+argocd.LocalServer+"'}")
	nested       = "generators: [{matrix: {generators: [{list: {}}, {merge: {generators: [{clusters: {}, selector: {matchLabels: {a: b}}}]}}]}}]"
	readsHealth  = configMap("argocd-notifications-cm", "template.sick: '{{range .app.status.resources}}{{.health.status}}{{end}}'")
	legacyMetric = runs(argocd.Controller, "env: [{name: ARGOCD_LEGACY_CONTROLLER_METRICS, value: 'true'}]")
	self         = "{kind: CustomResourceDefinition, name: applicationsets.argoproj.io}"
	labelled     = object("v1", "Secret", "c, labels: {argocd.argoproj.io/secret-type: cluster, argocd.argoproj.io/auto-label-cluster-info: 'true'}", "")
	onMinor      = set("s", "generators: [{merge: {generators: [{clusters: {selector: {matchLabels: {"+versionLabel+": '1.30'}}}}]}}]")
	agent        = runs(argocd.RepoServer, "env: [{name: SSH_AUTH_SOCK, value: /agent}]")
	overSSH      = appFrom("a", "ssh://git@git.example.com:2222/a")
	oldHeaders   = runs(argocd.RepoServer, "env: [{name: ARGOCD_REPO_OTLP_HEADERS, value: key=MARKER}]")
	appliesSSA   = "syncPolicy: {syncOptions: [ServerSideApply=true]}"
	chart        = app("a", "source: {chart: web}")
	createsOnly  = set("s", "syncPolicy: {applicationsSync: create-only}")
	syncPolicy   = params("applicationsetcontroller.policy: sync")
	selectors    = settings("resource.selectors: '[]', application.sync.impersonation.enforced: 'false'")
	signed       = argo("AppProject", "shop", "sourceIntegrity: {git: {}}, syncWindows: [{kind: deny}]")
)

func crd(annotations string) string {
	return object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "applicationsets.argoproj.io, annotations: {"+annotations+"}", "")
}

func knows(host string) string {
	return configMap("argocd-ssh-known-hosts-cm", "ssh_known_hosts: 'other.example.com,"+host+" ssh-ed25519 AAAA'")
}

func authority(container, source string) string {
	return runsIn(argocd.RepoServer, container, "volumes: [{name: argocd-repo-server-mtls, secret: {secretName: ca, "+source+"}}]")
}

var examples = map[string]example{
	"plugins-in-settings": {
		step: step{from: "2.7.18", now: cmPlugin, both: usesPlugin + app("b", "")}, names: "loses sops", applications: []string{"a"},
		silent: map[string]step{
			"it has a sidecar": {from: "2.7.18", now: cmPlugin, both: usesPlugin, after: configMap("argocd-cmp-cm", "sops.yaml: x")},
			"nothing uses it":  {from: "2.7.18", now: cmPlugin},
		},
	},
	"namespace-metadata": {
		step:         step{from: "2.9.0", both: app("a", "syncPolicy: {managedNamespaceMetadata: {labels: {a: b}}}") + app("b", "")},
		applications: []string{"a"}, isGuess: true,
	},
	"scoped-repositories": {
		step:  step{from: "2.11.2", both: scoped + appFrom("a", private+".git") + app("b", "project: shop, source: {repoURL: '"+private+"'}")},
		names: "shops", applications: []string{"a"},
		silent: map[string]step{
			"a template serves":      {from: "2.11.2", both: scoped + appFrom("a", private) + secret("repo-creds", "all", "url: 'https://git.example.com', password: x")},
			"it has no credentials":  {from: "2.11.2", both: secret("repository", "shops", "url: '"+private+"', project: shop") + appFrom("a", private)},
			"a generator of its own": {from: "2.11.2", both: scoped + set("s", "generators: [{git: {repoURL: '"+private+"'}}], template: {spec: {project: shop}}")},
		},
	},
	"logs-right": {
		step: step{both: policy(seesShop, "g, ann, role:dev", "p, role:ops, *, *, *, allow", "p, role:ci, *, get, https://bob:MARKER@git.example.com, allow") +
			argo("AppProject", "web", "roles: [{name: ci, policies: ['p, proj:web:ci, applications, *, web/*, allow']}]")},
		names:  "not given to proj:web:ci, role:dev",
		values: []string{`configs: {rbac: {policy.logs.csv: "p, proj:web:ci, logs, get, web/*, allow\np, role:dev, logs, get, shop/*, allow"}}`},
		silent: map[string]step{
			"it is enforced today":                      {both: policy(seesShop), now: settings("server.rbac.log.enforce.enable: 'true'")},
			"the values enforce it":                     {both: policy(seesShop), after: settings("server.rbac.log.enforce.enable: 'true'")},
			"the default role gives it":                 {both: policyWith("policy.default: 'role:readonly'", "p, role:dev, applications, get, *, allow")},
			"another role gives it":                     {both: policy(seesShop, "g, ann, role:dev", "g, ann, role:readonly")},
			"a wider line gives it":                     {both: policy(seesShop, "p, role:dev, logs, *, s*/*, allow")},
			"a line denies it":                          {both: policy(seesShop, "p, role:dev, logs, get, */*, deny")},
			"a regex gives it":                          {both: policyWith("policy.matchMode: regex", "p, role:dev, applications|logs, get, ^shop/, allow")},
			"the default role is denied something else": {both: policyWith("policy.default: 'role:all'", seesShop, "g, role:all, role:readonly", "p, role:all, clusters, get, *, deny")},
			"the role is new":                           {after: policy(seesShop)},
			"the role goes":                             {now: policy(seesShop)},
		},
	},
	"object-rights": {
		step: step{both: policy(deletes, "p, role:dev, applications, delete/*/Pod/*/*, */*, allow", "p, role:ops, applications, *, */*, allow")}, names: "right of role:dev to",
		values: []string{"configs: {cm: {server.rbac.disableApplicationFineGrainedRBACInheritance: false}}"},
		silent: map[string]step{
			"it has the finer right": {both: policy(deletes, "p, role:dev, applications, delete/*, */*, allow")},
			"it is off today":        {both: policy(deletes), now: settings("server.rbac.disableApplicationFineGrainedRBACInheritance: 'true'")},
			"the values turn it off": {both: policy(deletes), after: settings("server.rbac.disableApplicationFineGrainedRBACInheritance: 'true'")},
			"it only syncs":          {both: policy("p, role:dev, applications, sync, */*, allow")},
		},
	},
	"dex-subjects": {
		step: step{both: dex + policy("g, "+annAtDex+", role:admin", "g, Chefs, role:admin", "g, Cg, role:admin", "g, Cv8, role:admin")}, names: "names uid=ann,ou=people by",
		values: []string{`configs: {rbac: {policy.dex.csv: "g, \"uid=ann,ou=people\", ` + annAtDex + `"}}`},
		silent: map[string]step{
			"the new subject has the role": {both: dex + policy("g, "+annAtDex+", role:admin", `g, "uid=ann,ou=people", role:admin`)},
			"Dex is another's":             {both: settings("oidc.config: 'issuer: x'") + policy("g, "+annAtDex+", role:admin")},
		},
	},
	"repositories-in-settings": {
		step:  step{now: legacy, both: appFrom("a", private) + appFrom("b", "https://git.example.com/team/b") + appFrom("c", "https://bob:MARKER@git.example.com/public")},
		names: private, applications: []string{"a", "b"},
		silent: map[string]step{
			"it becomes a Secret": {now: settings(`helm.repositories: '[{url: "` + private + `"}]'`), after: secret("repository", "r", "url: '"+private+".git'")},
			"the list is empty":   {now: settings("repositories: '[]'")},
		},
	},
	"tracking-method": {
		step: step{both: app("a", "") + app("b, namespace: unwatched", ""), after: settings("application.instanceLabelKey: argocd.argoproj.io/instance")}, applications: []string{"a"},
		values: []string{`configs: {cm: {application.resourceTrackingMethod: "label"}}`, `configs: {cm: {application.instanceLabelKey: "app.kubernetes.io/instance"}}`},
		silent: map[string]step{
			"there is no Application":    {},
			"the Application is new":     {after: app("a", "")},
			"the values choose":          {both: app("a", ""), after: settings("application.resourceTrackingMethod: annotation")},
			"annotations are used today": {both: app("a", ""), now: settings("application.resourceTrackingMethod: annotation+label")},
		},
	},
	"excluded-kinds": {
		step: step{now: endpoints, after: excludes + app("a", ""), both: appHolding("b", "", "{kind: Service}, {group: example.com, kind: Endpoints}")}, names: "syncs Endpoints",
		applications: []string{"a"}, values: []string{`configs: {cm: {resource.exclusions: ""}}`},
		silent: map[string]step{
			"it is excluded today":    {both: endpoints + excludes},
			"only in another cluster": {both: endpoints, after: settings(`resource.exclusions: '[{kinds: [Endpoints], clusters: ["https://other"]}]'`)},
		},
	},
	"local-cluster-off": {
		step:         step{both: localOff + localApp + app("b", "destination: {name: in-cluster}") + app("c", "destination: {server: 'https://other'}")},
		applications: []string{"a", "b"},
		silent:       map[string]step{"it is turned on": {both: localApp, now: localOff}},
	},
	"nested-selectors": {
		step: step{both: set("s", nested) + app("b", "")}, names: "ApplicationSet s ", applications: []string{"s-1"},
		silent: map[string]step{
			"they apply today":   {both: set("s", nested+", applyNestedSelectors: true")},
			"one level higher":   {both: set("s", "generators: [{matrix: {generators: [{clusters: {}, selector: {matchLabels: {a: b}}}]}}]")},
			"nothing watches it": {both: argo("ApplicationSet", "s, namespace: other", nested)},
		},
	},
	"resource-health": {
		step: step{both: readsHealth}, names: "template.sick", values: []string{"configs: {params: {controller.resource.health.persist: true}}"},
		silent: map[string]step{
			"the values choose":        {both: readsHealth, after: params("controller.resource.health.persist: 'false'")},
			"the Application's health": {both: configMap("argocd-notifications-cm", "template.a: '{{len .app.status.resources}} {{.app.status.health.status}}'")},
		},
	},
	"legacy-metrics": {step: step{both: legacyMetric}, silent: map[string]step{"it is removed": {now: legacyMetric}}},
	"pkce-callback": {
		step: step{both: settings("oidc.config: '{enablePKCEAuthentication: true, clientSecret: MARKER}'")}, isGuess: true,
		silent: map[string]step{"no PKCE": {both: settings("oidc.config: 'enablePKCEAuthentication: false'")}},
	},
	"hydration-to-root": {
		step: step{both: app("a", "sourceHydrator: {syncSource: {path: ./}}") + app("b", "sourceHydrator: {syncSource: {}}") +
			app("c", "sourceHydrator: {syncSource: {path: c}}") + app("d", "source: {path: .}")},
		applications: []string{"a", "b"},
	},
	"large-crd": {
		step: step{both: appHolding("a", "", self) + app("b", ""), after: crd(syncOptions + ": Prune=false")}, applications: []string{"a"},
		values: []string{`crds: {annotations: {argocd.argoproj.io/sync-options: "Prune=false,ServerSideApply=true"}}`},
		silent: map[string]step{
			"the Application has the option": {both: appHolding("a", appliesSSA, self), after: crd("")},
			"the CRD has the option":         {both: appHolding("a", "", self), after: crd(syncOptions + ": 'Prune=false, ServerSideApply=true'")},
			"the release has no CRD":         {both: appHolding("a", "", self)},
		},
	},
	"server-side-timeout": {
		step: step{both: runs(argocd.Controller, "env: [{name: ARGOCD_K8S_TCP_TIMEOUT, value: 1m}]")}, isGuess: true,
		silent: map[string]step{"both are set": {both: runs(argocd.Controller, "env: [{name: ARGOCD_K8S_TCP_TIMEOUT, value: 1m}, {name: ARGOCD_K8S_SERVER_SIDE_TIMEOUT}]")}},
	},
	"self-heal-cooldown": {step: step{both: runs(argocd.Controller, "args: [--self-heal-backoff-cooldown-seconds=60]")}, isGuess: true},
	"apply-migration-off": {
		step: step{from: "3.3.1", both: appHolding("a", "syncPolicy: {syncOptions: [ClientSideApplyMigration=false]}", self) +
			app("b", "syncPolicy: {syncOptions: [ClientSideApplyMigration=false]}")},
		applications: []string{"a"}, isGuess: true,
	},
	"kubernetes-version-label": {
		step: step{from: "3.3.2", to: "3.3.3", both: labelled + onMinor}, names: "Since Argo CD 3.3.3,", applications: []string{"s-1"},
		silent: map[string]step{
			"the label is the user's": {both: onMinor},
			"it selects both forms": {both: labelled + set("s", "generators: [{clusters: {selector: {matchExpressions: [{key: "+versionLabel+
				", operator: In, values: ['1.30', v1.30.4]}]}}}]")},
		},
	},
	"plain-http-registry": {
		step:  step{both: secret("repository", "r", "url: r.example.com, type: helm, insecure: 'true', insecureOCIForceHttp: 'true', password: MARKER") + appFrom("a", "r.example.com")},
		names: "Secret r", applications: []string{"a"},
		silent: map[string]step{
			"it has one of them":    {both: secret("repository", "r", "url: r.example.com, type: helm, insecureOCIForceHttp: 'true'")},
			"Helm does not pull it": {both: secret("repository", "r", "url: 'oci://r.example.com', type: oci, insecure: 'true', insecureOCIForceHttp: 'true'")},
		},
	},
	"unknown-ssh-host": {
		step:  step{both: agent + overSSH + knows("git.example.com") + appFrom("b", "git@git.example.com:b") + appFrom("c", "https://bob:MARKER@web.example.com:8443/c")},
		names: "lack [git.example.com]:2222", applications: []string{"a"},
		silent: map[string]step{
			"the host is known":         {both: agent + overSSH, after: knows("[git.example.com]:2222")},
			"by a pattern":              {both: agent + overSSH, now: knows("[*.example.com]:2222")},
			"by its hash":               {both: agent + overSSH + knows(knownhosts.HashHostname("[git.example.com]:2222"))},
			"it has a key":              {both: agent + overSSH + secret("repo-creds", "k", "url: 'ssh://git@git.example.com:2222', sshPrivateKey: x")},
			"its Secret is not at hand": {both: overSSH, hasNoCluster: true},
		},
	},
	"otlp-headers": {
		step:   step{both: oldHeaders},
		silent: map[string]step{"the parameter is set": {both: oldHeaders, after: params("otlp.headers: a=b")}},
	},
	"helm-4": {
		step:         step{both: chart + object("argoproj.io/v1alpha1", "Application", "b", "status: {sourceType: Helm}") + app("c", "source: {path: c}")},
		applications: []string{"a", "b"}, isGuess: true,
	},
	"impersonating-server": {step: step{both: settings("application.sync.impersonation.enabled: 'true'")}, isGuess: true},
	"ui-extensions":        {step: step{both: runsIn(argocd.Server, "", "initContainers: [{env: [{name: EXTENSION_URL}]}]")}, isGuess: true},
	"server-side-diff": {
		step:         step{both: app("a", appliesSSA) + app("b, annotations: {argocd.argoproj.io/compare-options: ServerSideDiff=false}", appliesSSA) + app("c", "")},
		applications: []string{"a"}, isGuess: true,
		silent: map[string]step{"it is on for all": {both: app("a", appliesSSA) + params("controller.diff.server.side: 'true'")}},
	},
	"schema-references": {
		step:         step{from: "3.6.4", to: "3.6.6", both: chart + app("b", "source: {chart: web, helm: {skipSchemaValidation: true}}")},
		applications: []string{"a"}, isGuess: true,
		silent: map[string]step{"an earlier patch": {to: "3.6.4", both: chart}, "a later patch": {from: "3.6.6", both: chart}},
	},
	"applicationset-policy": {
		step: step{from: "3.6.7", now: syncPolicy, both: createsOnly + set("t", "")}, names: "ApplicationSet s ", applications: []string{"s-1"},
		values: []string{`configs: {params: {applicationsetcontroller.policy: "sync"}}`},
		silent: map[string]step{
			"the policy stays":  {both: syncPolicy + createsOnly},
			"the values choose": {now: syncPolicy, both: createsOnly, after: params("applicationsetcontroller.enable.policy.override: 'true'")},
			"they choose today": {now: params("applicationsetcontroller.policy: sync, applicationsetcontroller.enable.policy.override: 'true'"), both: createsOnly},
		},
	},
	"back-a-major": {
		step: step{from: "3.0.0", to: "2.14.21"}, names: "2.14.21",
		silent: map[string]step{"a minor": {from: "3.6.7", to: "3.0.0"}},
	},
	"back-open-repo-server": {
		step: step{from: "3.6.7", to: "3.4.4", now: authority("", "optional: true") + object("v1", "Secret", "ca", "")}, names: "3.4.4",
		silent: map[string]step{
			"3.5 has certificates":  {from: "3.6.7", to: "3.5.0", now: authority("", "")},
			"there is no authority": {from: "3.6.7", to: "3.4.4", now: authority("", "optional: true")},
			"they are turned off":   {from: "3.6.7", to: "3.4.4", now: authority("args: [--client-ca-path=]", "")},
		},
	},
	"back-unknown-settings": {
		step: step{from: "3.6.7", to: "3.5.1", both: selectors + params("redis.key.prefix: MARKER")}, names: "setting redis.key.prefix, resource.selectors",
		silent: map[string]step{"the setting is removed": {from: "3.6.7", to: "3.4.4", now: selectors}},
	},
	"back-unknown-fields": {
		step:  step{from: "3.6.7", to: "3.4.4", both: signed + app("a", "sources: [{}, {tagPrefix: v}]") + app("b", "syncPolicy: {automated: {enabled: false}}")},
		names: "field sourceIntegrity, tagPrefix", applications: []string{"a"},
		silent: map[string]step{"3.5 knows it": {from: "3.6.7", to: "3.5.0", both: signed}},
	},
}

func ruleIDs() (ids []string) {
	for _, rule := range versions.Rules {
		ids = append(ids, rule.ID)
	}
	return ids
}

func TestEachRuleNamesOnlyWhatItHits(t *testing.T) {
	assert.Len(t, examples, len(ruleIDs()))
	for _, id := range ruleIDs() {
		t.Run(id, func(t *testing.T) {
			want, hasExample := examples[id]
			require.True(t, hasExample)
			hit, isHit := want.hits(t)[id]
			require.True(t, isHit)
			assert.Contains(t, hit.Problem, want.names)
			assert.Equal(t, want.applications, hit.Applications)
			assert.Equal(t, want.values, hit.Values)
			assert.Equal(t, want.isGuess, hit.IsGuess)
			assert.Equal(t, hit.Keep != nil, strings.HasSuffix(hit.Remedy, "add to your values:"))
			assert.NotRegexp(t, `\.$|\. `, hit.Problem, "one sentence, without its full stop")
			whole, err := json.Marshal(hit)
			require.NoError(t, err)
			assert.NotContains(t, string(whole), "MARKER")

			for name, other := range want.silent {
				assert.NotContains(t, other.hits(t), id, name)
			}
			if want.from != "3.6.7" || want.to != "" {
				want.from, want.to = "3.6.7", "3.6.7"
				assert.Empty(t, want.hits(t), "the version stays")
			}
		})
	}
}

func TestAnInstallationThatNothingHitsHearsNothing(t *testing.T) {
	assert.Empty(t, step{from: "2.7.0"}.hits(t))
	assert.Empty(t, step{from: "3.6.7", to: "3.0.0", both: app("a", "")}.hits(t))
	assert.Empty(t, step{from: "3.0.0", both: app("a", "") + policy(seesShop, deletes)}.hits(t))
}

func TestAnUnknownVersionIsNotJudged(t *testing.T) {
	assert.Empty(t, step{from: "latest", both: policy(seesShop)}.hits(t))
	assert.Empty(t, step{to: "latest", both: policy(seesShop)}.hits(t))
}

func TestWithNoClusterApplicationsMayExist(t *testing.T) {
	hits := step{from: "2.7.18", now: cmPlugin, hasNoCluster: true}.hits(t)
	assert.Len(t, hits, 2)
	assert.Contains(t, hits["plugins-in-settings"].Problem, "sops, unused")
	assert.Len(t, hits["tracking-method"].Keep, 1)
}

func TestAGeneratorWithAParameterForItsProjectLosesAScopedRepository(t *testing.T) {
	generator := set("s", "generators: [{git: {repoURL: '"+private+"'}}], template: {spec: {project: '{{team}}'}}")
	assert.Equal(t, []string{"ApplicationSets: s"}, step{from: "2.11.2", both: scoped + generator}.hits(t)["scoped-repositories"].Evidence)
}

func TestAnSSHHostIsAGuessWithoutAnAgent(t *testing.T) {
	assert.True(t, step{both: overSSH}.hits(t)["unknown-ssh-host"].IsGuess)
}

func TestTheValuesReplaceNothingOfTheUsers(t *testing.T) {
	hits := step{both: endpoints + policyWith("policy.logs.csv: '# mine'", seesShop), now: settings("resource.exclusions: '[{kinds: [Job]}]'"), after: excludes}.hits(t)
	assert.Equal(t, []string{"configs", "rbac", "policy.logs-2.csv"}, hits["logs-right"].Keep[0].Path)
	require.Contains(t, hits, "excluded-kinds")
	assert.Empty(t, hits["excluded-kinds"].Keep)
}
