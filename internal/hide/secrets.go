package hide

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Secrets knows the texts that are credentials, and hides them where they turn up elsewhere: in an error, a warning,
// a log or another object. Its zero value is ready for use.
type Secrets struct {
	texts map[string]bool
	// settings have credentials somewhere in them, so no message may quote a part of one.
	settings []string
}

var (
	// Such a text, as "git", "true" or "argocd", would match by chance. It is hidden only where a message quotes it.
	commonplace = regexp.MustCompile(`^(.{0,4}|[a-z]{5,7}|\d{5})$`)
	bracedField = regexp.MustCompile(`\{\{-?\s*(\.\w[\w.]*)`)
	helmsField  = regexp.MustCompile(`^\.(Values|Release|Chart|Capabilities|Template|Files)\b`)
	quotation   = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'[^'\s]*'|<[^<>]*>|\{\{.*?(?:\}\}|$)`)
)

// AddValues notes the credentials among Helm's values.
func (s *Secrets) AddValues(values map[string]any) { s.collect("", values, false) }

// AddSecret notes the entries of a Secret, given as plain text.
func (s *Secrets) AddSecret(entries map[string]any) { s.collect("", entries, true) }

func (s *Secrets) collect(path string, node any, inSecret bool) {
	switch node := node.(type) {
	case nil, bool:
	case []any:
		for _, item := range node {
			s.collect(path, item, inSecret)
		}
	case map[string]any:
		name, _ := node["name"].(string)
		for key, child := range node {
			s.collect(path+"."+key, child, inSecret || node["kind"] == "Secret" && key != "metadata" || key == "value" && isCredentialName(name))
		}
	default:
		s.collectText(path, strings.TrimSpace(fmt.Sprint(node)), inSecret)
	}
}

func (s *Secrets) collectText(path, text string, inSecret bool) {
	isPublic := inSecret && slices.Contains(publicEntries, lastStep.FindString(path)) || purpose.MatchString(path)
	isVariable := strings.Contains(strings.ToLower(path), "env.") && !isCredentialName(lastStep.FindString(path))
	var fields map[string]any
	switch {
	case reference.MatchString(text):
	case inSecret && json.Unmarshal([]byte(text), &fields) == nil: // as a cluster's config
		s.collect(path, fields, true)
		s.settings = append(s.settings, text)
	case !isPublic && (inSecret || isCredential(path) && !isVariable && !privateSetting.MatchString(path)):
		s.add(base64.StdEncoding.EncodeToString([]byte(text)))
		for line := range strings.Lines(text) {
			s.add(strings.TrimSpace(line))
		}
	case secretManifest.MatchString(text) || inSettings(text) != text:
		s.settings = append(s.settings, text)
	}
}

func (s *Secrets) add(text string) {
	if s.texts == nil {
		s.texts = map[string]bool{}
	}
	s.texts[text] = true
}

// Message makes a text of Helm, the chart, Kubernetes or Argo CD safe to print. They quote whole values, and fragments
// that they stumble on.
func (s *Secrets) Message(message string) string {
	sources := slices.Concat(slices.Collect(maps.Keys(s.texts)), s.settings)
	message = quotation.ReplaceAllStringFunc(message, func(quoted string) string {
		fragment, err := strconv.Unquote(quoted)
		if err != nil {
			fragment = strings.Trim(quoted, `"'<>{}`)
		}
		fragment = strings.TrimSpace(fragment)
		isPart := func(text string) bool { return strings.Contains(text, fragment) }
		if fragment != "" && (slices.ContainsFunc(sources, isPart) || secretManifest.MatchString(fragment)) {
			return Mark
		}
		return quoted
	})
	message = s.known(message)
	for _, text := range sources { // braces in a password are taken for a template, and the chart names what is in them
		for _, match := range bracedField.FindAllStringSubmatch(text, -1) {
			if !helmsField.MatchString(match[1]) {
				message = strings.ReplaceAll(message, match[1], Mark)
			}
		}
	}
	return inProse(message)
}

// known hides the texts that have been noted.
func (s *Secrets) known(text string) string {
	var found []string
	for secret := range s.texts {
		if strings.Contains(text, secret) && !commonplace.MatchString(secret) {
			found = append(found, secret)
		}
	}
	slices.SortFunc(found, func(a, b string) int { return cmp.Or(cmp.Compare(len(b), len(a)), strings.Compare(a, b)) }) // one may hold another
	for _, secret := range found {
		text = strings.ReplaceAll(text, secret, Mark)
	}
	return text
}
