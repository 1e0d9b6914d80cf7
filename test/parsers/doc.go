// Package parsers holds the chart's checks of Argo CD's settings to Argo CD's own code, so that the two cannot drift.
// `make test-parsers` runs it.
package parsers
