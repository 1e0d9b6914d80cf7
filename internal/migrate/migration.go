package migrate

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/argo-cd-chart/internal/yamledit"
)

// A migration is a file on its way. Its methods take keys as the manual writes them, without a parent chart's key.
type migration struct {
	Request
	file     *yamledit.File
	prefix   []string
	original map[string]any
	account  *Account
	failure  error // of an edit in the current change
}

var step = regexp.MustCompile(`"[^"]*"|[^.]+`)

// pathOf reads a key such as configs.params."server.insecure".
func pathOf(key string) (path []string) {
	for _, name := range step.FindAllString(key, -1) {
		path = append(path, strings.Trim(name, `"`))
	}
	return path
}

func keyOf(path ...string) string {
	names := slices.Clone(path)
	for i, name := range names {
		if strings.Contains(name, ".") {
			names[i] = `"` + name + `"`
		}
	}
	return strings.Join(names, ".")
}

func lookUp(values map[string]any, key string) (value any, isFound bool) {
	return yamledit.Get(values, pathOf(key))
}

func (m *migration) inFile(key string) []string { return slices.Concat(m.prefix, pathOf(key)) }

func (m *migration) values() map[string]any {
	values, _ := m.get("").(map[string]any)
	return values
}

func (m *migration) get(key string) any {
	value, _ := yamledit.Get(m.file.Values(), m.inFile(key))
	return value
}

func (m *migration) list(key string) []any {
	items, _ := m.get(key).([]any)
	return items
}

func (m *migration) has(key string) bool {
	_, isFound := yamledit.Get(m.file.Values(), m.inFile(key))
	return isFound
}

// effective falls back on this chart's default.
func (m *migration) effective(key string) any {
	if m.has(key) {
		return m.get(key)
	}
	return defaultOf(key)
}

func (m *migration) isOn(key string) bool { return text(m.effective(key)) == "true" }

func (m *migration) node(key string) *yaml.Node { return m.file.Node(m.inFile(key)) }

// names gives the keys of a map in the order of the file.
func (m *migration) names(key string) (names []string) {
	for pair := range slices.Chunk(yamledit.Pairs(m.node(key)), 2) {
		names = append(names, pair[0].Value)
	}
	return names
}

func (m *migration) set(key string, value any) { m.add(key, value, "") }

func (m *migration) add(key string, value any, why string) {
	m.failure = cmp.Or(m.failure, m.file.Set(m.inFile(key), value, why))
}

func (m *migration) move(from, to string) {
	m.failure = cmp.Or(m.failure, m.file.Move(m.inFile(from), m.inFile(to)))
}

func (m *migration) remove(key string) {
	m.failure = cmp.Or(m.failure, m.file.Delete(m.inFile(key)))
}

// change makes all of some edits, or else none and names the key.
func (m *migration) change(key string, edits func()) {
	file, account := *m.file, *m.account
	if edits(); m.failure != nil {
		*m.file, *m.account = file, account
		m.account.leave(key, "%v. Change it by hand", m.failure)
		m.failure = nil
	}
}

// drop removes a key, and says why.
func (m *migration) drop(key, why string) {
	m.change(key, func() {
		m.remove(key)
		m.account.Removed = append(m.account.Removed, key+": "+why)
	})
}

func text(value any) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(value)
}

// isEmpty tells whether a value holds nothing but keys. The chart has no warning for such a leftover.
func isEmpty(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		for _, child := range value {
			if !isEmpty(child) {
				return false
			}
		}
		return true
	case []any:
		return !slices.ContainsFunc(value, func(item any) bool { return !isEmpty(item) })
	}
	return text(value) == ""
}
