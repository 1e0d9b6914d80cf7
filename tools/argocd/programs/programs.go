// Package programs has the commands that the chart's components run. Go must import each, so files/traits.yaml cannot
// hold this list.
package programs

import (
	controller "github.com/argoproj/argo-cd/v3/cmd/argocd-application-controller/commands"
	applicationset "github.com/argoproj/argo-cd/v3/cmd/argocd-applicationset-controller/commands"
	commitserver "github.com/argoproj/argo-cd/v3/cmd/argocd-commit-server/commands"
	dexserver "github.com/argoproj/argo-cd/v3/cmd/argocd-dex/commands"
	notifier "github.com/argoproj/argo-cd/v3/cmd/argocd-notification/commands"
	reposerver "github.com/argoproj/argo-cd/v3/cmd/argocd-repo-server/commands"
	server "github.com/argoproj/argo-cd/v3/cmd/argocd-server/commands"
	"github.com/spf13/cobra"
)

// A Command is a program of Argo CD. Its name is that of its folder in Argo CD's cmd/.
type Command struct {
	Name string
	New  func() *cobra.Command
}

// ByComponent holds them by the component's key in the values.
var ByComponent = map[string]Command{
	"applicationSet": {"argocd-applicationset-controller", applicationset.NewCommand},
	"commitServer":   {"argocd-commit-server", commitserver.NewCommand},
	"controller":     {"argocd-application-controller", controller.NewCommand},
	"dex":            {"argocd-dex", dexserver.NewRunDexCommand},
	"notifications":  {"argocd-notification", notifier.NewCommand},
	"repoServer":     {"argocd-repo-server", reposerver.NewCommand},
	"server":         {"argocd-server", server.NewCommand},
}
