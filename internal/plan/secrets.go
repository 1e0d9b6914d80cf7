package plan

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Secrets knows the texts that are in Secrets, or on their way into one, and hides them where they turn up elsewhere:
// in an error, a warning or another object. Its zero value is ready for use.
type Secrets struct{ texts []string }

var (
	// Such a text, as "git", "true" or "argocd", would match by chance. It is hidden only where a message quotes it.
	commonplace = regexp.MustCompile(`^(.{0,4}|[a-z]{5,7}|\d{5})$`)
	secretKey   = regexp.MustCompile(`\.configs\.(secret|repositories|credentialTemplates|clusterCredentials)(\.|$)|` +
		`\.notifications\.secret\.items|\.certificateSecret\.|(?i:password|token|clientSecret|(api|private)Key)$`)
	// These say what a credential is for. Their texts are also the names of other things.
	publicKey      = regexp.MustCompile(`\.(apiVersion|kind|name|namespaces?|type|project|url|server)$|\.(labels|annotations)\.`)
	secretManifest = regexp.MustCompile(`kind"?:\s*["']?Secret\b`)
	bracedField    = regexp.MustCompile(`\{\{-?\s*(\.\w[\w.]*)`)
	helmsField     = regexp.MustCompile(`^\.(Values|Release|Chart|Capabilities|Template|Files)\b`)
	quotation      = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'[^'\s]*'|<[^<>]*>|\{\{.*?(?:\}\}|$)`)
)

// AddValues notes the credentials in a values file. Its error, unlike Helm's, never quotes the file.
func (s *Secrets) AddValues(file []byte) error {
	documents, err := parseFile(file)
	for _, document := range documents {
		s.collect("", document.fields, false)
	}
	return err
}

func (s *Secrets) addManifest(m *Manifest) {
	for _, o := range slices.Concat(sorted(m.objects), sorted(m.hooks)) {
		if o.kind == "Secret" {
			s.collect("", o.entries(), true)
		}
	}
}

func (s *Secrets) collect(path string, node any, inSecret bool) {
	switch node := node.(type) {
	case nil, bool:
	case []any:
		for _, item := range node {
			s.collect(path, item, inSecret)
		}
	case map[string]any:
		for key, child := range node {
			s.collect(path+"."+key, child, inSecret || node["kind"] == "Secret" && key != "metadata")
		}
	default:
		text := strings.TrimSpace(fmt.Sprint(node))
		isPublic := publicKey.MatchString(path) && !strings.Contains(text, "@") // a URL may hold a login
		if text != "" && !isPublic && (inSecret || secretKey.MatchString(path) || secretManifest.MatchString(text)) {
			s.texts = append(s.texts, text, base64.StdEncoding.EncodeToString([]byte(text)))
		}
	}
}

// Hide makes a message of Helm or the chart safe to print. They quote whole values, and fragments that they stumble on.
func (s *Secrets) Hide(message string) string {
	message = quotation.ReplaceAllStringFunc(message, func(quoted string) string {
		fragment, err := strconv.Unquote(quoted)
		if err != nil {
			fragment = strings.Trim(quoted, `"'<>{}`)
		}
		fragment = strings.TrimSpace(fragment)
		isPart := func(text string) bool { return strings.Contains(text, fragment) }
		if fragment != "" && (slices.ContainsFunc(s.texts, isPart) || secretManifest.MatchString(fragment) || s.hideWhole(fragment) != fragment) {
			return hidden
		}
		return quoted
	})
	message = s.hideWhole(message)
	for _, text := range s.texts { // braces in a password are taken for a template, and the chart names what is in them
		for _, match := range bracedField.FindAllStringSubmatch(text, -1) {
			if !helmsField.MatchString(match[1]) {
				message = strings.ReplaceAll(message, match[1], hidden)
			}
		}
	}
	return message
}

func (s *Secrets) hideWhole(text string) string {
	found := slices.DeleteFunc(slices.Clone(s.texts), func(secret string) bool {
		return !strings.Contains(text, secret) || commonplace.MatchString(secret)
	})
	slices.SortFunc(found, func(a, b string) int { return cmp.Compare(len(b), len(a)) }) // one may hold another
	for _, secret := range found {
		text = strings.ReplaceAll(text, secret, hidden)
	}
	return text
}

// hideIn returns a copy of a field's value that is safe to print. A checksum goes too: guesses could be tested against it.
func (s *Secrets) hideIn(path string, value any) any {
	switch value := value.(type) {
	case string:
		isCredential := secretKey.MatchString(path) && !publicKey.MatchString(path) // as in an Application's Helm values
		if isCredential || isChecksum(path) || secretManifest.MatchString(value) {
			return hidden
		}
		return s.hideWhole(value)
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = s.hideIn(path, item)
		}
		return items
	case map[string]any:
		fields := map[string]any{}
		for name, field := range value {
			fields[name] = s.hideIn(path+"."+name, field)
		}
		return fields
	}
	return value
}
