package table

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAMissUnderEitherHelmIsAnError(t *testing.T) {
	var printed strings.Builder
	results := New(&printed)
	results.Row("CPU", "%.1f", [2]float64{1.5, 1.6}, 1.6)
	results.Row("Time", "%.0f ms", [2]float64{300, 300}, 0)
	assert.NoError(t, results.Err())

	results.Row("Size", "%.0f kB", [2]float64{399, 401}, 400)
	results.Row("Memory", "%.0f MiB", [2]float64{81, 79}, 80)
	assert.EqualError(t, results.Err(), "missed: Size is 401 kB, and should be at most 400 kB\nmissed: Memory is 81 MiB, and should be at most 80 MiB")
	assert.Contains(t, printed.String(), "| Size | 399 kB | 401 kB | at most 400 kB: **missed** |\n")
}

func TestALowerLimitIsMissedByTheSmallerFigure(t *testing.T) {
	results := New(&strings.Builder{})
	results.RowOfAtLeast("Clusters", "%.0f", [2]float64{150, 160}, 150)
	assert.NoError(t, results.Err())
	results.RowOfAtLeast("Pairs", "%.0f", [2]float64{160, 140}, 150)
	assert.EqualError(t, results.Err(), "missed: Pairs is 140, and should be at least 150")
}
