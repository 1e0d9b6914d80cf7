package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log"
	"os"
	"reflect"
	"regexp"
	"sync"

	"github.com/argoproj/argo-cd/v3/common"
	"github.com/argoproj/argo-cd/v3/server/extension"
	"github.com/argoproj/argo-cd/v3/util/db"
	"github.com/argoproj/argo-cd/v3/util/settings"
	"github.com/argoproj/notifications-engine/pkg/api"
	"github.com/davecgh/go-spew/spew"
	"github.com/sirupsen/logrus"
	"go.yaml.in/yaml/v3"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"

	"argo-cd-chart/tools/argocd/programs"
)

// A question gives settings to one of Argo CD's readers: a ConfigMap, a type of Secret, or a component's program.
type question struct {
	Reader string
	Data   map[string]string // of a program, its variables
	Args   []string
}

// An answer holds all that the reader took from the settings, so two answers differ just if it sees a difference.
type answer struct {
	Error  string
	Exits  bool
	Result string
}

var dump = spew.ConfigState{SortKeys: true, DisablePointerAddresses: true, DisableCapacities: true, DisableMethods: true}

func answerQuestions() {
	logrus.SetOutput(io.Discard)
	var questions []question
	if err := json.NewDecoder(os.Stdin).Decode(&questions); err != nil {
		log.Fatal(err)
	}
	answers := make([]answer, len(questions))
	for i, q := range questions {
		if _, isProgram := programs.ByComponent[q.Reader]; isProgram {
			answers[i] = readFlags(q) // One by one, since they share the environment.
		}
	}
	var group sync.WaitGroup // These mostly wait for their informers.
	for i, q := range questions {
		switch q.Reader {
		case "argocd-cm":
			group.Go(func() { answers[i] = readSettings(q.Data) })
		case "argocd-notifications-cm":
			answers[i] = readNotificationSettings(q.Data)
		case common.LabelValueSecretTypeCluster, common.LabelValueSecretTypeRepository, common.LabelValueSecretTypeRepoCreds:
			group.Go(func() { answers[i] = readSecret(q) })
		}
	}
	group.Wait()
	if err := json.NewEncoder(os.Stdout).Encode(answers); err != nil {
		log.Fatal(err)
	}
}

func answerWith(err error, results ...any) answer {
	if err != nil {
		return answer{Error: err.Error()}
	}
	return answer{Result: dump.Sdump(results...)}
}

func newManager(data map[string]string, others ...runtime.Object) (*settings.SettingsManager, *fake.Clientset) {
	secret := &corev1.Secret{ObjectMeta: ownMetadata("argocd-secret"), Data: map[string][]byte{"server.secretkey": {1}, "admin.password": {1}}}
	client := fake.NewSimpleClientset(append(others, secret, &corev1.ConfigMap{ObjectMeta: ownMetadata("argocd-cm"), Data: data})...)
	return settings.NewSettingsManager(context.Background(), client, "argocd"), client
}

var (
	getters = regexp.MustCompile(`^(Get|Is|Respect|Require|Application)`)
	// What the controller's loadCacheSettings calls as it starts.
	gettersAtStart = regexp.MustCompile(`^Get(IgnoreResourceUpdatesOverrides|IsIgnoreResourceUpdatesEnabled|IsManifestCompressionEnabled|ResourcesFilter)$`)
	// These give no setting, or give text that is parsed below.
	otherGetters = regexp.MustCompile(`Lister$|Informer$|^GetSettings$|^Get(Resource|IgnoreResourceUpdates)Overrides$`)
)

// readSettings asks the settings manager everything that it can be asked.
func readSettings(data map[string]string) answer {
	manager, _ := newManager(data)
	var results []any
	var failures []error
	exits := false
	for method, call := range reflect.ValueOf(manager).Methods() {
		if !getters.MatchString(method.Name) || call.Type().NumIn() > 0 {
			continue
		}
		for _, result := range call.Call(nil) {
			if err, isError := result.Interface().(error); isError {
				failures, exits = append(failures, err), exits || gettersAtStart.MatchString(method.Name)
			} else if !otherGetters.MatchString(method.Name) {
				results = append(results, result.Interface())
			}
		}
	}
	for _, kind := range []string{settings.ApplicationDeepLinks, settings.ProjectDeepLinks, settings.ResourceDeepLinks} {
		links, err := manager.GetDeepLinks(kind)
		results, failures = append(results, links), append(failures, err)
	}
	overrides, _ := manager.GetResourceOverrides()
	for kind, override := range overrides {
		actions, err := override.GetActions()
		failures, override.Actions = append(failures, err), dump.Sdump(actions)
		overrides[kind] = override
	}
	documents, err := readDocuments(must(manager.GetSettings()))
	found := answerWith(errors.Join(append(failures, err)...), results, overrides, documents)
	found.Exits = exits
	return found
}

// readDocuments parses what the settings hold as text.
func readDocuments(all *settings.ArgoCDSettings) ([]any, error) {
	results := []any{all.OIDCConfig(), all.OAuth2AllowedAudiences(), all.SkipAudienceCheckWhenTokenHasNoAudience()}
	if all.OIDCConfigRAW != "" && all.OIDCConfig() == nil {
		return nil, errors.New("oidc.config is dropped")
	}
	for name, text := range all.ExtensionConfig {
		var parsed any = new(extension.BackendConfig)
		if name == "" {
			parsed = new(extension.ExtensionConfigs)
		}
		if err := yaml.Unmarshal([]byte(text), parsed); err != nil {
			return nil, err
		}
		results = append(results, parsed)
	}
	all.OIDCConfigRAW, all.ExtensionConfig, all.Secrets = "", nil, nil
	return append(results, all), nil
}

func readNotificationSettings(data map[string]string) answer {
	config, err := api.ParseConfig(&corev1.ConfigMap{Data: data}, &corev1.Secret{})
	if err != nil {
		return answerWith(err)
	}
	results := []any{config.Templates, config.Triggers, config.Subscriptions, config.DefaultTriggers}
	for _, build := range config.Services {
		service, err := build()
		if err != nil {
			return answerWith(err)
		}
		results = append(results, service)
	}
	return answerWith(nil, results)
}

func readSecret(q question) answer {
	secret := &corev1.Secret{ObjectMeta: ownMetadata("credential"), Data: map[string][]byte{}}
	secret.Labels[common.LabelKeySecretType] = q.Reader
	for name, text := range q.Data {
		secret.Data[name] = []byte(text)
	}
	if q.Reader == common.LabelValueSecretTypeCluster {
		cluster, err := db.SecretToCluster(secret)
		return answerWith(err, cluster)
	}
	manager, client := newManager(nil, secret)
	database := db.NewDB("argocd", manager, client)
	if q.Reader == common.LabelValueSecretTypeRepository {
		repository, err := database.GetRepository(context.Background(), q.Data["url"], q.Data["project"])
		return answerWith(err, repository)
	}
	template, err := database.GetRepositoryCredentials(context.Background(), q.Data["url"])
	return answerWith(err, template)
}
