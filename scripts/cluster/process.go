package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"example.com/argo-cd-chart/dev/tools"
)

// daemon prepares a program that runs in the state directory and logs to a file there.
func (c cluster) daemon(logName, program string, args ...string) (*exec.Cmd, error) {
	logFile, err := os.Create(c.path("log", logName))
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = c.dir, logFile, logFile
	return cmd, err
}

// daemons are the programs that one process has started, by process id.
type daemons map[int]string

// start takes a command line of words without quoting, and then arguments that may hold anything.
func (d daemons) start(c cluster, logName, line string, args ...string) error {
	words := strings.Fields(line)
	cmd, err := c.daemon(logName, words[0], append(words[1:], args...)...)
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	d[cmd.Process.Pid] = c.path("log", logName)
	return nil
}

// supervise reaps orphans, as a first process must, until one of the daemons ends.
func (d daemons) supervise() error {
	for {
		pid, err := syscall.Wait4(-1, nil, 0, nil)
		if err != nil && err != syscall.EINTR {
			return err
		}
		if logFile, isDaemon := d[pid]; isDaemon {
			return fmt.Errorf("a program has ended; see %s", logFile)
		}
	}
}

// runLines runs each line, of words without quoting, as a command.
func runLines(format string, args ...any) error {
	for line := range strings.Lines(strings.TrimSpace(fmt.Sprintf(format, args...))) {
		words := strings.Fields(line)
		if err := tools.Run(words[0], words[1:]...); err != nil {
			return err
		}
	}
	return nil
}

func poll(limit time.Duration, try func() error) error {
	for deadline := time.Now().Add(limit); ; time.Sleep(time.Second) {
		if err := try(); err == nil || time.Now().After(deadline) {
			return err
		}
	}
}
