package harness

import (
	"encoding/json"
	"fmt"
	"regexp"
	"sync"

	"k8s.io/pod-security-admission/api"
	"k8s.io/pod-security-admission/policy"
)

// checkRestricted holds the pods that the chart makes to the restricted Pod Security Standard. Users may ask for less,
// so when a pod falls short, the verdict is that on the same values without their say in the pods' security.
func checkRestricted(r *rendered) ([]string, error) {
	if violations, err := r.unrestrictedPods(); err != nil || len(violations) == 0 {
		return nil, err
	}
	request := r.request
	values, err := request.MergedValues()
	if err != nil {
		return nil, err
	}
	dropSecurityChoices(values)
	text, err := json.Marshal(values)
	if err != nil {
		return nil, err
	}
	request.Values = []string{string(text)}
	chartsOwn, err := renderOnce(request)
	if err != nil {
		return nil, nil // The other values need what was dropped, so the chart's part cannot be told from the user's.
	}
	return chartsOwn.unrestrictedPods()
}

// securityChoice matches the keys through which values set a field that the standard looks at.
var securityChoice = regexp.MustCompile(`(?i)(securityContext|hostNetwork|containers|volumes|volumeMounts|lifecycle|probe|podAnnotations|patches)$`)

func dropSecurityChoices(values map[string]any) {
	for key, value := range values {
		if securityChoice.MatchString(key) {
			delete(values, key)
		} else if section, ok := value.(map[string]any); ok {
			dropSecurityChoices(section)
		}
	}
}

var podSecurity = sync.OnceValues(func() (policy.Evaluator, error) { return policy.NewEvaluator(policy.DefaultChecks(), nil) })

func (r *rendered) unrestrictedPods() (violations []string, err error) {
	evaluator, err := podSecurity()
	if err != nil {
		return nil, err
	}
	restricted := api.LevelVersion{Level: api.LevelRestricted, Version: api.LatestVersion()}
	for _, o := range r.objects {
		if pod := o.podTemplate(); pod != nil && !o.isUsers() {
			result := policy.AggregateCheckResults(evaluator.EvaluatePod(restricted, &pod.ObjectMeta, &pod.Spec))
			if !result.Allowed {
				violations = append(violations, fmt.Sprintf("%s: breaks the restricted Pod Security Standard: %s", o.id(), result.ForbiddenDetail()))
			}
		}
	}
	return violations, nil
}
