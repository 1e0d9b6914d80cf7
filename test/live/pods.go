package live

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Label selectors for the pods of the chart's components.
const (
	Controller     = "app.kubernetes.io/component=application-controller"
	Server         = "app.kubernetes.io/component=server"
	RepoServer     = "app.kubernetes.io/component=repo-server"
	ApplicationSet = "app.kubernetes.io/component=applicationset-controller"
)

// Pods lists the pods that match a label selector, or all for "", except those that have finished or are being deleted.
func (e *Env) Pods(selector string) []corev1.Pod {
	e.t.Helper()
	list, err := e.Client.CoreV1().Pods(e.Namespace).List(context.Background(), metav1.ListOptions{LabelSelector: selector})
	require.NoError(e.t, err)
	return slices.DeleteFunc(list.Items, func(pod corev1.Pod) bool {
		return pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodSucceeded
	})
}

// ReplacePods deletes pods, given as kubectl takes them, and waits until they are gone. The wait of kubectl itself may
// never end if a StatefulSet makes a pod of the same name.
func (e *Env) ReplacePods(which ...string) {
	e.t.Helper()
	const identities = "--output=jsonpath={..metadata.uid}"
	deleted := strings.Fields(e.Kubectl(slices.Concat([]string{"get", "pods", identities}, which)...))
	e.Kubectl(slices.Concat([]string{"delete", "pods", "--wait=false"}, which)...)
	e.Eventually("the deleted pods are gone", func() error {
		left, err := e.TryKubectl("get", "pods", identities)
		return cmp.Or(err, Expect(!slices.ContainsFunc(deleted, func(uid string) bool { return strings.Contains(left, uid) }), "one is left"))
	})
}

// Pod waits for a Ready pod that matches the selector, and returns its name.
func (e *Env) Pod(selector string) (name string) {
	e.t.Helper()
	e.Eventually("a pod of "+selector+" is Ready", func() error {
		for _, pod := range e.Pods(selector) {
			if Ready(pod) {
				name = pod.Name
				return nil
			}
		}
		return fmt.Errorf("none is")
	})
	return name
}

// WaitReady waits until pods match the selector and all of them are Ready, and returns them.
func (e *Env) WaitReady(selector string) (pods []corev1.Pod) {
	e.t.Helper()
	e.Eventually(fmt.Sprintf("all pods of %q are Ready", selector), func() error {
		if pods = e.Pods(selector); len(pods) == 0 {
			return fmt.Errorf("there are none")
		}
		for _, pod := range pods {
			if !Ready(pod) {
				return fmt.Errorf("%s is not", pod.Name)
			}
		}
		return nil
	})
	return pods
}

// Ready reports the pod's Ready condition.
func Ready(pod corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

// Exec runs a command in the first container of a pod, given by name or as "deployment/NAME", and returns its standard output.
func (e *Env) Exec(pod string, command ...string) string {
	e.t.Helper()
	return e.must(e.TryExec(pod, command...))
}

// TryExec is Exec for when it may fail.
func (e *Env) TryExec(pod string, command ...string) (string, error) {
	return e.TryKubectl(append([]string{"exec", pod, "--"}, command...)...)
}

// Fetch gets a path from a pod's plain HTTP port. It goes through a port-forward, which no NetworkPolicy stops.
func (e *Env) Fetch(pod string, port int, path string) (string, error) {
	tunnel := e.tunnel(pod, port)
	if err := tunnel.ForwardPortE(e.t); err != nil {
		return "", err
	}
	defer tunnel.Close()
	response, err := apiClient.Get("http://" + tunnel.Endpoint() + path)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	return string(body), cmp.Or(err, Expect(response.StatusCode == http.StatusOK, "GET %s: %s", path, response.Status))
}
