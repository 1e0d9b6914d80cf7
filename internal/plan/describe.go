package plan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"

	"example.com/argo-cd-chart/internal/diff"
	"example.com/argo-cd-chart/internal/hide"
)

func isChecksum(path string) bool { return strings.Contains(path, ".annotations.checksum/") }

// isVersionLabel picks the changes that a new chart version makes to every object.
func isVersionLabel(d diff.Difference) bool {
	return d.Path == "metadata.labels.helm.sh/chart" || d.Path == "metadata.labels.app.kubernetes.io/version"
}

var holdsSchema = regexp.MustCompile(`^spec\.versions(\[\w+\]\.schema|(\[\w+\])?$)`)

// describeIn is describe, but only names a long field that another section explains or that nobody would read.
func describeIn(m *Manifest, o *object, d diff.Difference) string {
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
	return describe(d)
}

// describe gives the short form, without the parts of a long value that stay the same.
func describe(d diff.Difference) string {
	if isReordering(d) {
		return d.Path + ": the order changes"
	}
	if before, isList := d.Before.([]any); isList {
		if after, isList := d.After.([]any); isList {
			d.Before, d.After = changedPart(before, after, before, after, "…")
		}
	} else if before, shownBefore := linesOfText(d.Before); before != nil {
		if after, shownAfter := linesOfText(d.After); after != nil {
			earlier, later := changedPart(before, after, shownBefore, shownAfter, "…\n")
			d.Before, d.After = strings.Join(earlier, ""), strings.Join(later, "")
		}
	}
	return d.String()
}

// linesOfText gives nothing for a value that is no text.
func linesOfText(value any) (whole, shown []string) {
	switch text := value.(type) {
	case string:
		return strings.SplitAfter(text, "\n"), strings.SplitAfter(text, "\n")
	case hide.Text:
		return strings.SplitAfter(text.Whole, "\n"), strings.SplitAfter(text.Shown, "\n")
	}
	return nil, nil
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
