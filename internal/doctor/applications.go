package doctor

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// An Application has what tells whether one is in error.
type Application struct {
	Metadata struct{ Name string }
	Spec     json.RawMessage // read only if it fails
	Status   struct {
		Conditions     []struct{ Type, Message string }
		OperationState struct{ Phase, Message string }
	}
}

// failure is the first thing that is wrong with it, or empty.
func (a Application) failure() (kind, message string) {
	for _, condition := range a.Status.Conditions {
		if strings.HasSuffix(condition.Type, "Error") {
			return condition.Type, condition.Message
		}
	}
	if phase := a.Status.OperationState.Phase; phase == "Failed" || phase == "Error" {
		return "SyncError", a.Status.OperationState.Message
	}
	return "", ""
}

// What differs between Applications that have the same trouble: commits, numbers and addresses, and quoted names.
var particulars = regexp.MustCompile(`\b[0-9a-f]{7,}\b|\d+|'[^']*'|"[^"\s/]*"`)

var remediesOfApplications = map[string]string{
	"ComparisonError":  "Argo CD cannot read the source or the cluster. Correct the address, the path or the credentials.",
	"InvalidSpecError": "Correct the Application, or let its project allow it.",
	"SyncError":        "Correct the manifests in git, and sync again.",
}

func (d *Diagnosis) checkApplications() {
	if d.Applications == nil {
		return
	}
	type cause struct {
		kind, example string
		names         []string
	}
	uses := map[string]int{}
	for _, app := range d.Applications {
		_, message := app.failure()
		uses[message]++
	}
	causes := map[string]*cause{}
	for _, app := range d.Applications {
		if kind, message := app.failure(); kind != "" {
			key := message
			if uses[message] == 1 { // It may differ from others only by the Application's name.
				key = withoutWord(message, app.Metadata.Name)
			}
			key = kind + particulars.ReplaceAllString(key, "")
			causes[key] = cmp.Or(causes[key], &cause{kind: kind, example: message})
			causes[key].names = append(causes[key].names, app.Metadata.Name)
		}
	}
	byReach := slices.SortedFunc(maps.Values(causes), func(a, b *cause) int {
		return cmp.Or(cmp.Compare(len(b.names), len(a.names)), strings.Compare(a.names[0], b.names[0]))
	})
	const most = 10
	for _, c := range byReach[:min(len(byReach), most)] {
		d.atRisk(finding{id: "application-error", problem: fmt.Sprintf("%s, in %d of the Applications", c.kind, len(c.names)), applications: c.names, messages: []string{c.example},
			remedy: cmp.Or(remediesOfApplications[c.kind], "See more with: argocd app get "+c.names[0])})
	}
	if len(byReach) > most {
		d.atRisk(finding{id: "application-error", problem: fmt.Sprintf("Applications fail for %d more causes", len(byReach)-most), remedy: "See them with: argocd app list"})
	}
	d.Checked = append(d.Checked, fmt.Sprintf("%d Applications.", len(d.Applications)))
}

var words = regexp.MustCompile(`[-.\w]+`)

func withoutWord(text, word string) string {
	return words.ReplaceAllStringFunc(text, func(found string) string {
		if found == word {
			return ""
		}
		return found
	})
}
