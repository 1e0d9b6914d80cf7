package cluster

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"
	"k8s.io/streaming/pkg/httpstream"
)

// PodTimeout is how long a pod has to answer.
const PodTimeout = 10 * time.Second

// A Reply is what a pod has answered.
type Reply struct {
	Status         int
	Location, Body string
}

// It sends no credential and follows no redirect. The API server vouches for the pod, whose certificate names no loopback address.
var podClient = http.Client{
	Timeout:       PodTimeout,
	Transport:     &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// AskPod gets a path from a pod's port, through the API server. It forwards the port, since a NetworkPolicy may keep
// the API server's proxy out. Only a pod that was reached and stayed silent gives context.DeadlineExceeded.
func (c *Client) AskPod(ctx context.Context, pod corev1.Pod, scheme string, port int32, path string) (Reply, error) {
	ctx, closeTunnel := context.WithCancel(ctx)
	defer closeTunnel()
	localPort, err := c.forward(ctx, pod, port)
	if err != nil {
		return Reply{}, err
	}
	response, err := podClient.Get(fmt.Sprintf("%s://127.0.0.1:%d%s", scheme, localPort, path))
	if err != nil {
		return Reply{}, err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	return Reply{response.StatusCode, response.Header.Get("Location"), string(body)}, err
}

// forward leads a port of the loopback interface to the pod, until the context ends.
func (c *Client) forward(ctx context.Context, pod corev1.Pod, port int32) (localPort uint16, _ error) {
	dialer, err := c.dialerOf(pod)
	if err != nil {
		return 0, err
	}
	ready, failed := make(chan struct{}), make(chan error, 1)
	tunnel, err := portforward.NewOnAddressesForStreamingWithContext(ctx, dialer, []string{"127.0.0.1"}, []string{fmt.Sprint("0:", port)}, ready, nil, nil)
	if err != nil {
		return 0, err
	}
	go func() { failed <- tunnel.ForwardPorts() }()
	select {
	case <-ready:
	case err := <-failed:
		return 0, fmt.Errorf("cannot forward its port: %v", err)
	case <-time.After(PodTimeout):
		return 0, fmt.Errorf("cannot forward its port within %s", PodTimeout)
	}
	ports, err := tunnel.GetPorts()
	if err != nil {
		return 0, err
	}
	return ports[0].Local, nil
}

// dialerOf speaks what kubectl does: WebSockets, which pass proxies, or else SPDY, which Kubernetes before 1.31 needs.
func (c *Client) dialerOf(pod corev1.Pod) (httpstream.Dialer, error) {
	config, err := c.settings.RESTClientGetter().ToRESTConfig()
	if err != nil {
		return nil, err
	}
	url := c.Typed.CoreV1().RESTClient().Post().Namespace(pod.Namespace).Resource("pods").Name(pod.Name).SubResource("portforward").URL()
	overWebSockets, err := portforward.NewSPDYOverWebsocketDialerForStreaming(url, config)
	if err != nil {
		return nil, err
	}
	transport, upgrader, err := spdy.RoundTripperFor(config)
	if err != nil {
		return nil, err
	}
	overSPDY := spdy.NewDialerForStreaming(upgrader, &http.Client{Transport: transport}, http.MethodPost, url)
	return portforward.NewFallbackDialerForStreaming(overWebSockets, overSPDY, httpstream.IsUpgradeFailure), nil
}
