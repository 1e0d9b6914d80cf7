package plan

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/pod-security-admission/api"
	"k8s.io/pod-security-admission/policy"

	"example.com/argo-cd-chart/internal/cluster"
	"example.com/argo-cd-chart/internal/report"
)

// raisedLevel gives the Pod Security Standard that a Namespace will enforce, if that is stricter than today's.
func raisedLevel(now, later *object) (_ api.LevelVersion, isRaised bool) {
	if now == nil || later == nil || later.kind != "Namespace" {
		return api.LevelVersion{}, false
	}
	none := api.Policy{Enforce: api.LevelVersion{Level: api.LevelPrivileged, Version: api.LatestVersion()}}
	was, _ := api.PolicyToEvaluate(now.GetLabels(), none)
	will, faults := api.PolicyToEvaluate(later.GetLabels(), none) // The API server refuses a faulty label.
	return will.Enforce, len(faults) == 0 && api.CompareLevels(will.Enforce.Level, was.Enforce.Level) > 0
}

// askForPods holds the running pods of each such Namespace to its new level.
func (a *answer) askForPods(ctx context.Context, client *cluster.Client) {
	level, isRaised := raisedLevel(a.live, a.later)
	if !isRaised {
		return
	}
	if running, err := version.ParseGeneric(client.KubeVersion); err == nil && level.Latest() {
		level.Version = api.MajorMinorVersion(int(running.Major()), int(running.Minor()))
	}
	pods, err := client.Typed.CoreV1().Pods(a.live.GetName()).List(ctx, metav1.ListOptions{})
	if err == nil {
		a.refusedPods, err = refusedPods(level, pods.Items)
	}
	a.unreadPods = err
}

// refusedPods has a line for each reason. Kubernetes' details are left out, since they quote annotations.
func refusedPods(level api.LevelVersion, pods []corev1.Pod) (lines []string, _ error) {
	evaluator, err := policy.NewEvaluator(policy.DefaultChecks(), nil)
	if err != nil {
		return nil, err
	}
	byReason := map[string][]string{}
	for _, pod := range pods {
		result := policy.AggregateCheckResults(evaluator.EvaluatePod(level, &pod.ObjectMeta, &pod.Spec))
		if hasEnded := pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed; !result.Allowed && !hasEnded {
			byReason[result.ForbiddenReason()] = append(byReason[result.ForbiddenReason()], pod.Name)
		}
	}
	for _, reason := range slices.Sorted(maps.Keys(byReason)) {
		lines = append(lines, fmt.Sprintf("will enforce %s, which refuses %s (%s)", level.Level, strings.Join(byReason[reason], ", "), reason))
	}
	return lines, nil
}

func (p *Plan) addRefusedPods(a *answer) {
	for _, line := range a.refusedPods {
		p.RefusedPods = append(p.RefusedPods, report.Finding{ID: "pods-refused", Objects: []string{a.id}, Problem: a.id + " " + line,
			Remedy: "Change those pods first, or keep the level in the namespace's label pod-security.kubernetes.io/enforce."})
	}
}

// warnOfRaisedLevels is for a plan from files, which show no pods.
func (p *Plan) warnOfRaisedLevels(before, after *Manifest) {
	for _, o := range sorted(after.objects) {
		if level, isRaised := raisedLevel(before.objects[o.key], o); isRaised && p.Cluster == nil {
			p.Warnings = append(p.Warnings, fmt.Sprintf("%s will enforce the Pod Security level %s. Plan with the cluster to see which running pods it would refuse.", o.id, level.Level))
		}
	}
}
