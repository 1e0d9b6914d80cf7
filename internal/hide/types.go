package hide

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A path is a root and the keys below it, with spaces between: "known spec containers[] env[] value=NAME". The root is
// known (a kind of Kubernetes, of Argo CD or of the chart), other, values, secret, connection (the Secret of a cluster
// or a repository), or the name of one of Argo CD's ConfigMaps.
const (
	connection = `^(connection|values configs (repositories|credentialTemplates|clusterCredentials) \S+) `
	secrets    = `^(secret|connection)\b|^values (configs (secret|repositories|credentialTemplates|clusterCredentials)|` +
		`notifications secret|externalRedis (username|password)|\S+ certificateSecret)\b| annotations checksum/`
	inSetting = `^argocd-(notifications-)?cm \S+ (.* )?`
	// Users choose the keys of these maps, so a key below one says nothing about its value.
	freeMaps = ` (\w*[aA]nnotations|data|binaryData|stringData|env|extraEnv|config|context|elements(\[\])?|headers|map|` +
		`options|parameters|params|values|valuesObject|volumeAttributes) `
)

// types says what is shown of a text at each path. The first row that matches counts.
var types = []struct {
	path *regexp.Regexp
	show func(text string) string
}{
	{at(connection + `(url|server)|^known spec target template data (url|server)`), address},
	{at(connection + `(clusterResources|enable\w+|insecure|name|namespaces|project|shard|type)`), name},
	{regexp.MustCompile(secrets), func(string) string { return Mark }},

	{at(`^argocd-rbac-cm policy\.(\S+\.)?csv|^known spec roles\[\] policies`), policy},
	{at(`^argocd-rbac-cm policy\.default|^argocd-\S+ \S*(namespaces|instanceLabelKey|\.server|\.address)`), name},
	{at(inSetting + `(issuer|baseURL|redirectURIs?|logoutURL|clusters)|^argocd-cm url`), address},
	{at(`(^argocd-cmd-params-cm server\.| --)(rootpath|basehref)`), readable},
	{at(inSetting + `(name|id|type|(cli)?clientID|scopes|(requested|allowed)(Scopes|Groups|Audiences)|groups|teams|org|` +
		`hostedDomains|tenant|host(Name)?|port|from|apiGroups|kinds)`), name},
	{regexp.MustCompile(inSetting), reference},

	{at(` annotations (helm\.sh|argocd\.argoproj\.io)/\S+`), choice},
	{at(` (value=|env )(?i:no_proxy)| --(\S+-)?(namespaces?|labels?|server|addr|address)`), name},
	{at(`(^argocd-\S+ |` + freeMaps + `(.* )?| value=| --)\S*(?i:` + telling + `)\S*| -[a-z]`), measure},
	{at(`^argocd-(cm|cmd-params-cm|rbac-cm) \S+| (value=|env )ARGOCD_\w+| (--\S+|program)`), choice},
	{regexp.MustCompile(freeMaps + `|^argocd-`), byShape},

	{at(` (\w*[lL]abels|selector|nodeSelector) \S*(kubernetes\.io|helm\.sh|argoproj\.io|argo-cd-chart)/\S+`), name},
	{at(` (\w*[lL]abels|selector|nodeSelector) \S+| (httpGet|paths\[\]) path`), readable},
	{at(`^(known|values) (.* )?(repoURL|sourceRepos|server|repositories|clusters)`), address},
	{at(`^other (apiVersion|kind|metadata (name|namespace))|^(known|values) (.* )?(` + names + `)`), name},
}

const names = `apiVersion|kind|name|namespaces?|\w+(Names?|Namespaces?|Override)|group|groups|project|chart|targetRevision|` +
	`finalizers|serviceAccount|defaultServiceAccount|existing\w+|acceptWarnings|admins|deployers|viewers|roles|clusterRole|` +
	`image|registry|repository|tag|digest|host|hosts|hostnames?|domain|ip|\w+IPs?|cidr|except|loadBalancerSourceRanges|` +
	`nameservers|searches|port|targetPort|path|\w+Path|workingDir|verbs|apiGroups?|resources?|nonResourceURLs|` +
	`type|\w+(Types?|Policy|Class|Modes?|Protocol)|protocol|scheme|operator|effect|medium|add|drop|ipFamilies|schedule|` +
	`sessionAffinity|whenUnsatisfiable|topologyKey|timeZone|(requests|limits|hard) \S+|tolerations\[\] value=|` +
	`(\w+KeyRef|(items|matchExpressions|tolerations)\[\]) key|matchExpressions\[\] values`

// Beside such a word, even a short number or a common word may be a credential.
const telling = `(pass|pwd?\b|secret|token|key|auth|pin\b|credential|bearer|basic)`

var (
	arguments   = at(` (args|command|extraArgs)`)
	yamlSetting = at(`^argocd-cm ((oidc|dex|extension)\.config\S*|resource\.(in|ex)clusions)|^argocd-notifications-cm service\.\S+`)
	knownGroup  = regexp.MustCompile(`^((apps|batch|autoscaling|policy|\S+\.(k8s|gke|openshift)\.io|argoproj\.io|` +
		`monitoring\.coreos\.com|cert-manager\.io|external-secrets\.io)/)?v\w+$`)
	settingsInValues = map[string]string{"values configs cm": "argocd-cm", "values configs params": "argocd-cmd-params-cm",
		"values configs rbac": "argocd-rbac-cm", "values notifications notifiers": "argocd-notifications-cm"}
)

func at(pattern string) *regexp.Regexp { return regexp.MustCompile(`(` + pattern + `)$`) }

func rootOf(object map[string]any) string {
	if knownGroup.MatchString(spell(object["apiVersion"])) {
		return "known"
	}
	return "other"
}

// pathOf gives the path of one entry of a map.
func pathOf(path string, node map[string]any, key string) string {
	metadata, _ := node["metadata"].(map[string]any)
	labels, _ := metadata["labels"].(map[string]any)
	objectsName, _ := metadata["name"].(string)
	switch isSecret := node["kind"] == "Secret"; {
	case isSecret && labels["argocd.argoproj.io/secret-type"] != nil && (key == "data" || key == "stringData"):
		return "connection"
	case isSecret && key == "metadata":
		return path + " secret's"
	case isSecret && !slices.Contains([]string{"apiVersion", "kind", "type", "immutable", "name", "namespace", "group"}, key),
		strings.HasSuffix(path, " secret's") && key == "annotations": // Tools copy a Secret's data into them.
		return "secret"
	case node["kind"] == "ConfigMap" && key == "data" && strings.HasPrefix(objectsName, "argocd-") && strings.HasSuffix(objectsName, "-cm"):
		return objectsName
	case key == "value":
		variable, _ := node["name"].(string)
		key += "=" + strings.Join(strings.Fields(variable), "_")
	}
	return cmp.Or(settingsInValues[path+" "+key], path+" "+key)
}

type fieldType struct {
	show                 func(text string) string
	isSecret, hasNumbers bool
}

var (
	secretPath, freePath = regexp.MustCompile(secrets), regexp.MustCompile(`^[^k]|` + freeMaps + `| (args|command) | value=`)
	typesByPath          sync.Map
)

func typeOf(path string) fieldType {
	if known, isKnown := typesByPath.Load(path); isKnown {
		return known.(fieldType)
	}
	t := fieldType{show: byShape, isSecret: secretPath.MatchString(path), hasNumbers: !freePath.MatchString(path)}
	for _, row := range types {
		if row.path.MatchString(path) {
			t.show = row.show
			break
		}
	}
	typesByPath.Store(path, t)
	return t
}
