// Package load writes large values files. They are the same on every run.
package load

import (
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"math/rand/v2"
	"strings"
)

// Credentials says what each cluster or repository logs in with. All of it is random, so none of it compresses.
type Credentials int

const (
	// Token is 40 characters, like a git host's access token.
	Token Credentials = iota
	// Keys is a 900-character bearer token and a CA certificate for a cluster, and an Ed25519 SSH key for a repository.
	Keys
)

// Fleet registers clusters and repositories.
func Fleet(clusters, repositories int, credentials Credentials) string {
	random := source{rand.NewChaCha8([32]byte{})}
	var text strings.Builder
	text.WriteString("configs:\n  clusterCredentials:\n")
	for i := range clusters {
		config := fmt.Sprintf("{bearerToken: %q}", random.token(40))
		if credentials == Keys {
			ca := base64.StdEncoding.EncodeToString(random.pem("CERTIFICATE", 780))
			config = fmt.Sprintf("{bearerToken: %q, tlsClientConfig: {caData: %q}}", random.token(900), ca)
		}
		fmt.Fprintf(&text, "    cluster-%d:\n      server: https://cluster-%[1]d.example.com\n      config: %s\n", i, config)
	}
	text.WriteString("  repositories:\n")
	for i := range repositories {
		fmt.Fprintf(&text, "    repo-%d:\n", i)
		if credentials == Keys {
			fmt.Fprintf(&text, "      url: git@example.com:team/repo-%d.git\n      sshPrivateKey: %q\n", i, random.pem("OPENSSH PRIVATE KEY", 250))
		} else {
			fmt.Fprintf(&text, "      url: https://example.com/team/repo-%d.git\n      username: git\n      password: %q\n", i, random.token(40))
		}
	}
	return text.String()
}

// SealedSecrets puts that many into rawObjects, each with 4.5 kB of ciphertext.
func SealedSecrets(secrets int) string {
	random := source{rand.NewChaCha8([32]byte{})}
	text := []byte("rawObjects:\n")
	for i := range secrets {
		text = fmt.Appendf(text, "  - {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: secret-%d}, spec: {encryptedData: {key: %q}}}\n",
			i, random.token(4500))
	}
	return string(text)
}

// Env gives the repo server that many variables.
func Env(entries int) string {
	return list("repoServer:\n  env:\n", "    - {name: VARIABLE_%d, value: value-%[1]d}\n", entries)
}

// Volumes gives the repo server that many volumes, each of them mounted.
func Volumes(entries int) string {
	return list("repoServer:\n  volumes:\n", "    - {name: volume-%d, emptyDir: {}}\n", entries) +
		list("  volumeMounts:\n", "    - {name: volume-%d, mountPath: /mnt/%[1]d}\n", entries)
}

// Policy is a policy.csv of that many lines.
func Policy(lines int, lineEnd string) string {
	policy := list("", "p, role:team-%d, applications, get, team-%[1]d/*, allow"+lineEnd, lines)
	return fmt.Sprintf("configs: {rbac: {policy.csv: %q}}", policy)
}

// Teams is that many, each with three groups. Every other one has impersonation, and the rest a pattern of namespaces.
func Teams(teams int) string {
	const defaults = `
teamDefaults:
  admins: ["{team}-leads"]
  deployers: ["{team}"]
  viewers: [support]
  repositories: ["https://git.example.com/{team}/*"]
  namespaces: ["{team}", "{team}-*"]
teams:
`
	return list(defaults, "  a%d: {}\n  b%[1]d: {impersonate: true, namespaces: [b%[1]d, b%[1]d-staging]}\n", teams/2)
}

func list(head, item string, entries int) string {
	text := []byte(head)
	for i := range entries {
		text = fmt.Appendf(text, item, i)
	}
	return string(text)
}

type source struct{ *rand.ChaCha8 }

func (s source) bytes(size int) []byte {
	data := make([]byte, size)
	_, _ = s.Read(data) // It cannot fail.
	return data
}

func (s source) token(length int) string {
	return base64.RawURLEncoding.EncodeToString(s.bytes(length))[:length]
}

func (s source) pem(kind string, size int) []byte {
	return pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: s.bytes(size)})
}
