package hide

import (
	"encoding/csv"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/argo-cd-chart/charts"
)

// Each function here gives what is shown of a text of one type.

var (
	// A switch, an amount with its unit, or a variable that Kubernetes or another tool fills in.
	measured = regexp.MustCompile(`^((?i:true|false|yes|no|(\d{1,6}(\.\d{1,3})?(ms|[smhd%]|[kmgt]i?b?))+)|\$[({][A-Z_]+[)}]|)$`)
	number   = regexp.MustCompile(`^[-:]?\d{1,5}(\.\d{1,3})?$`)
	flag     = regexp.MustCompile(`(?s)^(--[a-z][-a-z\d]*|-[a-zA-Z])(?:([= ])(.*))?$`)
	url      = regexp.MustCompile(`^([a-z][-+.a-z]*://)?([^\s/?#]*@)?([-\w.*]+(?::\d+)?|\[[\da-f:]+\](?::\d+)?)([/:][^\s?#@]*)?([?#][^\s@]*)?$`)
	urls     = regexp.MustCompile(`\S+://\S*[^\s,)]|[^\s:]+:\S+@[-\w.]+[:/]\S*[^\s,)]|\S+\?\S*=\S*[^\s,)]`)
	word     = regexp.MustCompile(`[\pL\d]+`)
	// A word of a language or of a program, which no generator of credentials would make.
	ordinary  = regexp.MustCompile(`^([a-z]{0,16}([A-Z]{1,5}[a-z]{2,16}|In|Is|No|Of|On|To|Up)*[A-Z]{0,8}|[a-z]{1,4}\d{1,2}|x509|\d{1,4})$`)
	nameShape = regexp.MustCompile(`^([-\w./*!?+@]|, ?)*(:[-\w./*:]*(@sha\d+:\w+)?)?$|^[-\d*/, ]+$`)
	// As Argo CD refers to an entry of a Secret. A password may begin with $ too.
	referenceShape = regexp.MustCompile(`^\$([a-z][-a-z\d]*[.:][-.a-zA-Z]+|[-a-z]+-(token|password|username|key|secret|url))$`)
)

func shownIf(isSafe bool, text string) string {
	if isSafe {
		return text
	}
	return Mark
}

func measure(text string) string {
	if strings.Contains(text, "://") {
		return origin(text)
	}
	return shownIf(measured.MatchString(text), text)
}

// byShape is for a text of no known type.
func byShape(text string) string {
	if number.MatchString(text) {
		return text
	}
	return measure(text)
}

// choice also takes what the chart spells out, as "debug" or "login, apiKey".
func choice(text string) string {
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); strings.ContainsAny(item, " \n") || !allWords(item, isOfTheChart) || !theChart().contains(item) {
			return byShape(text)
		}
	}
	return text
}

func reference(text string) string {
	if referenceShape.MatchString(text) {
		return text
	}
	return measure(text)
}

func name(text string) string {
	if strings.Contains(text, "://") {
		return address(text)
	}
	return shownIf(nameShape.MatchString(text), text)
}

// readable is for labels and paths. Most are names, but a token fits too.
func readable(text string) string {
	return shownIf(nameShape.MatchString(text) && isReadable(text), text)
}

func isReadable(text string) bool {
	return allWords(text, func(w string) bool { return ordinary.MatchString(w) || isOfTheChart(w) })
}

func allWords(text string, holds func(string) bool) bool {
	return !slices.ContainsFunc(word.FindAllString(text, -1), func(w string) bool { return !holds(w) })
}

// origin is for any URL. The path of a webhook is its credential.
func origin(text string) string { return cutURL(text, func(string) bool { return false }) }

// address is for a repository or a cluster, whose path is part of its name.
func address(text string) string {
	if !strings.ContainsAny(text, "/:@=") {
		return name(text)
	}
	negation := text[:len(text)-len(strings.TrimPrefix(text, "!"))]
	return negation + cutURL(text[len(negation):], isReadable)
}

func cutURL(text string, showsStep func(string) bool) string {
	parts := url.FindStringSubmatch(text)
	if parts == nil || strings.HasPrefix(parts[4], ":") && parts[2] == "" { // The latter is a password without its host.
		return Mark
	}
	scheme, user, host, steps, query := parts[1], parts[2], parts[3], strings.Split(parts[4], "/"), parts[5]
	if user != "" && user != "git@" {
		user = Mark + "@"
	}
	for i, step := range steps {
		steps[i] = shownIf(step == "" || showsStep(step), step)
	}
	if query != "" {
		query = query[:1] + Mark
	}
	return scheme + user + host + strings.Join(slices.Compact(steps), "/") + query
}

// Addresses is for a line of names, of which some may be the addresses of repositories or clusters.
func Addresses(line string) string { return urls.ReplaceAllStringFunc(line, address) }

func policy(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		reader := csv.NewReader(strings.NewReader(line))
		reader.TrimLeadingSpace = true
		fields, _ := reader.Read()
		isRule := len(fields) == 6 && fields[0] == "p" || len(fields) == 3 && fields[0] == "g"
		lines[i] = shownIf(isRule && !strings.Contains(line, "#") || strings.TrimSpace(line) == "", Addresses(line))
	}
	return strings.Join(lines, "\n")
}

// theChart has all that its files say, which is public.
var theChart = sync.OnceValue(func() (public corpus) {
	_ = fs.WalkDir(charts.Files, ".", func(path string, _ fs.DirEntry, _ error) error {
		text, _ := charts.Files.ReadFile(path) // A folder has none.
		public.add(path + "\n" + string(text))
		return nil
	})
	return public
})

func isOfTheChart(w string) bool { return theChart().has(w) }
