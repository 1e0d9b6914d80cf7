package argocd

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha1"
	"encoding/base64"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh/knownhosts"
)

// The ConfigMaps by which Argo CD trusts a repository's server.
const KnownHostsMap, CertificatesMap = "argocd-ssh-known-hosts-cm", "argocd-tls-certs-cm"

// HasCertificateFor tells whether an HTTPS repository's server has an authority of its own.
func (in *Installation) HasCertificateFor(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && parsed.Scheme == "https" && in.certificates[parsed.Hostname()] != ""
}

var scpHost = regexp.MustCompile(`^[^/:@]*@([^/:@]+):`)

// SSHHost is as a line of known hosts has it, and empty for another protocol.
func SSHHost(address string) string {
	if match := scpHost.FindStringSubmatch(address); match != nil {
		return match[1]
	}
	if parsed, err := url.Parse(address); err == nil && parsed.Scheme == "ssh" {
		return knownhosts.Normalize(parsed.Host)
	}
	return ""
}

// KnowsHost takes what SSHHost gives. The hosts are those of the values, and those that the chart has not put there.
func (in *Installation) KnowsHost(host string) bool {
	applied := strings.Split(in.knownHosts["from-values.applied"], "\n")
	stored := strings.Split(cmp.Or(in.knownHosts["ssh_known_hosts"], in.knownHosts["from-earlier-chart"]), "\n")
	ofUsers := slices.DeleteFunc(stored, func(line string) bool { return slices.Contains(applied, line) })
	for _, line := range append(ofUsers, strings.Split(in.knownHosts["from-values"], "\n")...) {
		names, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "@cert-authority "), " ")
		for name := range strings.SplitSeq(names, ",") {
			if matches, _ := path.Match(strings.ReplaceAll(name, "[", `\[`), host); matches || isHashOf(name, host) {
				return true
			}
		}
	}
	return false
}

// isHashOf reads a name that `ssh-keyscan -H` wrote: |1|SALT|HASH.
func isHashOf(name, host string) bool {
	parts := strings.Split(name, "|")
	if len(parts) != 4 {
		return false
	}
	salt, _ := base64.StdEncoding.DecodeString(parts[2]) // A faulty salt matches nothing.
	hash := hmac.New(sha1.New, salt)
	hash.Write([]byte(host))
	return base64.StdEncoding.EncodeToString(hash.Sum(nil)) == parts[3]
}
