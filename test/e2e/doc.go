// Package e2e holds the tests that run the chart on a real cluster: `make e2e`, and with the slow ones `make e2e-faults`.
package e2e
