package hide

import (
	"encoding/base64"
	"regexp"
	"strings"
)

// shapes are credentials that can be told by their looks. The first group of each stays.
var shapes = []*regexp.Regexp{
	regexp.MustCompile(`(\b(?:Bearer|Basic) +)[^\s"'$]{6,}`),
	regexp.MustCompile(`()\b(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|eyJ|\$2[aby]\$)[-\w./$]{8,}`),
	regexp.MustCompile(`(://[^/\s]*(?:hook|chat\.googleapis|discord|logic\.azure)[^/\s]*/|://\S*/(?:web)?hooks?/)[^\s"']+`),
	regexp.MustCompile(`(://[^\s"'?#]*[?#])[^\s"']+`),
}

var (
	login         = regexp.MustCompile(`(://)([^\s"]+)(@)|((?:^|[\s"'=])[-\w.%]+:)([^\s@/"]+)(@[-\w.]+)`)
	privateKey    = regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY.*?(?:-----END [A-Z ]*-----|$)`)
	encodedPEM    = regexp.MustCompile(`LS0tLS1CRUdJTi[A-Za-z0-9+/]{26,}=*`)
	nonBlank      = regexp.MustCompile(`\S[^\n]*`)
	indentation   = regexp.MustCompile(`^[ \t]*(- )?`)
	blockHeader   = regexp.MustCompile(`^([|>][-+\d]*)?$`)
	inMessage     = regexp.MustCompile(`(` + credentialWords + `\\?["']?(?:=|:\s+|:\\?"))(?:\\?"[^"]*"|[^\s,"]+)`)
	inSettingLine = regexp.MustCompile(`([-\w.]*` + credentialWords + `[-\w]*|\bvalue|\bnotifiers|\bservice\.[-\w.]+)["']?\s*[:=]\s*|` +
		`(--[-\w.]*` + credentialWords + `[-\w]*|(?i:requirepass|masterauth|auth-pass|password|_header +\S+)|\s-[apuH])\s+`)
)

func byShape(text string) string {
	text = privateKey.ReplaceAllStringFunc(text, func(key string) string { return nonBlank.ReplaceAllString(key, Mark) })
	text = encodedPEM.ReplaceAllStringFunc(text, func(encoded string) string {
		if start, _ := base64.StdEncoding.DecodeString(encoded[:40]); !strings.Contains(string(start), "CERTIFICATE") {
			return Mark
		}
		return encoded
	})
	text = login.ReplaceAllStringFunc(text, func(found string) string {
		if found == "://git@" || strings.HasSuffix(found, "@sha256") || strings.HasSuffix(found, "@sha512") {
			return found
		}
		return login.ReplaceAllString(found, "$1$4"+Mark+"$3$6")
	})
	for _, shape := range shapes {
		text = shape.ReplaceAllString(text, "${1}"+Mark)
	}
	return text
}

// inProse hides what looks like a credential in a message or a line of a log.
func inProse(text string) string { return inMessage.ReplaceAllString(byShape(text), "${1}"+Mark) }

// inSettings hides, in a file of any format, all that follows the name of a credential: the rest of its line, and the
// lines that are indented below it. Each line stays a line.
func inSettings(text string) string {
	lines := strings.Split(byShape(text), "\n")
	hiddenBelow := -1
	for i, line := range lines {
		depth := len(indentation.FindString(line))
		if hiddenBelow >= 0 && (depth > hiddenBelow || strings.TrimSpace(line) == "") {
			lines[i] = line[:depth] + nonBlank.ReplaceAllString(line[depth:], Mark)
			continue
		}
		hiddenBelow = -1
		for _, at := range inSettingLine.FindAllStringSubmatchIndex(line, -1) {
			if at[2] >= 0 && pointerName.MatchString(line[at[2]:at[3]]) {
				continue
			}
			hiddenBelow = depth
			if rest := strings.Trim(line[at[1]:], "\"' \r"); !reference.MatchString(rest) && !blockHeader.MatchString(rest) {
				lines[i] = line[:at[1]] + Mark
			}
			break
		}
	}
	return strings.Join(lines, "\n")
}
