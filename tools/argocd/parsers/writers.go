package main

import (
	"context"
	"log"
	"maps"
	"reflect"
	"strings"

	"github.com/argoproj/argo-cd/v3/pkg/apis/application/v1alpha1"
	"github.com/argoproj/argo-cd/v3/util/db"
	"github.com/argoproj/argo-cd/v3/util/settings"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/fake"
)

func ownMetadata(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: name, Namespace: "argocd", Labels: map[string]string{"app.kubernetes.io/part-of": "argocd"}}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// writeBack has Argo CD save, unchanged, the cluster or the accounts that it reads from the data.
func (v *verdict) writeBack(data map[string]string) {
	_, isCluster := data["server"]
	if !v.AccountsLoad {
		return
	}
	ctx := context.Background()
	secret := &corev1.Secret{ObjectMeta: ownMetadata("argocd-secret"), Data: map[string][]byte{}}
	for name, text := range data {
		secret.Data[name] = []byte(text)
	}
	clusterSecret := secret.DeepCopy()
	clusterSecret.Name = "cluster"
	client := fake.NewClientset(&corev1.ConfigMap{ObjectMeta: ownMetadata("argocd-cm"), Data: data}, secret)
	secrets := client.CoreV1().Secrets("argocd")

	v.WrittenBack = map[string]string{}
	if isCluster {
		clusterSecret.Labels["argocd.argoproj.io/secret-type"] = "cluster"
		must(secrets.Create(ctx, clusterSecret, metav1.CreateOptions{}))
		database := db.NewDB("argocd", settings.NewSettingsManager(ctx, client, "argocd"), client)
		must(database.UpdateCluster(ctx, must(db.SecretToCluster(clusterSecret))))
		for name, text := range must(secrets.Get(ctx, clusterSecret.Name, metav1.GetOptions{})).Data {
			v.WrittenBack[name] = string(text)
		}
		v.ClusterFields = map[string][]string{}
		v.addFields("", reflect.TypeFor[v1alpha1.ClusterConfig]())
		return
	}

	manager := settings.NewSettingsManager(ctx, client, "argocd")
	for name := range must(manager.GetAccounts()) {
		must(name, manager.UpdateAccount(name, func(*settings.Account) error { return nil }))
	}
	maps.Copy(v.WrittenBack, must(client.CoreV1().ConfigMaps("argocd").Get(ctx, "argocd-cm", metav1.GetOptions{})).Data)
	if time, isSet := must(secrets.Get(ctx, secret.Name, metav1.GetOptions{})).Data["admin.passwordMtime"]; isSet {
		v.WrittenBack["admin.passwordMtime"] = string(time)
	}
}

func (v *verdict) addFields(owner string, structure reflect.Type) {
	for field := range structure.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		v.ClusterFields[owner] = append(v.ClusterFields[owner], name)
		inner := field.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		if owner == "" && inner.Kind() == reflect.Struct {
			v.addFields(name, inner)
		}
	}
}
