package doctor

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// A failure is the error of one Application or ApplicationSet.
type failure struct{ title, name, kind, message string }

// A group has the failures of one cause, and the first one's message.
type group struct {
	kind, message string
	titles        []string
}

func (g group) objects(kind string) (ids []string) {
	for _, title := range g.titles {
		ids = append(ids, kind+"/"+title)
	}
	return ids
}

// What differs between those that have the same trouble: commits, numbers and addresses, and quoted names.
var particulars = regexp.MustCompile(`\b[0-9a-f]{7,}\b|\d+|'[^']*'|"[^"\s/]*"`)

// groupByCause gives the largest groups first, and all that is left after ten as one.
func groupByCause(failures []failure) []group {
	uses := map[string]int{}
	for _, f := range failures {
		uses[f.message]++
	}
	byCause := map[string]group{}
	for _, f := range failures {
		cause := f.message
		if uses[f.message] == 1 { // It may differ from others only by the name.
			cause = withoutWord(f.message, f.name)
		}
		cause = f.kind + particulars.ReplaceAllString(cause, "")
		g := byCause[cause]
		byCause[cause] = group{f.kind, cmp.Or(g.message, f.message), append(g.titles, f.title)}
	}
	groups := slices.SortedFunc(maps.Values(byCause), func(a, b group) int {
		return cmp.Or(cmp.Compare(len(b.titles), len(a.titles)), strings.Compare(a.titles[0], b.titles[0]))
	})
	const most = 10
	if len(groups) <= most+1 {
		return groups
	}
	rest := group{kind: count(len(groups)-most, "more error")}
	for _, g := range groups[most:] {
		rest.titles = append(rest.titles, g.titles...)
	}
	return append(groups[:most], rest)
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
