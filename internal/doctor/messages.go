package doctor

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"example.com/argo-cd-chart/internal/hide"
	"example.com/argo-cd-chart/internal/plan"
)

// After these words, Kubernetes and Argo CD repeat what a probe, a hook or a plugin has printed.
var (
	beforeOutput = regexp.MustCompile(`(?s)(probe (?:failed|errored|warning)[^:]*:|lifecycle hook|plugin sidecar failed.*?(?:exit status \d+|desc =):?) .*`)
	networkProbe = regexp.MustCompile(`probe failed: (Get "|HTTP probe failed|dial tcp )`)
)

// quote makes a message of Helm, Kubernetes or Argo CD safe to print.
func (d *Diagnosis) quote(message string) string {
	if !d.hasNoted {
		d.hasNoted = true
		d.noteAll()
	}
	if !d.filter.Reveal && !networkProbe.MatchString(message) {
		message = beforeOutput.ReplaceAllString(message, "$1 "+hide.Mark)
	}
	return d.filter.Message(message)
}

// noteAll tells the filter of all that a message may repeat.
func (d *Diagnosis) noteAll() {
	d.filter.NoteName(d.Name + " " + d.Namespace)
	for _, revision := range d.History {
		d.filter.NoteValues(revision.Config)
	}
	for _, object := range d.Objects {
		plan.Note(d.filter, object.Manifest.Object)
	}
	noteEach(d.filter, "Secret", d.Secrets)
	noteEach(d.filter, "ConfigMap", d.ConfigMaps)
	noteEach(d.filter, "Pod", d.Pods)
	noteEach(d.filter, "Deployment", d.Deployments)
	noteEach(d.filter, "StatefulSet", d.StatefulSets)
	for _, app := range d.Applications {
		if kind, _ := app.failure(); kind != "" {
			var spec map[string]any
			_ = json.Unmarshal(app.Spec, &spec) // Without one, its names are hidden.
			d.filter.Note(map[string]any{"apiVersion": "argoproj.io/v1alpha1", "name": app.Metadata.Name, "spec": spec})
		}
	}
}

func noteEach[Item any](filter *hide.Filter, kind string, items []Item) {
	for i := range items {
		fields, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(&items[i]) // Kubernetes' own types always convert.
		fields["apiVersion"], fields["kind"] = "v1", kind
		plan.Note(filter, fields)
	}
}

var (
	argoCDProgram = regexp.MustCompile(`^argocd-(server|repo-server|application(set)?-controller|notifications|commit-server|dex)$`)
	errorLevel    = regexp.MustCompile(`\blevel"?[=:] ?"?(?i:error|fatal|panic)\b`)
	errorField    = regexp.MustCompile(`(?:^|[ {,])"?(?:msg|error|err)"?[=:] ?("(?:\\.|[^"\\])*"|[^\s"{]+)`)
	plainError    = regexp.MustCompile(`^(Error|panic|fatal error): `)
)

// errorsIn gives what may be shown of the log of a pod's ill container: of Argo CD's the message of the last error, of
// the chart's own tasks the last line, and of any other nothing.
func (d *Diagnosis) errorsIn(pod corev1.Pod, log string) []string {
	ill, lines := illContainer(pod), lastLines(log)
	if ill == nil || len(lines) == 0 {
		return nil
	}
	isArgoCD := func(c corev1.Container) bool {
		return c.Name == ill.Name && argoCDProgram.MatchString(path.Base(slices.Concat(c.Command, c.Args, []string{""})[0]))
	}
	isTask := func(c corev1.Container) bool { return c.Name == ill.Name && c.Name == "setup" }
	switch {
	case d.filter.Reveal:
		return lines[max(0, len(lines)-4):]
	case slices.ContainsFunc(pod.Spec.InitContainers, isTask):
		return lines[len(lines)-1:]
	case slices.ContainsFunc(pod.Spec.Containers, isArgoCD):
		for _, line := range slices.Backward(lines) {
			if message := errorIn(line); message != "" {
				return []string{message}
			}
		}
	}
	return nil
}

// errorIn reads a line of text or JSON, and leaves out its other fields.
func errorIn(line string) string {
	if plainError.MatchString(line) {
		return line
	}
	if !errorLevel.MatchString(line) {
		return ""
	}
	var parts []string
	for _, match := range errorField.FindAllStringSubmatch(line, -1) {
		text, err := strconv.Unquote(match[1])
		if err != nil {
			text = match[1]
		}
		if strings.Contains(match[0][:len(match[0])-len(match[1])], "msg") {
			parts = slices.Insert(parts, 0, text)
		} else {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, ": ")
}

// lastLines leaves out the help that a program prints after a wrong flag, which would push the cause out of sight.
func lastLines(log string) (lines []string) {
	for line := range strings.Lines(log) {
		if strings.TrimSpace(line) != "" && !strings.HasPrefix(line, " ") && !strings.HasSuffix(line, ":\n") {
			lines = append(lines, line)
		}
	}
	return lines
}
