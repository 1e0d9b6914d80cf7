package doctor

import (
	"regexp"
	"strings"
)

var (
	beforeRefusal = regexp.MustCompile(`(?s)^.*?is forbidden: `)
	refusingQuota = regexp.MustCompile(`^(exceeded|failed) quota: ([-.a-z\d]+)`)
)

// checkRefusals finds the pods that the API server will not make. In a rollout, the old pods run on and hide that.
func (d *Diagnosis) checkRefusals() {
	alike := map[string][]string{}
	check := func(owner, refusal string) {
		if refusal == "" {
			return
		}
		reason := beforeRefusal.ReplaceAllString(refusal, "")
		alike[reason] = append(alike[reason], owner)
		f := finding{id: "pods-refused", objects: []string{owner}, follows: alike[reason], messages: []string{reason},
			problem: "Kubernetes refuses the new pods of " + owner, remedy: "Change the values so that the pods meet that rule, or change the rule."}
		if match := refusingQuota.FindStringSubmatch(reason); match != nil {
			quota := "ResourceQuota/" + match[2]
			d.filter.NoteName(match[2])
			f = finding{id: "quota-refuses", objects: []string{quota, owner}, follows: []string{quota}, messages: f.messages,
				problem: quota + " refuses the new pods of " + owner,
				remedy:  "Ask for less in the values, or raise the quota with: " + d.kubectl("edit", strings.ToLower(quota))}
			if match[1] == "failed" {
				f.remedy = "The quota wants requests or limits of every container. Set `sizing`, or each component's `resources`, and upgrade again."
			}
		}
		d.broken(f)
	}
	for _, w := range d.workloads() {
		check(w.id(), w.refusal)
	}
	for _, job := range d.jobs() {
		if endOf(job) == nil && job.Status.Active == 0 {
			check("Job/"+job.Name, d.lastRefusal(job.ObjectMeta))
		}
	}
}
