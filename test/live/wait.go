package live

import (
	"fmt"
	"time"

	"github.com/gruntwork-io/terratest/modules/retry"
	"github.com/stretchr/testify/require"
)

// Patience is how long a wait may take before the test fails. It is no measure of speed.
const Patience = 5 * time.Minute

// Eventually calls check every second until it returns nil, and fails the test with its last error after Patience.
func (e *Env) Eventually(what string, check func() error) {
	e.t.Helper()
	deadline := time.Now().Add(Patience)
	_, err := retry.DoWithRetryE(e.t, "waiting until "+what, int(Patience/time.Second), time.Second, func() (string, error) {
		err := check()
		if err != nil && time.Now().After(deadline) { // retry counts attempts, however long each takes
			return "", retry.FatalError{Underlying: err}
		}
		return "", err
	})
	require.NoError(e.t, err, "gave up waiting until %s", what)
}

// Consistently calls check every second for a while, and fails the test at its first error.
func (e *Env) Consistently(what string, period time.Duration, check func() error) {
	e.t.Helper()
	e.t.Logf("watching for %s that %s", period, what)
	for end := time.Now().Add(period); time.Now().Before(end); time.Sleep(time.Second) {
		require.NoError(e.t, check(), what)
	}
}

// Expect turns a condition into what Eventually and Consistently take: nil, or an error that says what was seen instead.
func Expect(condition bool, format string, args ...any) error {
	if condition {
		return nil
	}
	return fmt.Errorf(format, args...)
}
