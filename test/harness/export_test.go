package harness

// InPlaceOfOwnChart has a changed copy of the chart judged as the one that comes with the harness.
func InPlaceOfOwnChart(dir string) Option { return func(c *config) { c.request.ChartDir = dir } }

// UnrestrictedPods lists what falls short of the restricted standard, whoever asked for it.
func (r *Release) UnrestrictedPods() ([]string, error) { return r.unrestrictedPods() }
