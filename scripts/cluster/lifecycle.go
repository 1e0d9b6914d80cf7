package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"example.com/argo-cd-chart/dev/tools"
	"example.com/argo-cd-chart/scripts/cluster/images"
)

type cluster struct {
	name string
	dir  string // its state and logs
}

func (c cluster) path(parts ...string) string {
	return filepath.Join(c.dir, filepath.Join(parts...))
}

// pid finds the cluster's first process. Its command line is checked, since a stale id may belong to a stranger by now.
func (c cluster) pid() (pid int, running bool) {
	text, _ := os.ReadFile(c.path("pid"))
	pid, _ = strconv.Atoi(string(text))
	commandLine, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
	return pid, strings.HasSuffix(string(commandLine), "\x00"+serveCommand+"\x00"+c.dir+"\x00")
}

func (c cluster) up() (started bool, err error) {
	if err := checkPrerequisites(); err != nil {
		return false, err
	}
	addOns, err := wantedAddOns()
	if err != nil {
		return false, err
	}
	unlock, err := tools.Lock(c.dir + ".lock")
	if err != nil {
		return false, err
	}
	defer unlock()
	if _, running := c.pid(); running {
		return false, errors.Join(c.requireAddOns(addOns), c.waitUntilReady())
	}
	programs := []string{"kubectl", "etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "coredns", "kubelet", "kube-proxy"}
	if slices.Contains(addOns, enforcer) {
		programs = append(programs, "kube-router")
	}
	if err := tools.Link(programs...); err != nil {
		return false, err
	}
	imageStore, err := images.Store(addOns)
	if err != nil {
		return false, err
	}
	log.Printf("Starting cluster %q; its logs are in %s", c.name, c.path("log"))
	began := time.Now()
	if err := c.writeState(imageStore, addOns); err != nil {
		return false, err
	}
	if err := c.launch(); err != nil {
		return false, err
	}
	if err := c.waitUntilReady(); err != nil {
		_ = c.stop() // The logs stay.
		return false, err
	}
	log.Printf("%d nodes are Ready after %.0f s", len(nodes), time.Since(began).Seconds())
	return true, nil
}

func (c cluster) launch() error {
	cmd, err := c.daemon("cluster", "/proc/self/exe", serveCommand, c.dir)
	if err != nil {
		return err
	}
	// A bare environment keeps the user's proxies and kubeconfig out. GOGC leaves more of the cores to the pods.
	cmd.Env = []string{"PATH=" + searchPath(), "HOME=" + c.dir, "KUBECONFIG=" + c.path("kubeconfig"), "GOGC=200"}
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Setsid:       true,
		Cloneflags:   syscall.CLONE_NEWPID | syscall.CLONE_NEWNET | syscall.CLONE_NEWUTS,
		Unshareflags: syscall.CLONE_NEWNS, // Unlike the clone flag, this also makes every mount private.
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("making the cluster's namespaces: %w", err)
	}
	if err := os.WriteFile(c.path("pid"), []byte(strconv.Itoa(cmd.Process.Pid)), 0o644); err != nil {
		return err
	}
	// Start returns a moment before the command line shows.
	return poll(10*time.Second, func() error {
		_, err := c.command(nil)
		return err
	})
}

func (c cluster) waitUntilReady() error {
	ready := []string{"kubectl", "wait", "--for=condition=Ready", "--timeout=10s"}
	for _, node := range nodes {
		ready = append(ready, "node/"+node.name)
	}
	var stopped bool
	err := poll(5*time.Minute, func() error {
		cmd, err := c.command(ready)
		if stopped = err != nil; stopped {
			return nil
		}
		_, err = tools.Output(cmd)
		return err
	})
	if stopped {
		words, _ := os.ReadFile(c.path("log", "cluster"))
		return fmt.Errorf("the cluster stopped while starting: %s", words)
	}
	if err != nil {
		return fmt.Errorf("the nodes are not Ready; see %s: %w", c.path("log"), err)
	}
	return nil
}

// stop kills the first process of the PID namespace, and with it all the others.
func (c cluster) stop() error {
	pid, running := c.pid()
	if !running {
		return nil
	}
	if err := syscall.Kill(pid, syscall.SIGKILL); err != nil {
		return err
	}
	log.Printf("Stopped cluster %q", c.name)
	return nil
}

func (c cluster) down() error {
	if err := c.stop(); err != nil {
		return err
	}
	// Both fail until the last process has died.
	if err := poll(time.Minute, c.removeCgroups); err != nil {
		return err
	}
	return poll(time.Minute, func() error { return os.RemoveAll(c.dir) })
}
