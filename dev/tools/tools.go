// Package tools builds or downloads the pinned programs that development needs, and caches them.
package tools

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// A source installs a program if need be, and returns its path.
type source interface {
	install(program string) (string, error)
}

var (
	kubernetes   = condaEnv{"kubernetes", []string{"kubernetes-server=1.34.3", "kubernetes-client=1.34.3", "etcd=3.4.16", "coredns=1.8.4"}}
	linters      = condaEnv{"linters", []string{"golangci-lint=2.12.2", "shellcheck=0.11.0", "actionlint=1.7.12"}}
	cosign       = condaEnv{"cosign", []string{"cosign=3.0.4"}}
	chartTesting = condaEnv{"chart-testing", []string{"chart-testing=3.14.0", "yamllint=1.38.0", "yamale=6.1.0"}}

	helm3 = goProgram{name: "helm3", dir: ".", module: "helm.sh/helm/v3", main: "cmd/helm",
		versionVar: "internal/version.version", kubeVersionIn: []string{"pkg/chartutil", "pkg/lint/rules"}}
	helm4  = goProgram{name: "helm4", dir: ".", module: "helm.sh/helm/v4", main: "cmd/helm", versionVar: "internal/version.version"}
	argoCD = goProgram{name: "argocd", dir: "tools/argocd", module: "github.com/argoproj/argo-cd/v3", main: "cmd", versionVar: "common.version", bareVersion: true}
	dex    = goProgram{name: "dex", dir: "tools/dex", module: "github.com/dexidp/dex", main: "cmd/dex"}
)

// The programs around Argo CD, which only `make e2e-ecosystem` needs. Kustomize is in the Argo CD image too.
var (
	kustomize = condaEnv{"kustomize", []string{"kustomize=5.8.1"}}
	helmfile  = condaEnv{"helmfile", []string{"helmfile=1.5.2"}}
	openTofu  = condaEnv{"opentofu", []string{"opentofu=1.11.5", "terraform-provider-helm=3.1.2"}}
	traefik   = condaEnv{"traefik", []string{"traefik=3.7.1"}}
	valkey    = condaEnv{"valkey", []string{"valkey-server=" + ValkeyVersion}}
	trivy     = condaEnv{"trivy", []string{"trivy=0.70.0"}}

	// This version has known flaws. It runs only inside the local cluster's namespaces.
	kubeRouter    = goProgram{name: "kube-router", dir: "tools/kube-router", module: "github.com/cloudnativelabs/kube-router/v2", main: "cmd/kube-router"}
	redisExporter = goProgram{name: "redis_exporter", dir: "tools/redis-exporter", module: "github.com/oliver006/redis_exporter"}
	operator      = goProgram{name: "prometheus-operator", dir: "tools/prometheus-operator", module: PrometheusOperator, main: "cmd/operator"}
	reloader      = goProgram{name: "prometheus-config-reloader", dir: operator.dir, module: PrometheusOperator, main: "cmd/prometheus-config-reloader"}

	helmController   = goProgram{name: "helm-controller", dir: "tools/flux", module: "github.com/fluxcd/helm-controller"}
	sourceController = goProgram{name: "source-controller", dir: "tools/flux", module: "github.com/fluxcd/source-controller"}
)

// The last Argo CD 2, from which the tests of migrations start. It has known flaws, and runs only inside the local cluster.
var argoCD2 = goProgram{name: "argocd2", dir: "tools/argocd2", module: "github.com/argoproj/argo-cd/v2", main: "cmd", versionVar: "common.version", bareVersion: true}

// PrometheusOperator is the module that tools/prometheus-operator pins.
const PrometheusOperator = "github.com/prometheus-operator/prometheus-operator"

var sources = map[string]source{
	"helm": helm3, "helm3": helm3, "helm4": helm4, "argocd": argoCD, "argocd2": argoCD2, "dex": dex,

	"kubectl": kubernetes, "kubelet": kubernetes, "kube-proxy": kubernetes, "kube-apiserver": kubernetes,
	"kube-controller-manager": kubernetes, "kube-scheduler": kubernetes, "etcd": kubernetes, "coredns": kubernetes,

	"golangci-lint": linters, "shellcheck": linters, "actionlint": linters,

	"cosign": cosign,

	"ct": chartTesting, "yamllint": chartTesting, "yamale": chartTesting,

	"kustomize": kustomize, "helmfile": helmfile, "tofu": openTofu, "traefik": traefik, "valkey-server": valkey, "trivy": trivy,
	"kube-router": kubeRouter, "redis_exporter": redisExporter, "prometheus-operator": operator, "prometheus-config-reloader": reloader,
	"helm-controller": helmController, "source-controller": sourceController,
}

// BinDir holds a link to each program that Link has installed.
func BinDir() string {
	return filepath.Join(CacheDir(), "bin")
}

// Path installs the pinned version of a program, if need be, and says where it is.
func Path(program string) (string, error) {
	source, known := sources[program]
	if !known {
		return "", fmt.Errorf("no tool is named %q; there are %v", program, slices.Sorted(maps.Keys(sources)))
	}
	return source.install(program)
}

// Link makes BinDir hold the pinned version of each program.
func Link(programs ...string) error {
	if err := os.MkdirAll(BinDir(), 0o755); err != nil {
		return err
	}
	for _, program := range programs {
		path, err := Path(program)
		if err != nil {
			return err
		}
		// By rename, so that a test that is running never finds the link missing.
		link := filepath.Join(BinDir(), program)
		fresh := fmt.Sprintf("%s.%d", link, os.Getpid())
		if err := os.Symlink(path, fresh); err != nil {
			return err
		}
		if err := os.Rename(fresh, link); err != nil {
			return err
		}
	}
	return nil
}
