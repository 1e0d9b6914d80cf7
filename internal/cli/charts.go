package cli

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"
	helm3 "helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v4/pkg/action"
	helm "helm.sh/helm/v4/pkg/cli"
	"helm.sh/helm/v4/pkg/registry"
	"k8s.io/client-go/transport"
	"k8s.io/client-go/util/homedir"
	"sigs.k8s.io/yaml"

	"example.com/argo-cd-chart/charts"
)

func chartVersion() string {
	var metadata struct{ Version string }
	text, _ := charts.Files.ReadFile("argo-cd/Chart.yaml")
	_ = yaml.Unmarshal(text, &metadata) // The chart's tests read the same file.
	return metadata.Version
}

// A chartSource finds charts as Helm does, and knows the one that this program carries.
type chartSource struct {
	settings *helm.EnvSettings
	options  action.ChartPathOptions
	unpacked string

	takesPrereleases bool
}

func (s *chartSource) addFlags(flags *pflag.FlagSet) {
	o := &s.options
	flags.StringVar(&o.Version, "version", "", "`version` of a chart from a registry or a repository (default: the latest)")
	flags.StringVar(&o.RepoURL, "repo", "", "`URL` of the chart's repository")
	flags.StringVar(&o.Username, "username", "", "`name` for the registry or the repository")
	flags.StringVar(&o.Password, "password", "", "`password` for it")
	flags.StringVar(&o.CaFile, "ca-file", "", "`file` with the authority of its certificate")
	flags.StringVar(&o.CertFile, "cert-file", "", "`file` with a client certificate for it")
	flags.StringVar(&o.KeyFile, "key-file", "", "`file` with that certificate's key")
	flags.BoolVar(&o.InsecureSkipTLSVerify, "insecure-skip-tls-verify", false, "do not check its certificate")
	flags.BoolVar(&o.PassCredentialsAll, "pass-credentials-all", false, "as in Helm")
	flags.BoolVar(&o.PassCredentialsAll, "pass-credentials", false, "as in Helm")
	flags.BoolVar(&s.takesPrereleases, "devel", false, "as in Helm")
	flags.BoolVar(&o.Verify, "verify", false, "as in Helm")
	flags.StringVar(&o.Keyring, "keyring", filepath.Join(cmp.Or(os.Getenv("GNUPGHOME"), filepath.Join(homedir.HomeDir(), ".gnupg")), "pubring.gpg"), "`file` of public keys, for --verify")
	flags.BoolVar(&o.PlainHTTP, "plain-http", false, "reach the registry without TLS")
}

// locate gives the path of a chart's directory or archive. No name means the chart of this program.
func (s *chartSource) locate(name, version string) (string, error) {
	if name == "" {
		return s.unpack(version)
	}
	client, err := s.registryClient(name)
	if err != nil {
		return "", err
	}
	install := action.NewInstall(action.NewConfiguration())
	install.ChartPathOptions = s.options
	install.Version = version
	if version == "" && s.takesPrereleases {
		install.Version = ">0.0.0-0"
	}
	install.SetRegistryClient(client)
	path, err := install.LocateChart(name, s.settings)
	if err != nil {
		return "", fmt.Errorf("there is no chart at %s: %w", name, err)
	}
	chart, err := loader.Load(path)
	if err != nil {
		return "", err
	}
	if err := helm3.CheckDependencies(chart, chart.Metadata.Dependencies); err != nil {
		return "", fmt.Errorf("%w. Run `helm dependency build`", err)
	}
	return path, nil
}

func (s *chartSource) registryClient(chart string) (*registry.Client, error) {
	o := s.options
	host, _, _ := strings.Cut(strings.TrimPrefix(chart, "oci://"), "/")
	connection, err := transport.New(&transport.Config{Proxy: http.ProxyFromEnvironment, TLS: transport.TLSConfig{
		CAFile: o.CaFile, CertFile: o.CertFile, KeyFile: o.KeyFile, Insecure: o.InsecureSkipTLSVerify,
	}})
	if err != nil {
		return nil, err
	}
	options := []registry.ClientOption{
		registry.ClientOptWriter(io.Discard), registry.ClientOptCredentialsFile(s.settings.RegistryConfig),
		registry.ClientOptBasicAuthForHost(host, o.Username, o.Password), registry.ClientOptHTTPClient(&http.Client{Transport: connection}),
	}
	if o.PlainHTTP {
		options = append(options, registry.ClientOptPlainHTTP())
	}
	return registry.NewClient(options...)
}

func (s *chartSource) unpack(version string) (_ string, err error) {
	if version != "" && strings.TrimPrefix(version, "v") != chartVersion() {
		return "", fmt.Errorf("this program carries chart %s. For version %s, name a registry or a repository with --chart", chartVersion(), version)
	}
	if s.unpacked == "" {
		if s.unpacked, err = os.MkdirTemp("", "argo-cd-chart"); err == nil {
			err = os.CopyFS(s.unpacked, charts.Files)
		}
	}
	return filepath.Join(s.unpacked, "argo-cd"), err
}

func (s *chartSource) close() { _ = os.RemoveAll(s.unpacked) }
