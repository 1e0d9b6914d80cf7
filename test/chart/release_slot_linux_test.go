package chart_test

import (
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"example.com/argo-cd-chart/test/harness"
)

// A slotAPI is an API server that has only the shard table.
type slotAPI struct {
	apiServer

	sync.Mutex
	table     string
	refusals  []int // the statuses with which it answers the first writes
	silent    bool
	isChunked bool
	requests  int
	observe   func() // runs during each request
}

// newSlotAPI listens on an address, with a certificate for a name or an address.
func newSlotAPI(t *testing.T, address, certified string, holders ...string) *slotAPI {
	api := &slotAPI{table: shardTable(holders...), observe: func() {}}
	api.apiServer = serveAPI(t, address, certified, api)
	return api
}

func shardTable(holders ...string) string {
	var slots []string
	for shard, holder := range holders {
		slots = append(slots, fmt.Sprintf(`{"ShardNumber":%d,"ControllerName":%q,"HeartbeatTime":"2030-01-01T00:00:00Z"}`, shard, holder))
	}
	return "[" + strings.Join(slots, ",") + "]"
}

func (api *slotAPI) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	api.Lock()
	defer api.Unlock()
	api.requests++
	api.observe()
	var object corev1.ConfigMap
	switch {
	case api.silent:
		<-r.Context().Done()
	case r.Header.Get("Authorization") != "Bearer "+apiToken:
		w.WriteHeader(http.StatusUnauthorized)
	case r.URL.Path != "/api/v1/namespaces/cd/configmaps/argocd-app-controller-shard-cm":
		w.WriteHeader(http.StatusNotFound)
	case r.Method == http.MethodGet:
		object.Annotations = map[string]string{"owner": "Zoë & Søren, 100%"} // More bytes than characters.
		object.Data = map[string]string{"shardControllerMapping": api.table}
		text, _ := json.Marshal(object) // It has only texts.
		if api.isChunked {
			inChunks(w, text)
		} else {
			_, _ = w.Write(text)
		}
	case len(api.refusals) > 0:
		w.WriteHeader(api.refusals[0])
		api.refusals = api.refusals[1:]
	case r.Method != http.MethodPut || json.NewDecoder(r.Body).Decode(&object) != nil:
		w.WriteHeader(http.StatusBadRequest)
	default:
		api.table = object.Data["shardControllerMapping"]
	}
}

// A stopResult is what a controller's preStop hook did.
type stopResult struct {
	err             error
	output, table   string
	requests        int
	controllerEnded syscall.Signal // by the hook's SIGKILL, or by the SIGTERM that Kubernetes sends after it
}

// stop runs the rendered preStop hook against the API, with a sleeping process for a controller.
func (api *slotAPI) stop(t *testing.T, values string, options ...harness.Option) stopResult {
	account := api.account(t)
	controller := exec.CommandContext(t.Context(), "sleep", "60")
	controller.Args[0] = filepath.Join(account, "sleep")
	require.NoError(t, controller.Start())

	command := renderDynamic(t, values, options...).Pod(harness.Controller).Main().Lifecycle.PreStop.Exec.Command
	require.Equal(t, []string{"/usr/local/bin/argocd-application-controller", "/var/run/secrets/kubernetes.io/serviceaccount"}, command[4:6])
	command[4], command[5] = controller.Args[0], account
	hook := exec.Command(command[0], command[1:]...)
	hook.Env = api.environment()
	api.Lock()
	api.observe = func() {
		assert.Contains(t, readProcess(controller.Process.Pid, "status"), "T (stopped)", "the controller could take its slot back")
		assertTokenInNoArguments(t)
	}
	api.Unlock()
	output, err := hook.CombinedOutput()
	assert.NotContains(t, string(output), apiToken)

	_ = controller.Process.Signal(syscall.SIGTERM) // It may be gone.
	require.Error(t, controller.Wait())
	api.Lock()
	defer api.Unlock()
	return stopResult{err, string(output), api.table, api.requests, controller.ProcessState.Sys().(syscall.WaitStatus).Signal()}
}

func readProcess(pid int, file string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file)) // It may have ended.
	return string(text)
}

// assertTokenInNoArguments looks at the processes in the test's own group.
func assertTokenInNoArguments(t *testing.T) {
	processes, err := os.ReadDir("/proc")
	assert.NoError(t, err)
	for _, process := range processes {
		pid, _ := strconv.Atoi(process.Name())
		if group, _ := syscall.Getpgid(pid); group == syscall.Getpgrp() {
			assert.NotContains(t, readProcess(pid, "cmdline"), apiToken)
		}
	}
}

func ownHostname(t *testing.T) string {
	name, err := os.Hostname()
	require.NoError(t, err)
	return name
}

// The tests below are not parallel: the script gives each request two seconds, which a busy machine could use up.

func TestAStoppingControllerFreesItsOwnSlotAlone(t *testing.T) {
	self := ownHostname(t)
	for _, address := range []string{"127.0.0.1", "::1", "localhost"} {
		t.Run(address, func(t *testing.T) {
			result := newSlotAPI(t, address, address, self+"2", self, "a"+self).stop(t, "")
			require.NoError(t, result.err, result.output)
			assert.Equal(t, shardTable(self+"2", "", "a"+self), result.table)
			assert.Equal(t, syscall.SIGKILL, result.controllerEnded)
		})
	}
}

func TestAControllerWithNoSlotWritesNothing(t *testing.T) {
	result := newSlotAPI(t, "127.0.0.1", "127.0.0.1", "another").stop(t, "")
	require.NoError(t, result.err, result.output)
	assert.Equal(t, 1, result.requests)
	assert.Equal(t, syscall.SIGKILL, result.controllerEnded)
}

func TestTheSlotIsReleasedDespiteAClashWithAHeartbeat(t *testing.T) {
	api := newSlotAPI(t, "127.0.0.1", "127.0.0.1", ownHostname(t))
	api.refusals = []int{http.StatusConflict}
	result := api.stop(t, "")
	require.NoError(t, result.err, result.output)
	assert.Equal(t, shardTable(""), result.table)
}

func TestTheSlotIsReleasedThroughAProxyThatAnswersInChunks(t *testing.T) {
	api := newSlotAPI(t, "127.0.0.1", "127.0.0.1", "another", ownHostname(t))
	api.isChunked = true
	result := api.stop(t, "")
	require.NoError(t, result.err, result.output)
	assert.Equal(t, shardTable("another", ""), result.table)
}

func TestTheClustersAuthorityMayBeAnIntermediate(t *testing.T) {
	api := newSlotAPI(t, "127.0.0.1", "127.0.0.1", ownHostname(t))
	// The server's own certificate is, like an intermediate one, not self-signed.
	block, _ := pem.Decode(api.authority)
	api.authority = pem.EncodeToMemory(block)
	result := api.stop(t, "")
	require.NoError(t, result.err, result.output)
	assert.Equal(t, shardTable(""), result.table)
}

func TestTheTokenGoesOnlyToTheRealAPIServer(t *testing.T) {
	for name, server := range map[string]struct{ address, certified string }{
		"another authority":    {"127.0.0.1", "127.0.0.1"},
		"another IPv4 address": {"127.0.0.1", "127.0.0.2"},
		"another IPv6 address": {"::1", "127.0.0.1"},
		"another name":         {"localhost", "other.test"},
	} {
		t.Run(name, func(t *testing.T) {
			api := newSlotAPI(t, server.address, server.certified)
			if server.address == server.certified {
				api.authority = newSlotAPI(t, server.address, server.certified).authority
			}
			result := api.stop(t, "")
			assert.Error(t, result.err)
			assert.Contains(t, result.output, "certificate verify failed")
			assert.Zero(t, result.requests)
		})
	}
}

func TestAControllerStopsAsUsualIfItsSlotCannotBeReleased(t *testing.T) {
	for name, breakAPI := range map[string]func(*slotAPI){
		"no right to write": func(api *slotAPI) { api.refusals = []int{http.StatusForbidden} },
		"no answer":         func(api *slotAPI) { api.silent = true },
	} {
		api := newSlotAPI(t, "127.0.0.1", "127.0.0.1", ownHostname(t))
		breakAPI(api)
		result := api.stop(t, "")
		assert.Error(t, result.err, name)
		assert.Contains(t, result.output, "not released", name)
		assert.Equal(t, shardTable(ownHostname(t)), result.table, name)
		assert.Equal(t, syscall.SIGTERM, result.controllerEnded, name)
	}
}

func TestTheUsersPreStopRunsAndTheSlotIsReleasedEvenIfItFails(t *testing.T) {
	result := newSlotAPI(t, "127.0.0.1", "127.0.0.1", ownHostname(t)).stop(t,
		`controller: {lifecycle: {preStop: {exec: {command: [sh, -c, 'printf %s "$0"; exit 7', "$(as) *written*"]}}}}`)
	assert.EqualError(t, result.err, "exit status 7")
	assert.Contains(t, result.output, "$(as) *written*")
	assert.Equal(t, shardTable(""), result.table)
}

func TestTheSlotIsReleasedByAChartWithWindowsLineEndings(t *testing.T) {
	chart := t.TempDir()
	require.NoError(t, os.CopyFS(chart, os.DirFS(harness.ChartDir())))
	for _, name := range []string{"release-slot.sh", "request.sh"} {
		path := filepath.Join(chart, "charts", "engine", "files", name)
		script, err := os.ReadFile(path)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(path, []byte(strings.ReplaceAll(string(script), "\n", "\r\n")), 0o600))
	}

	result := newSlotAPI(t, "127.0.0.1", "127.0.0.1", ownHostname(t)).stop(t, "", harness.Chart(chart))
	require.NoError(t, result.err, result.output)
	assert.Equal(t, shardTable(""), result.table)
}
