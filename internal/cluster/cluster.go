// Package cluster reads a Helm release and its objects from a cluster, and asks what a change would do. It changes nothing.
package cluster

import (
	"errors"
	"fmt"
	"regexp"
	"time"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/cli"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
)

// A Client reaches the cluster of Helm's settings.
type Client struct {
	Typed       kubernetes.Interface
	Dynamic     dynamic.Interface
	Namespace   string
	KubeVersion string
	APIVersions []string

	settings *cli.EnvSettings
	mapper   meta.RESTMapper
}

// Connect finds the cluster as Helm does, and learns its kinds.
func Connect(settings *cli.EnvSettings) (*Client, error) {
	getter := settings.RESTClientGetter()
	config, err := getter.ToRESTConfig()
	if err != nil {
		return nil, fmt.Errorf("cannot read the kubeconfig: %w", err)
	}
	if raw, _ := getter.ToRawKubeConfigLoader().RawConfig(); len(raw.Clusters) == 0 && config.Host == "http://localhost:8080" {
		return nil, errors.New("no cluster is set up. Name one with --kubeconfig or KUBECONFIG")
	}
	config.QPS, config.Timeout, config.WarningHandler = -1, 30*time.Second, rest.NoWarnings{}

	c := &Client{Namespace: settings.Namespace(), settings: settings}
	if c.Typed, err = kubernetes.NewForConfig(config); err != nil {
		return nil, err
	}
	if c.Dynamic, err = dynamic.NewForConfig(config); err != nil {
		return nil, err
	}
	discovery := memory.NewMemCacheClient(c.Typed.Discovery())
	version, err := discovery.ServerVersion()
	if err == nil {
		c.APIVersions, err = action.GetVersionSet(discovery)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot reach the cluster at %s: %s", config.Host, Cause(err))
	}
	c.KubeVersion, c.mapper = version.GitVersion, restmapper.NewDeferredDiscoveryRESTMapper(discovery)
	return c, nil
}

// GetClientFor serves Helm's `lookup`.
func (c *Client) GetClientFor(apiVersion, kind string) (_ dynamic.NamespaceableResourceInterface, isNamespaced bool, _ error) {
	gvk := schema.FromAPIVersionAndKind(apiVersion, kind)
	mapping, err := c.mapper.RESTMapping(gvk.GroupKind(), gvk.Version)
	if err != nil {
		return nil, false, err
	}
	return c.Dynamic.Resource(mapping.Resource), mapping.Scope.Name() == meta.RESTScopeNameNamespace, nil
}

var request = regexp.MustCompile(`(?s)^.*?(Get|Patch|Post) "[^"]*": |^.*? is forbidden: `)

// Cause is the part of an error from the cluster that a reader can act on.
func Cause(err error) string {
	if apierrors.IsUnauthorized(err) {
		return "it does not accept your credentials. Log in again"
	}
	return request.ReplaceAllString(err.Error(), "")
}
