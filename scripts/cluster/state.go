package main

import (
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"strings"

	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"

	"example.com/argo-cd-chart/scripts/cluster/images"
)

//go:embed config
var config embed.FS

const kubeconfig = `apiVersion: v1
kind: Config
clusters:
  - {name: local, cluster: {server: "https://10.200.0.1:6443", certificate-authority: api.crt}}
  - {name: spoke, cluster: {server: "` + spokeAddress + `", certificate-authority: api.crt}}
users: [{name: admin, user: {token: %q}}]
contexts:
  - {name: local, context: {cluster: local, user: admin}}
  - {name: spoke, context: {cluster: spoke, user: admin}}
current-context: local
`

const podNetwork = `{"cniVersion": "0.4.0", "name": "pods", "plugins": [{"type": "ptp", "ipam": {
	"type": "host-local", "ranges": [[{"subnet": %q}]], "routes": [{"dst": "10.0.0.0/8"}]}}]}`

// writeState makes a fresh state directory: settings, credentials, and what becomes each node's /var/lib.
func (c cluster) writeState(imageStore string, addOns []string) error {
	settings, err := fs.Sub(config, "config")
	if err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll(c.dir), os.MkdirAll(c.path("log"), 0o700), os.CopyFS(c.dir, settings), c.writeCredentials(),
		os.WriteFile(c.path("addons"), []byte(strings.Join(addOns, " ")), 0o644)); err != nil {
		return err
	}
	for _, node := range nodes {
		if err := errors.Join(
			os.MkdirAll(c.path("log", node.name+"-pods"), 0o755),
			os.MkdirAll(c.path(node.name, "cni-config"), 0o755),
			os.WriteFile(c.path(node.name, "cni-config", "pods.conflist"), fmt.Appendf(nil, podNetwork, node.podRange), 0o644),
			images.Clone(imageStore, c.path(node.name, "containerd")),
		); err != nil {
			return err
		}
	}
	return nil
}

func (c cluster) writeCredentials() error {
	certificate, key, err := cert.GenerateSelfSignedCertKey("10.200.0.1", []net.IP{net.ParseIP("10.96.0.1")},
		[]string{"kubernetes", "kubernetes.default", "kubernetes.default.svc", "kubernetes.default.svc.cluster.local"})
	if err != nil {
		return err
	}
	for _, name := range []string{"service-accounts.key", "spoke-accounts.key"} {
		if _, _, err := keyutil.LoadOrGenerateKeyFile(c.path(name)); err != nil {
			return err
		}
	}
	token := rand.Text()
	return errors.Join(
		os.WriteFile(c.path("api.crt"), certificate, 0o600),
		os.WriteFile(c.path("api.key"), key, 0o600),
		os.WriteFile(c.path("tokens.csv"), []byte(token+",admin,admin,system:masters\n"), 0o600),
		os.WriteFile(c.path("kubeconfig"), fmt.Appendf(nil, kubeconfig, token), 0o600),
	)
}
