// Package hide keeps credentials out of what the tools print. It shows a value only where its type cannot hold one.
package hide

import (
	"encoding/json"
	"regexp"
	"strings"

	"sigs.k8s.io/yaml"
)

// Mark stands where something is hidden.
const Mark = "(hidden)"

// A Filter decides what is shown of objects and of messages. Its zero value is ready for use.
type Filter struct {
	Reveal bool // shows everything but Secrets
	notes
}

// A Text is a value that is hidden, or has hidden parts. It compares as Whole, and prints as Shown.
type Text struct {
	Whole, Shown string
	Fields       any // what is shown of each field, if the text is a setting in YAML
	isSecret     bool
}

func (t Text) String() string { return t.Shown }

// MarshalText gives what is shown.
func (t Text) MarshalText() ([]byte, error) { return []byte(t.Shown), nil }

// Object returns a copy in which a Text stands for each value that may not be printed. A Secret's data is plain text.
func (f *Filter) Object(object map[string]any) map[string]any {
	return f.fields(rootOf(object), object)
}

func (f *Filter) value(path string, node any) any {
	switch node := node.(type) {
	case nil:
		return nil
	case map[string]any:
		if strings.HasSuffix(path, " versions[] schema") { // A CRD's is large, and nobody reads its changes.
			return Text{Whole: spell(node), Shown: Mark}
		}
		return f.fields(path, node)
	case []any:
		return f.items(path, node)
	}
	text, t := spell(node), typeOf(path)
	shown := show(path, text)
	_, isText := node.(string)
	isSecret := t.isSecret || secretManifest.MatchString(text)
	if !isSecret && (f.Reveal || !isText && t.hasNumbers) || shown == text {
		return node
	}
	hidden := Text{Whole: text, Shown: shown, isSecret: isSecret}
	var document any
	if yamlSetting.MatchString(path) && yaml.Unmarshal([]byte(text), &document) == nil && document != text {
		hidden.Fields = f.value(path, document)
	}
	return hidden
}

// show takes the type of a flag's value from the flag.
func show(path, text string) string {
	if parts := flag.FindStringSubmatch(text); parts != nil && isReadable(parts[1]) && !typeOf(path).isSecret {
		return parts[1] + parts[2] + show("known args "+parts[1], parts[3])
	}
	return typeOf(path).show(text)
}

var (
	secretManifest = regexp.MustCompile(`kind"?:\s*["']?Secret\b`)
	keyShape       = regexp.MustCompile(`^[-\w./*]+$`)
	keysAreNames   = regexp.MustCompile(`^(values|known|secret$|connection$|argocd-\S+$)| (labels|annotations)$`)
)

func (f *Filter) fields(path string, node map[string]any) map[string]any {
	if strings.HasPrefix(path, "values ") && node["apiVersion"] != nil && node["kind"] != nil && !typeOf(path).isSecret {
		path = rootOf(node)
	}
	shown, strays := map[string]any{}, map[string]any{}
	for key, child := range node {
		// A lost space, or a comma in a password, makes a key of a value.
		isName := keyShape.MatchString(key) && (child != nil && keysAreNames.MatchString(path) || isReadable(key))
		if at := pathOf(path, node, key); isName || f.Reveal && !typeOf(path).isSecret && node["kind"] != "Secret" {
			shown[key] = f.value(at, child)
		} else {
			strays[key] = child
		}
	}
	if len(strays) > 0 {
		shown[Mark] = Text{Whole: spell(strays), Shown: Mark, isSecret: typeOf(path).isSecret}
	}
	return shown
}

// items takes an argument's type from the flag before it.
func (f *Filter) items(path string, list []any) []any {
	shown, before, areArguments := make([]any, len(list)), "program", arguments.MatchString(path)
	for i, item := range list {
		at := path
		if _, isMap := item.(map[string]any); isMap {
			at += "[]"
		} else if areArguments {
			at += " " + before
		}
		shown[i], before = f.value(at, item), "word"
		if text, _ := item.(string); areArguments && flag.MatchString(text) && !strings.ContainsAny(text, "= ") {
			before = text
		}
	}
	return shown
}

func spell(value any) string {
	if text, isText := value.(string); isText {
		return text
	}
	text, _ := json.Marshal(value) // decoded JSON always encodes
	return string(text)
}
