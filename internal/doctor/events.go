package doctor

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// firstSeen and lastSeen read the times of both of Kubernetes' APIs for events.
func firstSeen(event corev1.Event) time.Time {
	if event.FirstTimestamp.IsZero() {
		return event.EventTime.Time
	}
	return event.FirstTimestamp.Time
}

func lastSeen(event corev1.Event) time.Time {
	switch {
	case event.Series != nil:
		return event.Series.LastObservedTime.Time
	case event.LastTimestamp.IsZero():
		return event.EventTime.Time
	}
	return event.LastTimestamp.Time
}

// lastEvent is the newest warning about an object, and not about an earlier object of its name.
func (p *Patient) lastEvent(object metav1.ObjectMeta) (last corev1.Event) {
	for _, event := range p.Events {
		if about := event.InvolvedObject; about.Name == object.Name && about.UID == object.UID && !lastSeen(event).Before(lastSeen(last)) {
			last = event
		}
	}
	return last
}

// lastRefusal says why a StatefulSet or a Job could not make a pod, if that is the last that was heard of it.
func (p *Patient) lastRefusal(owner metav1.ObjectMeta) string {
	if event := p.lastEvent(owner); event.Reason == "FailedCreate" {
		return event.Message
	}
	return ""
}

// A warning that lasts this long is more than the noise of a start. One that is silent this long has ended.
const lastingWarning = 5 * time.Minute

// checkEvents finds what other controllers keep saying of the release's objects, such as an Ingress or an autoscaler.
func (d *Diagnosis) checkEvents() {
	for _, object := range d.Objects {
		if object.Live == nil || len(d.brokenAmong(object.id())) > 0 {
			continue
		}
		event := d.lastEvent(metav1.ObjectMeta{Name: object.Live.GetName(), UID: object.Live.GetUID()})
		lasted := lastSeen(event).Sub(firstSeen(event))
		hasOwnCheck := slices.Contains([]string{"Application", "ApplicationSet", "Deployment", "Job", "StatefulSet"}, object.Live.GetKind())
		if lasted >= lastingWarning && d.now.Sub(lastSeen(event)) < lastingWarning && !hasOwnCheck {
			d.atRisk(finding{id: "warning-lasts", objects: []string{object.id()}, messages: []string{event.Reason + ": " + event.Message},
				problem: fmt.Sprintf("%s has had the same warning for %s", object.id(), span(lasted)),
				remedy:  "Correct what the warning names. See more with: " + d.kubectl("describe", strings.ToLower(object.id()))})
		}
	}
}

// span gives a length of time in the largest unit that fits.
func span(length time.Duration) string {
	switch {
	case length >= 48*time.Hour:
		return count(int(length.Hours()/24), "day")
	case length >= 2*time.Hour:
		return count(int(length.Hours()), "hour")
	}
	return count(max(0, int(length.Minutes())), "minute")
}
