package main

import (
	"context"
	"encoding/json"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"

	argocd "github.com/argoproj/argo-cd/v3/util/notification/argocd"
	"github.com/argoproj/argo-cd/v3/util/notification/settings"
	"github.com/argoproj/notifications-engine/pkg/api"
	"github.com/argoproj/notifications-engine/pkg/services"
	"github.com/sirupsen/logrus"
	logtest "github.com/sirupsen/logrus/hooks/test"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// An occasion is the data of argocd-notifications-cm, and an Application.
type occasion struct {
	Data map[string]string
	App  map[string]any
}

// An announcement is what Argo CD's notification engine does on an occasion.
type announcement struct {
	Fired    map[string]string            // by trigger: the value of its oncePer
	Messages map[string]map[string]string // by template: the e-mail's "subject" and "body", what "slack" and "teams" get, and the "actions" for Teams Workflows
	Errors   []string                     // The engine only logs those of a condition.
}

func announceOccasions() {
	var occasions []occasion
	if err := json.NewDecoder(os.Stdin).Decode(&occasions); err != nil {
		log.Fatal(err)
	}
	var announcements []announcement
	for _, o := range occasions {
		announcements = append(announcements, o.announce())
	}
	if err := json.NewEncoder(os.Stdout).Encode(announcements); err != nil {
		log.Fatal(err)
	}
}

func (o occasion) announce() announcement {
	a := announcement{Fired: map[string]string{}, Messages: map[string]map[string]string{}}
	logged := logtest.NewGlobal()
	received := inbox{}
	receiver := httptest.NewServer(received)
	defer receiver.Close()
	o.Data["service.slack"] = "apiURL: " + receiver.URL + "/slack/"
	o.Data["service.teams"] = "recipientUrls: {all: " + receiver.URL + "/teams/}"

	configMap, secret := &corev1.ConfigMap{Data: o.Data}, &corev1.Secret{}
	config, err := api.ParseConfig(configMap, secret)
	if err != nil {
		log.Fatal(err)
	}
	getVars, err := settings.GetFactorySettings(emptyProjects{}, "", "", false).InitGetVars(config, configMap, secret)
	if err != nil {
		log.Fatal(err)
	}
	engine, err := api.NewAPI(*config, getVars)
	if err != nil {
		log.Fatal(err)
	}
	engine.AddNotificationService("email", received)

	for trigger := range config.Triggers {
		results, err := engine.RunTrigger(trigger, o.App)
		if err != nil {
			log.Fatal(err)
		}
		for _, result := range results {
			if result.Triggered {
				a.Fired[trigger] = result.OncePer
			}
		}
	}
	for template := range config.Templates {
		for service := range engine.GetNotificationServices() {
			if err := engine.Send(o.App, []string{template}, services.Destination{Service: service, Recipient: "all"}); err != nil {
				a.Errors = append(a.Errors, err.Error())
			}
		}
		a.Messages[template] = maps.Clone(received)
		clear(received)
	}
	for _, entry := range logged.AllEntries() {
		if entry.Level <= logrus.ErrorLevel {
			a.Errors = append(a.Errors, entry.Message)
		}
	}
	return a
}

// An inbox stands in for Slack, Teams and a mail server.
type inbox map[string]string

func (i inbox) Send(notification services.Notification, _ services.Destination) error {
	i["subject"], i["body"] = notification.Email.Subject, notification.Message
	i["actions"] = notification.TeamsWorkflows.PotentialAction // That service sends only to Microsoft's hosts.
	return nil
}

func (i inbox) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	service := strings.Split(r.URL.Path, "/")[1]
	if service == "slack" {
		i[service] = r.FormValue("text")
		_, _ = io.WriteString(w, `{"ok": true}`)
		return
	}
	body, _ := io.ReadAll(r.Body) // The test notices a body that is cut short.
	i[service] = string(body)
	_, _ = io.WriteString(w, "1")
}

type emptyProjects struct{ argocd.Service }

func (emptyProjects) GetAppProject(context.Context, string) (*unstructured.Unstructured, error) {
	return &unstructured.Unstructured{}, nil
}
