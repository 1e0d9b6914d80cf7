package hide

import (
	"encoding/base64"
	neturl "net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// notes are what a Filter has seen. They are sorted out for the first message, since most plans have none.
type notes struct {
	unsorted              []func() any
	shown, hidden, secret corpus
}

// A corpus is some texts, and their words in lower case.
type corpus struct {
	texts []string
	words map[string]bool
}

func (c *corpus) add(text string) {
	if c.words == nil {
		c.words = map[string]bool{}
	}
	c.texts = append(c.texts, strings.TrimSpace(text))
	for w := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		c.words[w] = true
	}
}

func (c corpus) has(w string) bool { return c.words[strings.ToLower(w)] }

func (c corpus) contains(part string) bool {
	return slices.ContainsFunc(c.texts, func(text string) bool { return strings.Contains(text, part) })
}

// Note makes an object known, so that a message may repeat its names, and none of its other texts.
func (f *Filter) Note(object map[string]any) {
	f.unsorted = append(f.unsorted, func() any { return new(Filter).Object(object) })
}

// NoteValues does the same for Helm's values.
func (f *Filter) NoteValues(values map[string]any) {
	f.unsorted = append(f.unsorted, func() any { return new(Filter).fields("values", values) })
}

// NoteName does the same for a name.
func (f *Filter) NoteName(name string) { f.shown.add(Addresses(name)) }

func (n *notes) sort(node any) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			n.sort(item)
		}
	case map[string]any:
		for key, child := range node {
			n.shown.add(key)
			n.sort(child)
		}
	case Text:
		if n.hidden.add(node.Whole); node.isSecret {
			n.secret.add(node.Whole)
		}
		n.shown.add(node.Shown)
		n.sort(node.Fields)
	case string:
		n.shown.add(node)
	}
}

var (
	// A message is quotations, URLs, other runs of characters, and what stands between those.
	part       = regexp.MustCompile(`"(\\.|[^"\\\n])*"|\B'[^'\n]*'\B|` + "`[^`]*`|" + unquoted.String())
	unquoted   = regexp.MustCompile("[a-z][-+.a-z]*://[^\\s\"'`<>]*[^\\s\"'`<>.,:;]|[^\\s\"'`,;()\\[\\]{}<>]+")
	harmless   = regexp.MustCompile(`^(\d{1,9}|\d{4}-\d\d-\d\dT[\d:.]+Z|([a-z\d][-a-z\d]*\.){2,}[a-z]{2,10}(:\d+)?)[.:]?$`)
	announcing = regexp.MustCompile(`(?i)^(\S*` + telling + `\w*:|basic|bearer|--\S+)$`)
	assignment = regexp.MustCompile(`(?i)` + telling + `[-\w]*=.`)
)

// Message makes a text of Helm, the chart, Kubernetes or Argo CD safe to print. Ordinary words stay, unless they come
// from a hidden text. Where a value may stand, as in quotes or after "=", only what is known to be public stays.
func (f *Filter) Message(message string) string {
	for _, tree := range f.unsorted {
		f.sort(tree())
	}
	f.unsorted = nil
	private := f.hidden
	if f.Reveal {
		private = f.secret
	}
	for _, text := range private.texts { // The host of a URL may stay.
		if strings.Contains(message, text) && f.isPrivate(text, private) && (f.Reveal || !strings.Contains(text, "://") || origin(text) == Mark) {
			message = strings.ReplaceAll(message, text, Mark)
		}
	}
	previous := ""
	return part.ReplaceAllStringFunc(message, func(found string) (shown string) {
		mayBeValue := announcing.MatchString(previous)
		previous = found
		if !strings.ContainsAny(found[:1], "\"'`") {
			return f.run(found, mayBeValue, private)
		}
		quote, inner := found[:1], found[1:len(found)-1]
		shown = unquoted.ReplaceAllStringFunc(inner, func(run string) string { return f.run(run, true, private) })
		isWhole := slices.Contains(private.texts, inner) && !f.shown.contains(inner)
		isURL := strings.Contains(inner, "://") && origin(inner) != Mark
		return quote + shownIf(isURL && !f.Reveal || !isWhole && !f.isPrivate(inner, private) && (shown == inner || f.Reveal), shown) + quote
	})
}

// isPrivate finds a piece of a hidden text even if each of its words is public, as in a passphrase.
func (f *Filter) isPrivate(piece string, private corpus) bool {
	return len(piece) > 5 && private.contains(piece) && !f.shown.contains(piece) && !theChart().contains(piece)
}

// run judges some characters with no space among them.
func (f *Filter) run(text string, mayBeValue bool, private corpus) string {
	isPublic := func(w string) bool { return f.shown.has(w) || isOfTheChart(w) }
	isClean := func(w string) bool { return len(w) < 3 || !private.has(w) || isPublic(w) }
	isKnown := func(w string) bool { return isPublic(w) || isClean(w) && byShape(w) == w }
	unescaped, _ := neturl.QueryUnescape(text)
	decoded, _ := base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "=.:"))
	head := text[:strings.IndexAny(text+"=", "=:")]
	switch {
	case !f.Reveal && strings.Contains(text, "://"):
		return cutURL(text, func(step string) bool { return allWords(step, isKnown) })
	case f.isPrivate(strings.TrimRight(text, ".:"), private), f.isPrivate(unescaped, private),
		!allWords(text, isPublic) && !allWords(text+" "+unescaped+" "+string(decoded), isClean):
		return Mark
	case f.Reveal, harmless.MatchString(text) && (!mayBeValue || strings.Contains(text, ".")):
		return text
	case assignment.MatchString(text):
		return shownIf(isReadable(head), head) + "=" + Mark
	case mayBeValue || strings.Contains(text, "@"):
		return shownIf(allWords(text, isKnown), text)
	}
	isPlain := func(w string) bool { return ordinary.MatchString(w) || isKnown(w) }
	return shownIf(allWords(head, isPlain) && allWords(text[len(head):], isKnown), text)
}
