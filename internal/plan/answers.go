package plan

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"example.com/argo-cd-chart/internal/argocd"
	"example.com/argo-cd-chart/internal/cluster"
	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/report"
)

// Answers are what a cluster says of an upgrade. A nil one knows nothing.
type Answers struct {
	Refused      []report.Finding // of the release as a whole
	byKey        map[string]*answer
	installation *argocd.Installation
}

// A refusal is what the cluster says against one object.
type refusal struct{ id, problem, remedy string }

// An answer is about one object of either manifest.
type answer struct {
	id             string
	earlier, later *object // in the manifests
	live, result   *object // in the cluster, now and after the dry run
	edits          []cluster.Edit
	refusal        *refusal
	isLeftAlone    bool // Helm has nothing to write that matters
	unseen         error
	isSeen         bool
	refusedPods    []string // of a Namespace
	unreadPods     error
}

// Ask looks up the objects of both manifests, and makes a dry run of each that Helm will write to any effect.
func Ask(ctx context.Context, client *cluster.Client, upgrade cluster.Upgrade, before, after *Manifest) *Answers {
	all := maps.Clone(before.objects)
	maps.Copy(all, after.objects)
	objects := ofHelm(all)
	answers := &Answers{byKey: map[string]*answer{}}
	var group errgroup.Group
	group.SetLimit(16)
	group.Go(func() error { answers.installation = argocd.Observe(ctx, client, after.argoCDsNamespace()); return nil })

	sightings := client.Find(ctx, unstructuredOf(objects))
	for i, o := range objects {
		a := &answer{id: o.id, earlier: before.objects[o.key], later: after.objects[o.key], isSeen: sightings[i].Err == nil}
		answers.byKey[o.key] = a
		if sightings[i].Live != nil {
			a.live = newObject(sightings[i].Live.Object, after.namespace)
		}
		switch err := sightings[i].Err; {
		case cluster.IsUnknownKind(err) && a.later != nil:
			a.refusal = &refusal{"kind-unknown", "is of a kind that the cluster does not have", "Install its CRD first."}
		case cluster.IsUnknownKind(err):
		case err != nil:
			a.unseen = err
		case a.later != nil:
			group.Go(func() error { a.try(ctx, client, upgrade); a.askForPods(ctx, client); return nil })
		}
	}
	_ = group.Wait()
	return answers
}

func (a *answer) try(ctx context.Context, client *cluster.Client, upgrade cluster.Upgrade) {
	if a.live != nil {
		a.edits = cluster.Edits(&a.later.Unstructured, &a.live.Unstructured)
		if problem := client.ImportProblem(upgrade, &a.live.Unstructured); a.earlier == nil && problem != "" {
			a.refusal = &refusal{notImportable, problem, importRemedy}
			return
		}
	}
	if a.isLeftAlone = a.live != nil && a.earlier != nil && len(a.edits) == 0 && !upgrade.Replaces && !mayMatter(a.earlier, a.later); a.isLeftAlone {
		return
	}
	result, err := client.DryRun(ctx, upgrade, a.earlier.raw(), a.later.raw(), a.live.raw())
	switch {
	case err == nil:
		a.result = newObject(result.Object, a.later.namespace)
	case lacksRight(err), apierrors.IsNotFound(err), !errors.As(err, new(*apierrors.StatusError)):
		a.unseen = err // no right to try, a namespace that the upgrade has yet to make, or no answer
	default:
		a.refusal = refusalIn(err, a.later)
	}
}

func lacksRight(err error) bool {
	return apierrors.IsForbidden(err) && strings.Contains(err.Error(), "cannot ")
}

// mayMatter leaves out the labels that every object gets from a new version, so that a fleet adds no requests.
func mayMatter(earlier, later *object) bool {
	dataLeaves := earlier.field("data") != nil && later.field("data") == nil
	return dataLeaves || slices.ContainsFunc(diff.Between(asStored(earlier, later)), func(d diff.Difference) bool { return !isVersionLabel(d) })
}

// The API server repeats a refused value, which may be a whole pod.
var refusedValue = regexp.MustCompile(`(?s)^(Invalid|Unsupported) value: (\S*?[\[{].*[\]}]|"(\\.|[^"\\])*"|\S+): `)

var isFixed = regexp.MustCompile(`immutable|may not change|cannot change|updates to statefulset spec`)

func refusalIn(err error, o *object) *refusal {
	r := &refusal{"object-invalid", "is refused: " + cluster.Cause(err), "Correct the values that make it."}
	var status *apierrors.StatusError
	if !errors.As(err, &status) || status.ErrStatus.Details == nil || len(status.ErrStatus.Details.Causes) == 0 {
		return r
	}
	var causes []string
	for _, cause := range status.ErrStatus.Details.Causes {
		reason := refusedValue.ReplaceAllString(cause.Message, "")
		if cause.Type == metav1.CauseTypeFieldManagerConflict {
			reason = "has a " + strings.ReplaceAll(reason, `"`, "")
			r.id, r.remedy = "field-conflict", "Copy that value into yours, or upgrade with --force-conflicts."
		} else if isFixed.MatchString(reason) {
			r.id, r.remedy = "field-fixed", o.remedyForFixedField()
		}
		causes = append(causes, strings.TrimPrefix(cause.Field, ".")+" "+reason)
	}
	r.problem = strings.Join(causes, "; ")
	return r
}

func (a *Answers) of(o *object) answer {
	if a == nil || a.byKey[o.key] == nil {
		return answer{}
	}
	return *a.byKey[o.key]
}

func (a *Answers) live(o *object) *object { return a.of(o).live }

// tried tells whether the cluster has given its own verdict on an object.
func (a *Answers) tried(o *object) bool { return a.of(o).result != nil || a.of(o).refusal != nil }

func (p *Plan) addAnswers() {
	if p.Cluster == nil {
		return
	}
	p.Refused = append(p.Cluster.Refused, p.Refused...)
	for _, a := range p.Cluster.byKey {
		if a.live != nil {
			a.live.noteIn(p.Filter)
		}
	}
	unseen := sharedLines{}
	for _, key := range slices.Sorted(maps.Keys(p.Cluster.byKey)) {
		a := p.Cluster.byKey[key]
		p.addRefusedPods(a)
		if a.unreadPods != nil {
			unseen.add(a.id, "will enforce a stricter Pod Security level, and its pods were not read: "+p.whyUnseen(a.unreadPods))
		}
		switch {
		case a.unseen != nil:
			unseen.add(a.id, "was not tried: "+p.whyUnseen(a.unseen))
		case a.refusal != nil:
			p.refuse(a.refusal.id, a.id, a.id+" "+p.Filter.Message(a.refusal.problem), a.refusal.remedy)
		case a.result != nil:
			p.addResult(a)
		}
	}
	p.Unseen = unseen.forObjects()
	for _, unread := range p.Cluster.installation.Unread {
		p.Unseen = append(p.Unseen, "The "+unread.Kind+"s were not read: "+p.whyUnseen(unread.Why))
	}
	slices.Sort(p.Unseen)
}

// What the API server says of a missing right has only names, and the user's is in no object.
var missingRight = regexp.MustCompile(`^User "[^"]*" cannot \w+ resource [-\w./" ]+$`)

func (p *Plan) whyUnseen(err error) string {
	if cause := cluster.Cause(err); !missingRight.MatchString(cause) {
		return p.Filter.Message(cause)
	}
	return cluster.Cause(err)
}

func (p *Plan) addResult(a *answer) {
	id := a.id
	if a.live == nil && a.earlier != nil {
		p.remark("+ " + id + " (it is missing from the cluster)")
	}
	if lost := storedEntries(a.earlier, a.live, a.result); len(lost) > 0 {
		p.loseEntries(id, "loses what was stored outside the values: "+strings.Join(lost, ", "))
	}
	for _, edit := range a.edits {
		if !slices.Contains(cluster.Edits(&a.later.Unstructured, &a.result.Unstructured), edit) {
			p.remark(fmt.Sprintf("%s %s is overwritten, which %s has set", id, edit.Field, edit.Manager))
		}
	}
}

func (o *object) raw() *unstructured.Unstructured {
	if o == nil {
		return nil
	}
	return &o.Unstructured
}

func unstructuredOf(objects []*object) (all []*unstructured.Unstructured) {
	for _, o := range objects {
		all = append(all, o.raw())
	}
	return all
}
