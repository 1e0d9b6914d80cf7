package doctor

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/argo-cd-chart/internal/argocd"
)

// A Resource is an Application or an ApplicationSet, with what tells whether it is in error.
type Resource struct {
	Metadata struct {
		Name, Namespace   string
		CreationTimestamp time.Time
		Annotations       struct {
			SkipReconcile string `json:"argocd.argoproj.io/skip-reconcile"`
		}
	}
	Spec   json.RawMessage
	Status struct {
		ControllerNamespace string
		Conditions          []struct{ Type, Status, Message string }
		OperationState      struct {
			Phase, Message string
			FinishedAt     time.Time
		}
	}
}

const syncError = "SyncError"

// failure is the first thing that is wrong with it, or empty.
func (r Resource) failure() (kind, message string) {
	for _, condition := range r.Status.Conditions {
		if strings.HasSuffix(condition.Type, "Error") || condition.Type == "ErrorOccurred" && condition.Status == "True" {
			return condition.Type, condition.Message
		}
	}
	if phase := r.Status.OperationState.Phase; phase == "Failed" || phase == "Error" {
		return syncError, r.Status.OperationState.Message
	}
	return "", ""
}

// title is its name as Argo CD's CLI takes it: after its namespace, if that is not the release's.
func (d *Diagnosis) title(r Resource) string {
	if r.Metadata.Namespace == d.Namespace {
		return r.Metadata.Name
	}
	return r.Metadata.Namespace + "/" + r.Metadata.Name
}

// An ownApplication is one that this release manages.
type ownApplication struct {
	Resource
	title, project string
	destination    argocd.Destination
	server         string // of its cluster, if Argo CD knows that
	kind, message  string // of its failure
	isExplained    bool   // a finding has named the cause
}

func (app *ownApplication) names(c argocd.Cluster) bool {
	return c.Name != "" && app.destination.Name == c.Name || c.Server != "" && strings.TrimRight(app.destination.Server, "/") == c.Server
}

// ownApplications leaves out another Argo CD's, even in a namespace that both watch.
func (d *Diagnosis) ownApplications() (own []*ownApplication) {
	servers := map[argocd.Destination]string{}
	for _, r := range d.Applications {
		isOthers := r.Metadata.Namespace != d.Namespace && cmp.Or(r.Status.ControllerNamespace, d.Namespace) != d.Namespace
		if isOthers || !d.argoCD().Watches(r.Metadata.Namespace) {
			continue
		}
		var spec argocd.ApplicationSpec
		_ = json.Unmarshal(r.Spec, &spec) // The API server has checked it.
		spec.Destination.Namespace = ""
		if _, isKnown := servers[spec.Destination]; !isKnown {
			servers[spec.Destination] = cmp.Or(d.argoCD().ClusterOf(spec.Destination), &argocd.Cluster{}).Server
		}
		app := &ownApplication{Resource: r, title: d.title(r), project: cmp.Or(spec.Project, "default"), destination: spec.Destination, server: servers[spec.Destination]}
		app.kind, app.message = r.failure()
		own = append(own, app)
	}
	slices.SortFunc(own, func(a, b *ownApplication) int { return strings.Compare(a.title, b.title) })
	return own
}

func titlesOf(apps []*ownApplication) (titles []string) {
	for _, app := range apps {
		titles = append(titles, app.title)
	}
	return titles
}

// explain gives Applications to the finding of their cause, so that their errors make no finding of their own.
func explain(apps []*ownApplication) []string {
	for _, app := range apps {
		app.isExplained = true
	}
	return titlesOf(apps)
}

// What a caller of the repo-server says. One whose certificate is refused often loses the connection before it hears why.
var (
	noRepoServer       = regexp.MustCompile(`code = Unavailable`)
	refusedCertificate = regexp.MustCompile(`code = Unavailable.*(tls: |broken pipe|connection reset)`)
)

// causesOf names the objects that, if they are broken, explain a message.
func (d *Diagnosis) causesOf(message string) []string {
	if noRepoServer.MatchString(message) {
		return []string{d.running(argocd.RepoServer).id(), "Secret/" + generatedClientCertificate}
	}
	return nil
}

func (d *Diagnosis) checkApplications() {
	if d.Applications == nil {
		return
	}
	var failures []failure
	for _, app := range d.applications {
		if app.kind != "" && !app.isExplained {
			failures = append(failures, failure{app.title, app.Metadata.Name, app.kind, app.message})
		}
	}
	for _, g := range groupByCause(failures) {
		d.atRisk(finding{id: "application-error", objects: g.objects("Application"), applications: g.titles, messages: []string{g.message},
			problem: fmt.Sprintf("%s, in %d of the Applications", g.kind, len(g.titles)), remedy: remedyOfApplications(g), follows: d.causesOf(g.message)})
	}
	d.checked("%s.", count(len(d.applications), "Application"))
}

func remedyOfApplications(g group) string {
	switch isOutside := noRepoServer.MatchString(g.message) || wasRefused(g.message) || cannotLoadCluster.MatchString(g.message); {
	case isOutside && g.kind == syncError:
		return "The repo-server or the cluster failed at the time. Sync each again, as with: argocd app sync " + g.titles[0]
	case isOutside:
		return "The repo-server or the cluster failed when Argo CD last looked. Refresh each, as with: argocd app get --refresh " + g.titles[0]
	case g.kind == "ComparisonError":
		return "Argo CD cannot read the source. Correct the address, the path or the credentials."
	case g.kind == "InvalidSpecError":
		return "Correct the Application, or let its project allow it."
	case g.kind == syncError:
		return "Correct the manifests in git, and sync again."
	}
	return "See more with: argocd app get " + g.titles[0]
}
