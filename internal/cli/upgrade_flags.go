package cli

import (
	"errors"

	"github.com/spf13/pflag"

	"example.com/argo-cd-chart/internal/cluster"
)

// upgradeFlags are those of `helm upgrade`, beside the ones that say what to render. A plan takes the same command line.
type upgradeFlags struct {
	install, reset, reuse, resetThenReuse bool
	takeOwnership, forceConflicts         bool
	replaces, noHooks, recreatesPods      bool
	serverSide                            string
	postRenderer                          postRenderer
}

// These change how Helm waits, prints, keeps records or goes on after a failure, and not what an upgrade writes.
var (
	ignoredSwitches = []string{"atomic", "cleanup-on-fail", "create-namespace", "dependency-update", "disable-openapi-validation", "dry-run",
		"enable-dns", "hide-notes", "hide-secret", "render-subchart-notes", "rollback-on-failure", "skip-crds", "wait", "wait-for-jobs"}
	ignoredSettings = map[string]string{"description": "", "history-max": "", "labels": "l", "timeout": ""}
)

func (u *upgradeFlags) add(flags *pflag.FlagSet) {
	flags.BoolVarP(&u.install, "install", "i", false, "plan an install if there is no such release")
	flags.BoolVar(&u.reset, "reset-values", false, "as in Helm")
	flags.BoolVar(&u.reuse, "reuse-values", false, "as in Helm")
	flags.BoolVar(&u.resetThenReuse, "reset-then-reuse-values", false, "as in Helm")
	flags.BoolVar(&u.takeOwnership, "take-ownership", false, "as in Helm")
	flags.BoolVar(&u.noHooks, "no-hooks", false, "as in Helm")
	flags.BoolVar(&u.replaces, "force", false, "as in Helm 3")
	flags.BoolVar(&u.recreatesPods, "recreate-pods", false, "as in Helm 3")
	flags.BoolVar(&u.replaces, "force-replace", false, "as in Helm 4")
	flags.BoolVar(&u.forceConflicts, "force-conflicts", false, "as in Helm 4")
	flags.StringVar(&u.serverSide, "server-side", "auto", "true, false or auto, as in Helm 4")
	flags.StringVar(&u.postRenderer.name, "post-renderer", "", "`program` under Helm 3, or plugin under Helm 4, as in Helm")
	flags.StringArrayVar(&u.postRenderer.args, "post-renderer-args", nil, "`argument` for it")

	for _, name := range ignoredSwitches {
		flags.String(name, "", "")
		flags.Lookup(name).NoOptDefVal, flags.Lookup(name).Hidden = "true", true
	}
	for name, letter := range ignoredSettings {
		flags.StringP(name, letter, "", "")
		flags.Lookup(name).Hidden = true
	}
}

// writing says how Helm will write a release. Helm 4 goes on as it did last time, unless it is told otherwise.
func (u *upgradeFlags) writing(release string, isHelm4, wasServerSide bool) (cluster.Upgrade, error) {
	isServerSide, isChoice := map[string]bool{"true": true, "false": false, "auto": wasServerSide}[u.serverSide]
	if !isChoice {
		return cluster.Upgrade{}, errors.New("--server-side takes true, false or auto")
	}
	return cluster.Upgrade{Release: release, ServerSide: isHelm4 && isServerSide, Replaces: u.replaces,
		ForceConflicts: u.forceConflicts, TakeOwnership: u.takeOwnership}, nil
}
