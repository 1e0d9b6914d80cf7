package fleet

import (
	"flag"
	"math"
	"os"
	"strings"
	"testing"
	"text/template"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const plotFile = "../../docs/sizing.svg"

var update = flag.Bool("update", false, "draw the manual's plot anew")

// A dot is a point in pixels.
type dot struct {
	X, Y                    int
	IsController, IsHeldOut bool
}

// pixels puts 8 MiB at 0, and gives each doubling 40.
func pixels(mebibytes float64) int { return int(math.Round(40 * math.Log2(mebibytes/8))) }

func TestThePlotShowsTheMeasurementsAndTheModel(t *testing.T) {
	var plot struct {
		Dots  []dot
		Ticks map[int]int
	}
	plot.Ticks = map[int]int{}
	for mebibytes := 8; mebibytes <= 8192; mebibytes *= 4 {
		plot.Ticks[mebibytes] = pixels(float64(mebibytes))
	}
	for _, p := range points(t) {
		plot.Dots = append(plot.Dots, dot{pixels(p.predicted), -pixels(p.measured), p.container == controller, p.isHeldOut})
	}
	var drawn strings.Builder
	require.NoError(t, template.Must(template.ParseFiles("plot.svg.tmpl")).Execute(&drawn, plot))
	if *update {
		require.NoError(t, os.WriteFile(plotFile, []byte(drawn.String()), 0o644))
	}
	committed, err := os.ReadFile(plotFile)
	require.NoError(t, err)
	assert.Equal(t, drawn.String(), string(committed), "run go test ./test/fleet -update")
}
