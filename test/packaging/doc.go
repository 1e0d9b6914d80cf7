// Package packaging tests the chart and the harness as users get them. Run it with `make test-package`.
package packaging
