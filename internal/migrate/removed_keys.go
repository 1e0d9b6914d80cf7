package migrate

import (
	"maps"
	"slices"
)

// rewriteRemovedKeys follows the table of the chart's warnings. A key that it does not touch gets its warning at the end.
func (m *migration) rewriteRemovedKeys(wereRead bool) {
	for _, key := range slices.Sorted(maps.Keys(removedKeys())) {
		if isEmpty(m.get(key)) || m.reads(key) != wereRead {
			continue
		}
		entry := removedKeys()[key]
		m.change(key, func() {
			if rewrite := rewrites[key]; rewrite != nil && (entry.Holds == "" || wereRead) {
				rewrite(m, key)
			}
			if entry.To != "" {
				m.moveKey(key, entry.To, entry)
			}
			for _, part := range slices.Sorted(maps.Keys(entry.Parts)) {
				m.moveKey(key+"."+part, entry.Parts[part], entry)
			}
		})
	}
}

// reads tells whether the old chart read a key of the table.
func (m *migration) reads(key string) bool { return m.Old.isBefore(removedKeys()[key].Until) }

func (m *migration) moveKey(from, to string, entry removedKey) {
	switch value := m.get(from); {
	case isEmpty(value) || !ruleOf(to).canHold(value):
	case m.Old.isBefore(entry.Until):
		// The old chart laid its old key over the new key. A part took the new key's place.
		if entry.Parts == nil {
			m.layOver(from, to)
		} else {
			m.move(from, to)
		}
		m.account.move(from, to)
	case text(value) == text(m.effective(to)):
		m.drop(from, to+" says the same")
	case entry.Holds == "" && isEmpty(m.get(to)):
		m.move(from, to)
		m.account.move(from, to+", where it takes effect. Until now it was ignored")
		m.account.Awakened = append(m.account.Awakened, from)
	}
}

func (m *migration) layOver(from, to string) {
	upper, _ := m.get(from).(map[string]any)
	lower, _ := m.get(to).(map[string]any)
	if len(upper) == 0 || len(lower) == 0 {
		m.move(from, to)
		return
	}
	for _, name := range m.names(from) {
		m.layOver(from+"."+keyOf(name), to+"."+keyOf(name))
	}
}

// whyItStays adds to the chart's warning what only the old chart's version can tell.
func (m *migration) whyItStays(key string) string {
	entry := removedKeys()[key]
	switch {
	case entry.Holds == "" || m.reads(key):
		return ""
	case m.Old.Version == nil && !m.Old.IsOwn && entry.Until != "":
		return " It was not moved, since the community chart ignores it from " + entry.Until + " on. If yours is older, pass --from-chart."
	}
	return " It was not moved, since " + m.Old.String() + " ignored it too, and the move would change the " + entry.Holds + "."
}
