package migrate

import (
	"strings"

	"example.com/argo-cd-chart/internal/versions"
)

// keepBehaviour adds what the plan's rules give for the step between the two versions of Argo CD.
func (m *migration) keepBehaviour(rendered *rendering) {
	if m.oldArgoCD() == nil {
		return
	}
	before, after := m.Running.Installation, rendered.Installation
	if before != nil {
		after = before.With(rendered.Objects, m.Running.Objects)
		for _, unread := range before.Unread {
			m.account.leave("The cluster", "the kind %s could not be listed, so the values may lack what its objects need", unread.Kind)
		}
	} else { // The new values mean what the old values did, so only the version differs.
		before = new(*after)
		before.Version = m.oldArgoCD()
		m.account.note("Without a cluster, Applications and projects were not seen. The plan names what the new Argo CD changes for them")
	}
	for _, hit := range versions.Between(before, after) {
		switch {
		case len(hit.Keep) > 0 && m.canKeep(hit):
			m.keepSettings(hit)
		case hit.IsGuess:
			m.account.Notes = append(m.account.Notes, hit.Text())
		default:
			m.account.Left = append(m.account.Left, hit.Text())
		}
	}
}

func (m *migration) canKeep(hit versions.Hit) bool {
	for _, setting := range hit.Keep {
		if key := keyOf(setting.Path...); m.isInAnotherFile(key) || !m.makesObjectOf(key) {
			return false
		}
	}
	return true
}

func (m *migration) keepSettings(hit versions.Hit) {
	var order []string
	values := map[string]any{}
	for _, setting := range hit.Keep {
		key := keyOf(setting.Path...)
		if _, isKnown := values[key]; !isKnown {
			order, values[key] = append(order, key), m.get(key)
		}
		if setting.IsLine {
			setting.Value = strings.TrimLeft(strings.TrimRight(text(values[key]), "\n")+"\n"+text(setting.Value)+"\n", "\n")
		}
		values[key] = setting.Value
	}
	for _, key := range order {
		if text(values[key]) != text(m.get(key)) {
			m.keep(key, values[key], hit.Problem+".")
		}
	}
}
