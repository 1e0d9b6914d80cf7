package plan

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// sharedLines has the objects that each change is made to, so that it can be said once.
type sharedLines map[string][]lineOf

// A lineOf is a change in the words that fit one object.
type lineOf struct{ id, change string }

func (s sharedLines) add(id, change string) { s.addAs(change, lineOf{id, change}) }

func (s sharedLines) addAs(shared string, own lineOf) {
	if lines := s[shared]; len(lines) == 0 || lines[len(lines)-1] != own { // a schema has many differences and one line
		s[shared] = append(lines, own)
	}
}

func idsOf(lines []lineOf) (ids []string) {
	for _, line := range lines {
		ids = append(ids, line.id)
	}
	return ids
}

func (s sharedLines) forObjects() (lines []string) {
	for change, each := range s {
		switch {
		case len(each) > 8:
			lines = append(lines, fmt.Sprintf("%s (on %d objects, such as %s)", change, len(each), each[0].id))
		case len(each) > 3:
			lines = append(lines, fmt.Sprintf("%s (on %s)", change, strings.Join(idsOf(each), ", ")))
		default:
			for _, line := range each {
				lines = append(lines, line.id+" "+line.change)
			}
		}
	}
	return lines
}

// forPods begins with what is the same for all of these workloads.
func (s sharedLines) forPods(workloads []string) []string {
	var common, own []string
	for _, change := range slices.Sorted(maps.Keys(s)) {
		switch each := s[change]; len(each) {
		case 1:
			own = append(own, each[0].id+" "+each[0].change)
		case len(workloads):
			common = append(common, "Each of them: "+change)
		default:
			own = append(own, strings.Join(idsOf(each), ", ")+" "+change)
		}
	}
	slices.Sort(own)
	if len(common) == 0 {
		return own
	}
	return slices.Concat([]string{strings.Join(workloads, ", ")}, common, own)
}
