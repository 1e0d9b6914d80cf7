package plan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"

	"example.com/argo-cd-chart/internal/diff"
)

func isChecksum(path string) bool { return strings.Contains(path, ".annotations.checksum/") }

// isVersionLabel picks the changes that a new chart version makes to every object.
func isVersionLabel(d diff.Difference) bool {
	return d.Path == "metadata.labels.helm.sh/chart" || d.Path == "metadata.labels.app.kubernetes.io/version"
}

var holdsSchema = regexp.MustCompile(`^spec\.versions(\[\w+\]\.schema|(\[\w+\])?$)`)

// describeIn is describe, but only names a long field that another section explains or that nobody would read.
func (p *Plan) describeIn(m *Manifest, o *object, d diff.Difference) string {
	if field := holdsSchema.FindString(d.Path); field != "" && o.kind == "CustomResourceDefinition" {
		return field + " changes"
	}
	if o.holdsWarnings() && d.Path == "data.warnings" {
		return d.Path + " changes"
	}
	isBound := func(g grant) bool { return g.role == o.kind+"/"+o.GetName() }
	if d.Path == "rules" && slices.ContainsFunc(grantsOf(m.objects), isBound) {
		return "rules change"
	}
	return p.describe(d)
}

// describe gives the short form, without secrets and without the parts of a long value that stay the same.
func (p *Plan) describe(d diff.Difference) string {
	if isReordering(d) {
		return d.Path + ": the order changes"
	}
	shown := diff.Difference{Path: d.Path, Before: p.Secrets.Field(d.Path, d.Before), After: p.Secrets.Field(d.Path, d.After)}
	switch before := d.Before.(type) {
	case string:
		if after, isText := d.After.(string); isText {
			lines := func(text any) []string { return strings.SplitAfter(text.(string), "\n") }
			earlier, later := changedPart(lines(before), lines(after), lines(shown.Before), lines(shown.After), "…\n")
			shown.Before, shown.After = strings.Join(earlier, ""), strings.Join(later, "")
		}
	case []any:
		if after, isList := d.After.([]any); isList {
			shown.Before, shown.After = changedPart(before, after, shown.Before.([]any), shown.After.([]any), "…")
		}
	}
	return shown.String()
}

func isReordering(d diff.Difference) bool {
	before, _ := d.Before.([]any)
	after, _ := d.After.([]any)
	earlier, later := spelled(before), spelled(after)
	slices.Sort(earlier)
	slices.Sort(later)
	return len(earlier) > 0 && slices.Equal(earlier, later)
}

// changedPart gives two lists as they may be shown, with a mark in place of each run of several items that both have.
func changedPart[Item any](before, after, shownBefore, shownAfter []Item, mark Item) (earlier, later []Item) {
	if len(before) != len(shownBefore) || len(after) != len(shownAfter) { // One is hidden as a whole.
		return shownBefore, shownAfter
	}
	for _, run := range difflib.NewMatcher(spelled(before), spelled(after)).GetOpCodes() {
		if run.Tag == 'e' && run.I2-run.I1 > 1 {
			earlier, later = append(earlier, mark), append(later, mark)
		} else {
			earlier, later = append(earlier, shownBefore[run.I1:run.I2]...), append(later, shownAfter[run.J1:run.J2]...)
		}
	}
	return earlier, later
}

func spelled[Item any](items []Item) (texts []string) {
	for _, item := range items {
		texts = append(texts, fmt.Sprintf("%#v", item))
	}
	return texts
}
