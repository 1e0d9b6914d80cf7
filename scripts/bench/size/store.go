package main

import (
	"context"

	action3 "helm.sh/helm/v3/pkg/action"
	loader3 "helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	driver3 "helm.sh/helm/v3/pkg/storage/driver"
	action4 "helm.sh/helm/v4/pkg/action"
	common4 "helm.sh/helm/v4/pkg/chart/common"
	loader4 "helm.sh/helm/v4/pkg/chart/loader"
	driver4 "helm.sh/helm/v4/pkg/storage/driver"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
)

// secrets takes the API server's place, so that Helm's own storage driver does the encoding.
type secrets struct {
	corev1client.SecretInterface
	bytes int // as the API server counts them against its limit
}

func (s *secrets) Create(_ context.Context, secret *corev1.Secret, _ metav1.CreateOptions) (*corev1.Secret, error) {
	for _, value := range secret.Data {
		s.bytes += len(value)
	}
	return secret, nil
}

func storeWithHelm3(chart, text string, into *secrets) error {
	values, err := chartutil.ReadValues([]byte(text))
	if err != nil {
		return err
	}
	loaded, err := loader3.Load(chart)
	if err != nil {
		return err
	}
	install := action3.NewInstall(&action3.Configuration{Log: func(string, ...any) {}})
	install.ReleaseName, install.Namespace, install.DryRun, install.ClientOnly = "argocd", "argocd", true, true
	install.KubeVersion = &chartutil.KubeVersion{Version: "v1.34.0", Major: "1", Minor: "34"}
	release, err := install.Run(loaded, values)
	if err != nil {
		return err
	}
	return driver3.NewSecrets(into).Create("argocd", release)
}

func storeWithHelm4(chart, text string, into *secrets) error {
	values, err := chartutil.ReadValues([]byte(text))
	if err != nil {
		return err
	}
	loaded, err := loader4.Load(chart)
	if err != nil {
		return err
	}
	install := action4.NewInstall(action4.NewConfiguration())
	install.ReleaseName, install.Namespace, install.DryRunStrategy = "argocd", "argocd", action4.DryRunClient
	install.KubeVersion = &common4.KubeVersion{Version: "v1.34.0", Major: "1", Minor: "34"}
	release, err := install.Run(loaded, values)
	if err != nil {
		return err
	}
	return driver4.NewSecrets(into).Create("argocd", release)
}
