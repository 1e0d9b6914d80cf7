// Package hide keeps credentials out of what the tools print. When in doubt, it hides.
package hide

import "regexp"

// Mark stands where something is hidden.
const Mark = "(hidden)"

// credentialWords are in the names of fields, variables, flags and headers that hold a credential.
const credentialWords = `(?i:passw(?:or)?d|passphrase|pass\b|pwd|bindPW|secret|token|credential|auth\b|authorization|cookie|signature|` +
	`(?:api|private|access|routing|service|integration|licen[sc]e|encryption|signing|account|ssh|cert|client|app|[-_.])[-_.]?keys?\b|` +
	`keyData|headers?\b|webhooks?(?:[-_]?url)?\b|recipientUrls|dsn\b|connection[-_]?string)`

var (
	credentialName = regexp.MustCompile(credentialWords)
	// Such a name says where a credential is, as secretName and tokenPath do.
	pointerName = regexp.MustCompile(`(?i)(name|ref|path|file|dir|type|mode|seconds|endpoint)$`)
	// A reference that Kubernetes, Argo CD or another tool fills in.
	reference = regexp.MustCompile(`^(\$\([A-Z_\d]+\)|\$\{[A-Z_\d]+\}|\$[A-Z_]+|\$[a-z][-a-z\d]*[-.:][-.:a-zA-Z]+|)$`)
	// A switch, or a small number with its unit.
	plain = regexp.MustCompile(`^(?i:true|false|yes|no|:?\d{1,4}(\.\d+)?(ms|[smhd]|[kmg]i?b?)?)$`)
)

func isCredentialName(name string) bool {
	return credentialName.MatchString(name) && !pointerName.MatchString(name)
}
