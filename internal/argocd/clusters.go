package argocd

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// LocalServer is the address of the cluster that Argo CD runs in.
const LocalServer = "https://kubernetes.default.svc"

// SpokeAnnotation is on a spoke's Secret, with a digest of what `helm argo-cd spoke` prints for that cluster.
const SpokeAnnotation = "argo-cd-chart/spoke"

// A Cluster is one that a Secret registers, or the local one.
type Cluster struct {
	Secret                string // its name
	Name, Server, Project string
	Namespaces            []string // none means all
	ClusterResources      bool     // counts only beside Namespaces
	Labels                map[string]string
	Config                string // as JSON, with the credentials
	IsUnreadable          bool   // Argo CD cannot parse Config, and so does not know the cluster
	IsSpoke               bool
}

// clusterConfig has the fields for which JSON of another type is an error.
type clusterConfig struct {
	Username, Password, BearerToken, ProxyURL string
	DisableCompression                        bool
	TLSClientConfig                           struct {
		Insecure                  bool
		ServerName                string
		CertData, KeyData, CAData []byte
	}
	AWSAuthConfig      *struct{ ClusterName, RoleARN, Profile string }
	ExecProviderConfig *struct {
		Command, APIVersion, InstallHint string
		Args                             []string
		Env                              map[string]string
	}
}

func readCluster(secret *unstructured.Unstructured) Cluster {
	data := Entries(secret)
	return Cluster{
		Secret: secret.GetName(), Name: data["name"], Server: strings.TrimRight(data["server"], "/"), Project: data["project"],
		Namespaces: commaList(data["namespaces"]), ClusterResources: data["clusterResources"] == "true", Labels: secret.GetLabels(),
		Config: data["config"], IsUnreadable: data["config"] != "" && json.Unmarshal([]byte(data["config"]), &clusterConfig{}) != nil,
		IsSpoke: secret.GetAnnotations()[SpokeAnnotation] != "",
	}
}

func (c Cluster) config() (config clusterConfig) {
	_ = json.Unmarshal([]byte(c.Config), &config) // IsUnreadable tells of an error.
	return config
}

// BearerToken is the stored one, if any.
func (c Cluster) BearerToken() string { return c.config().BearerToken }

// HasProjectedToken tells whether the chart's serviceAccountToken logs in.
func (c Cluster) HasProjectedToken() bool {
	command := c.config().ExecProviderConfig
	return command != nil && slices.Contains(command.Args, "cluster-token.sh")
}

// HasCredentials tells whether Argo CD has anything to log in with.
func (c Cluster) HasCredentials() bool {
	config := c.config()
	return config.Password+config.BearerToken != "" || len(config.TLSClientConfig.KeyData) > 0 || config.AWSAuthConfig != nil || config.ExecProviderConfig != nil
}

// Title is its name, or else its address.
func (c Cluster) Title() string { return cmp.Or(c.Name, c.Server) }

// KnownClusters are those that an Application can name. Callers must not change the list.
func (in *Installation) KnownClusters() []Cluster { return in.knownClusters }

func (in *Installation) readKnownClusters() []Cluster {
	isLocal := func(c Cluster) bool { return c.Server == LocalServer }
	known := slices.DeleteFunc(slices.Clone(in.Clusters), func(c Cluster) bool { return c.IsUnreadable })
	switch {
	case !in.hasLocalCluster():
		return slices.DeleteFunc(known, isLocal)
	case slices.ContainsFunc(known, isLocal):
		return known
	}
	return append(known, Cluster{Name: "in-cluster", Server: LocalServer})
}

// ClusterOf gives nil unless a destination names exactly one cluster.
func (in *Installation) ClusterOf(destination Destination) *Cluster {
	if (destination.Name == "") == (destination.Server == "") {
		return nil
	}
	server := strings.TrimRight(destination.Server, "/")
	if destination.Name != "" {
		servers := in.serversNamed(destination.Name)
		if len(servers) != 1 {
			return nil
		}
		server = servers[0]
	}
	if i := slices.IndexFunc(in.knownClusters, func(c Cluster) bool { return c.Server == server }); i >= 0 {
		return &in.knownClusters[i]
	}
	return nil
}

func (in *Installation) serversNamed(name string) (servers []string) {
	for _, cluster := range in.Clusters {
		if cluster.Name == name && !cluster.IsUnreadable {
			servers = append(servers, cluster.Server)
		}
	}
	if servers == nil && name == "in-cluster" { // also where a Secret gives it another name
		return []string{LocalServer}
	}
	return slices.DeleteFunc(servers, func(server string) bool { return server == LocalServer && !in.hasLocalCluster() })
}

func (in *Installation) hasLocalCluster() bool {
	return in.Settings["cluster.inClusterEnabled"] != "false"
}
