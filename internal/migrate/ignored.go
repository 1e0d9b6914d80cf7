package migrate

import (
	"reflect"
	"regexp"
	"strings"
)

// dropIgnoredSwitches removes the two switches that would delete a component which runs today.
func (m *migration) dropIgnoredSwitches() {
	for _, key := range []string{"applicationSet.enabled", "server.enabled"} {
		wasRead := m.Old.IsOwn || key == "applicationSet.enabled" && m.Old.isBefore("6.9.0")
		switch {
		case wasRead || text(m.get(key)) != "false":
		case m.Old.Version == nil:
			m.account.note("%s is false, which deletes the component here. The community chart may have ignored the key", key)
		default:
			m.drop(key, m.Old.String()+" ignored it, and here it would delete the component")
		}
	}
}

// nameKeysThatComeAlive finds the keys that this chart reads and the old chart's templates never mention. It also finds
// settings that are written as maps, which the old chart garbled.
func (m *migration) nameKeysThatComeAlive() {
	if m.Old.Version == nil || m.Old.Templates == "" {
		return
	}
	var alive []string
	eachKey(m.values(), "", func(key string, value any) {
		_, isMap := value.(map[string]any)
		switch rule := ruleOf(key); {
		case isEmpty(value) || rule.Unused || reflect.DeepEqual(value, defaultOf(key)) || removedKeys()[key].To != "":
		case rule.Kind == "any" && isMap, key == "global.domain" && !m.Old.mayRead(key):
			m.account.leave(key, "it changes Argo CD's settings now, and did not under %s. Delete it unless you mean it", m.Old)
			m.account.Awakened = append(m.account.Awakened, key)
		case rule.Kind != "any" && !m.Old.mayRead(key):
			alive = append(alive, key)
		}
	})
	if alive != nil {
		m.account.Awakened = append(m.account.Awakened, alive...)
		m.account.note("These keys take effect now, and did not under %s. Delete any that you do not mean: %s", m.Old, strings.Join(alive, ", "))
	}
}

// mayRead also counts a key whose section a template takes as a whole, and the keys of the old chart's subchart.
func (c OldChart) mayRead(key string) bool {
	path := pathOf(key)
	if _, hasDefault := lookUp(c.Defaults, key); hasDefault || path[0] == "redis-ha" {
		return true
	}
	uses := regexp.QuoteMeta(key) + `\b`
	for depth := 2; depth < len(path); depth++ {
		uses += "|" + regexp.QuoteMeta(keyOf(path[:depth]...)) + `[^.\w]`
	}
	return regexp.MustCompile(`\.Values\.(` + uses + `)`).MatchString(c.Templates)
}

// dropKeysWithoutEffect follows the chart's warning, which says to remove them.
func (m *migration) dropKeysWithoutEffect() {
	eachKey(m.values(), "", func(key string, value any) {
		if rule := ruleOf(key); rule.Unused && !isEmpty(value) && value != false && !reflect.DeepEqual(value, defaultOf(key)) {
			m.drop(key, "it has no effect in this chart: "+rule.Advice)
		}
	})
}
