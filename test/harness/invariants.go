package harness

import (
	"fmt"
	"path"
	"slices"
)

// A fault is a broken invariant. One with a missing object is forgiven if the test declares that object as Existing.
type fault struct{ text, missing string }

// An inspection checks one object of a render.
type inspection struct {
	object
	release *rendered
	faults  []fault
}

func (i *inspection) failf(format string, args ...any) {
	i.faults = append(i.faults, fault{text: i.id() + ": " + fmt.Sprintf(format, args...)})
}

func (i *inspection) namespace() string { return i.release.namespaceOf(i.object) }

// checkInvariants runs after strict decoding, which is the first invariant.
func checkInvariants(r *rendered) []fault {
	var faults []fault
	seen := map[[3]string]bool{}
	markers := garbleMarkersAbsentFrom(r.request)
	for _, o := range r.objects {
		i := &inspection{object: o, release: r}
		identity := [3]string{o.GroupVersionKind().GroupKind().String(), i.namespace(), o.GetName()}
		if seen[identity] && o.GetName() != "" {
			i.failf("is rendered twice")
		}
		seen[identity] = true
		i.checkMetadata()
		i.checkText(markers)
		if !o.isUsers() {
			i.checkPod()
			i.checkSelectors()
			i.checkReferences()
		}
		faults = append(faults, i.faults...)
	}
	return faults
}

func (r *rendered) violations(existing []string) []string {
	var violations []string
	for _, f := range r.faults {
		declared := slices.ContainsFunc(existing, func(pattern string) bool {
			matches, _ := path.Match(pattern, f.missing) // a malformed pattern forgives nothing
			return matches
		})
		if f.missing == "" || !declared {
			violations = append(violations, f.text)
		}
	}
	return violations
}
