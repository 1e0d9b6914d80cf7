package hide

import (
	"fmt"
	"regexp"
	"strings"
)

// A path here is that of internal/diff: "spec.containers[main].env[NAME].value".
var (
	lastStep = regexp.MustCompile(`[^.\[\]]*$`)
	// Every text below one of these is a credential, but for those that say what it is for.
	belowCredentials = regexp.MustCompile(`\.configs\.(secret|repositories|credentialTemplates|clusterCredentials)\.|` +
		`\.notifications\.(secret\.items|notifiers)\.|\.certificateSecret\.|` +
		`\.(?i:headers|apiKeys|serviceKeys|recipientUrls|webhooks|credentials|secrets|passwords|tokens|stringData|env|extraEnv)\.`)
	purpose = regexp.MustCompile(`\.(apiVersion|kind|name|namespaces?|type|project|url|server)$|\.(labels|annotations|valueFrom)\.`)

	// The value of a variable, a header or a parameter is hidden unless its name is one of these.
	namedValue    = regexp.MustCompile(`\[([^\]]*)\]\.value$`)
	harmlessNames = regexp.MustCompile(`^(GO(MEMLIMIT|MAXPROCS|GC)|TZ|(?i:(no|https?|all)_proxy)|KUBECACHEDIR|HELM_\w+_HOME|` +
		`ARGOCD_\w+_(NAME|NAMESPACES|ALGORITHM|LEVEL|FORMAT|DIR|PATH|SERVER))$`)

	// So is the value of a flag.
	arguments     = regexp.MustCompile(`(^|\.)(args|command|extraArgs)$`)
	flagWithValue = regexp.MustCompile(`(?s)^(--?[-\w.]+)([= ])(.*)$`)
	harmlessFlags = regexp.MustCompile(`^-c$|(port|addr(ess)?|level|format|namespaces?|path|dir|file|timeout|labels?|conditions?|` +
		`server|method|policy|href|version|ciphers|sentinel(master)?|save|certificate)$`)

	secretManifest = regexp.MustCompile(`kind"?:\s*["']?Secret\b`)
	privateSetting = regexp.MustCompile(`(^|\.)((oidc|dex)\.config|(extension\.config|service\.[-a-z]+)(\.[-\w]+)?)$`)
)

// isCredential judges a text or number by its path alone.
func isCredential(path string) bool {
	return isCredentialName(lastStep.FindString(path)) || belowCredentials.MatchString(path) && !purpose.MatchString(path)
}

// Field returns a copy of a field's value that is safe to print. A text keeps its lines and a list its items, unless
// the whole of it is hidden. A checksum is hidden too, since guesses could be tested against it.
func (s *Secrets) Field(path string, value any) any {
	switch value := value.(type) {
	case nil, bool, Concealed:
		return value
	case []any:
		return s.list(path, value)
	case map[string]any:
		fields := map[string]any{}
		for name, field := range value {
			fields[name] = s.Field(path+"."+name, field)
		}
		return fields
	}

	text := fmt.Sprint(value)
	named := namedValue.FindStringSubmatch(path)
	switch {
	case reference.MatchString(text):
		return value
	case isCredential(path) || strings.Contains(path, ".annotations.checksum/") || secretManifest.MatchString(text):
		return Mark
	case privateSetting.MatchString(path) && strings.Contains(text, ":"):
		return Mark
	case named != nil && !mayShow(named[1], text, harmlessNames):
		return Mark
	}
	if _, isText := value.(string); !isText {
		return value
	}
	return inSettings(s.known(text))
}

func mayShow(name, value string, harmless *regexp.Regexp) bool {
	return reference.MatchString(value) || !isCredentialName(name) && (plain.MatchString(value) || harmless.MatchString(name))
}

func (s *Secrets) list(path string, list []any) []any {
	items := make([]any, len(list))
	openFlag := ""
	for i, item := range list {
		fields, _ := item.(map[string]any)
		if name, isNamed := fields["name"]; isNamed {
			items[i] = s.Field(fmt.Sprintf("%s[%v]", path, name), item)
			continue
		}
		items[i] = s.Field(path, item)
		if !arguments.MatchString(path) || fields != nil {
			continue
		}
		word, flag := fmt.Sprint(item), openFlag
		openFlag = ""
		switch parts := flagWithValue.FindStringSubmatch(word); {
		case isCredentialName(flag) && !strings.HasPrefix(word, "--") && !reference.MatchString(word):
			items[i] = Mark
		case parts != nil && !mayShow(parts[1], parts[3], harmlessFlags):
			items[i] = parts[1] + parts[2] + Mark
		case parts == nil && strings.HasPrefix(word, "-"):
			openFlag = word
		case parts == nil && flag != "" && !mayShow(flag, word, harmlessFlags):
			items[i] = Mark
		}
	}
	return items
}
