package main

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"

	"example.com/argo-cd-chart/dev/tools"
)

// command prepares a program to run in the cluster's network, with the pinned tools on its PATH.
func (c cluster) command(args []string) (*exec.Cmd, error) {
	pid, running := c.pid()
	if !running {
		return nil, fmt.Errorf("cluster %[1]q is not running: make cluster-up CLUSTER=%[1]s", c.name)
	}
	cmd := exec.Command("nsenter", append([]string{fmt.Sprintf("--net=/proc/%d/ns/net", pid), "--"}, args...)...)
	cmd.Env = append(os.Environ(), "PATH="+searchPath(), "NO_PROXY=*", "no_proxy=*", "KUBECACHEDIR="+c.path("kube-cache"),
		"KUBECONFIG="+c.path("kubeconfig"), "E2E_KUBECONFIG="+c.path("kubeconfig"), "E2E_LOCAL_CLUSTER="+c.name,
		"E2E_ADDONS="+strings.Join(c.addOns(), " "))
	return cmd, nil
}

func (c cluster) exec(args []string) error {
	cmd, err := c.command(args)
	if err != nil {
		return err
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	// Signals end the program and not us, so that run still stops its cluster.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGHUP)
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() {
		for received := range signals {
			_ = cmd.Process.Signal(received)
		}
	}()
	return cmd.Wait()
}

func (c cluster) run(args []string) error {
	started, err := c.up()
	if err != nil {
		return err
	}
	result := c.exec(args)
	if started {
		if err := c.down(); err != nil {
			return err
		}
	}
	return result
}

func searchPath() string {
	return tools.BinDir() + string(os.PathListSeparator) + os.Getenv("PATH")
}
