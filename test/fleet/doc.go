// Package fleet measures Argo CD under many clusters and Applications. `make bench-fleet` runs it, and docs/reference/measurements.md
// has the method.
package fleet
