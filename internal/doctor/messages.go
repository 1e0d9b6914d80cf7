package doctor

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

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

// An ApplicationSet's {{ .name }} holds only the name of a parameter.
var placeholder = regexp.MustCompile(`\{\{ *[.\w]+ *\}\}`)

// noteAll tells the filter of all that a message may repeat.
func (d *Diagnosis) noteAll() {
	d.filter.NoteName(d.Name + " " + d.Namespace)
	for _, revision := range d.History {
		d.filter.NoteValues(revision.Config)
	}
	for _, object := range d.Objects {
		plan.Note(d.filter, object.Manifest.Object)
	}
	for _, object := range slices.Concat(d.argoCD().Objects, untyped("v1", "Pod", d.Pods), d.objectsOfFailure()) {
		plan.Note(d.filter, object.Object)
	}
	for _, resource := range slices.Concat(d.Applications, d.ApplicationSets) {
		if kind, _ := resource.failure(); kind != "" {
			var spec map[string]any
			_ = json.Unmarshal(resource.Spec, &spec) // Without one, its names are hidden.
			d.filter.Note(map[string]any{"apiVersion": "argoproj.io/v1alpha1", "name": resource.Metadata.Name, "spec": spec})
			d.filter.NoteName(strings.Join(placeholder.FindAllString(string(resource.Spec), -1), " "))
		}
	}
}

var (
	argoCDProgram = regexp.MustCompile(`^argocd-(server|repo-server|application(set)?-controller|notifications|commit-server|dex)$`)
	errorLevel    = regexp.MustCompile(`\blevel"?[=:] ?"?(?i:error|fatal|panic)\b`)
	errorField    = regexp.MustCompile(`(?:^|[ {,])"?(?:msg|error|err)"?[=:] ?("(?:\\.|[^"\\])*"|[^\s"{]+)`)
	plainError    = regexp.MustCompile(`^((Error|panic|fatal error): |failed to initialize server: )`)
	failedTrial   = regexp.MustCompile(`^(FAILED|WAITING) `)
)

// errorsIn gives what may be shown of a container's log: of Argo CD's the message of the last error, of the chart's own
// tasks the last lines, and of any other nothing.
func (d *Diagnosis) errorsIn(pod corev1.Pod, container, log string) []string {
	lines := lastLines(log)
	isArgoCD := func(c corev1.Container) bool {
		return c.Name == container && argoCDProgram.MatchString(path.Base(slices.Concat(c.Command, c.Args, []string{""})[0]))
	}
	switch {
	case d.filter.Reveal:
		return lines[max(0, len(lines)-4):]
	case runsATask(pod, container):
		// The upgrade check has a line for each image, and its advice comes last.
		if trials := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !failedTrial.MatchString(line) }); len(trials) > 0 {
			return trials[:min(len(trials), 3)]
		}
		return lines[max(0, len(lines)-1):]
	case slices.ContainsFunc(pod.Spec.Containers, isArgoCD):
		for _, line := range slices.Backward(lines) {
			if message := errorIn(line); message != "" {
				return []string{message}
			}
		}
	}
	return nil
}

func runsATask(pod corev1.Pod, container string) bool {
	return slices.ContainsFunc(slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers), func(c corev1.Container) bool {
		return c.Name == container && slices.ContainsFunc(c.Env, func(variable corev1.EnvVar) bool { return variable.Name == "TASK_INPUT" })
	})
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
