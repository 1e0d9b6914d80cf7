package doctor

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/cluster"
)

// A Login is what one pod of the server answers to a stranger who begins to sign on. The server asks the provider, and
// redirects to it with the settings that it really runs. The doctor does not follow.
type Login struct {
	cluster.Reply
	FailedConnectors []string // of Dex
}

var rootPath = argocd.Option{Program: argocd.Server, Flag: "--rootpath", Variable: "ARGOCD_SERVER_ROOTPATH", Param: "server.rootpath"}

// Dex also refuses a connector that is sound, but only for the exchange of tokens.
var connectorFailure = regexp.MustCompile(`has_sso_error|Connector failed to initialize|Requested resource does not exist`)

func (o *observer) tryLogin(pod corev1.Pod) {
	scheme, root, wanted := "http", path.Join("/", o.argoCD().Option(rootPath)), o.signOn()
	get := func(page, query string) (cluster.Reply, error) {
		reply, err := o.client.AskPod(o.ctx, pod, scheme, portOf(pod, "server"), path.Join(root, page)+query)
		if errors.Is(err, context.DeadlineExceeded) && wanted.key != "" { // The server is ready, so it waits for the provider.
			return cluster.Reply{Status: http.StatusGatewayTimeout, Body: fmt.Sprint("The provider gave no answer within ", cluster.PodTimeout)}, nil
		}
		return reply, err
	}
	reply, err := get("auth/login", "")
	if reply.Status == http.StatusTemporaryRedirect { // The port serves TLS too.
		scheme = "https"
		reply, err = get("auth/login", "")
	}
	login := Login{Reply: reply}
	query := login.query()
	query.Del("connector_id")
	for _, connector := range wanted.Connectors {
		if err == nil && login.Status == http.StatusSeeOther && wanted.key == "dex.config" {
			reply, err = get("api/dex/auth/"+url.PathEscape(connector.ID), "?"+query.Encode())
			if reply.Status >= http.StatusInternalServerError || connectorFailure.MatchString(reply.Location+reply.Body) {
				login.FailedConnectors = append(login.FailedConnectors, connector.ID)
			}
		}
	}
	if err != nil {
		o.miss("Whether "+pod.Name+" offers single sign-on", err)
		return
	}
	o.record(func() { o.Logins[pod.Name] = login })
	if dex := o.running(dexProgram).readyPods(); len(dex) > 0 && wanted.key == "dex.config" && login.hasFailed() {
		o.readLog(dex[0], dex[0].Spec.Containers[0].Name)
	}
}

func (l Login) hasFailed() bool {
	return l.Status >= http.StatusInternalServerError || len(l.FailedConnectors) > 0
}

func (l Login) query() url.Values {
	_, query, _ := strings.Cut(l.Location, "?")
	values, _ := url.ParseQuery(query) // The server has written it.
	return values
}
