// Package oldcharts holds `helm argo-cd migrate` to the real community charts: this chart must make of the migrated values what
// the old chart made of the old values. Run it with `make test-migrate`.
package oldcharts
