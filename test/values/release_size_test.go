package values_test

import (
	"crypto/sha512"
	"encoding/base64"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/argo-cd-chart/test/harness"
	"example.com/argo-cd-chart/test/internal/said"
)

// scripts/bench/size holds the point at which this warning starts against Helm's storage driver.
func TestAReleaseThatHelmMayNotStoreNamesItsLargestKeyAndTheWaysOut(t *testing.T) {
	t.Parallel()
	entries := tree{}
	for i := range 60 {
		var noise []byte
		for j := range 110 {
			sum := sha512.Sum512(fmt.Append(nil, i, j))
			noise = append(noise, sum[:]...)
		}
		entries[fmt.Sprint("key-", i)] = base64.StdEncoding.EncodeToString(noise)
	}
	for key, values := range map[string]tree{
		"configs":    {"configs": tree{"secret": tree{"extra": entries}}},
		"rawObjects": {"rawObjects": []tree{{"apiVersion": "v1", "kind": "ConfigMap", "metadata": tree{"name": "a"}, "data": entries}}},
	} {
		said.OncePerKey(t, warnings(t, asValues(t, values)), map[string]string{key: "outside the release"})
		assert.Empty(t, warnings(t, asValues(t, values), harness.Values(`storedByHelm: false`)))
	}
}
