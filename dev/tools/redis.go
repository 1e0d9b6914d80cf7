package tools

import "path/filepath"

// Two releases of Redis, of which the older cannot read the newer's data: they write the RDB formats 12 and 14.
const (
	OlderRedis = "7.4.7"
	NewerRedis = "8.8.0"
)

// ValkeyVersion is the release of Valkey that stands in for Redis in the live tests.
const ValkeyVersion = "9.1.0"

// Redis installs a release of Redis, if need be, and returns the directory that holds its bin and lib.
func Redis(version string) (string, error) {
	server, err := condaEnv{"redis", []string{"redis-server=" + version}}.install("redis-server")
	return filepath.Dir(filepath.Dir(server)), err
}
