// Command cluster runs a real three-node Kubernetes inside PID, mount and network namespaces of its own.
// Nothing in it has a route out. The variable CLUSTER names it, so that several can run side by side.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"example.com/argo-cd-chart/dev/tools"
)

const usage = `usage: [CLUSTER=name] [ADDONS="name ..."] cluster COMMAND
  check          say what this machine lacks to run a cluster
  up             start the cluster, unless it is running
  down           stop it and delete its state
  exec PROGRAM   run a program that can reach the running cluster
  run PROGRAM    the same, but start the cluster if need be, and then stop it again`

func main() {
	log.SetFlags(0)
	err := dispatch(os.Args[1:])
	if exit, isProgramsOwn := err.(*exec.ExitError); isProgramsOwn {
		os.Exit(exit.ExitCode())
	}
	if err != nil {
		log.Fatal(err)
	}
}

func dispatch(args []string) error {
	name := cmp.Or(os.Getenv("CLUSTER"), "default")
	if !regexp.MustCompile(`^[\w-]+$`).MatchString(name) {
		return fmt.Errorf("CLUSTER=%q: use only letters, digits, - and _", name)
	}
	c := cluster{name: name, dir: filepath.Join(tools.CacheDir(), "clusters", name)}
	switch {
	case len(args) == 1 && args[0] == "check":
		return checkPrerequisites()
	case len(args) == 1 && args[0] == "up":
		_, err := c.up()
		return err
	case len(args) == 1 && args[0] == "down":
		return c.down()
	case len(args) > 1 && args[0] == "exec":
		return c.exec(args[1:])
	case len(args) > 1 && args[0] == "run":
		return c.run(args[1:])

	// How this program calls itself, inside the namespaces that it has made.
	case len(args) == 2 && args[0] == serveCommand && os.Getpid() == 1:
		return cluster{dir: args[1]}.serve()
	case len(args) == 3 && args[0] == nodeCommand && os.Getppid() == 1:
		return cluster{dir: args[1]}.serveNode(args[2])
	}
	return errors.New(usage)
}
