package fleet

import "fmt"

// controller is the name of its container.
const controller = "application-controller"

// A size has so many objects in each Application.
type size struct{ clusters, applications, objects int }

func (s size) String() string { return fmt.Sprintf("%dx%dx%d", s.clusters, s.applications, s.objects) }

// sizing is the values that tell the chart of it.
func (s size) sizing() string {
	return fmt.Sprintf("sizing: {clusters: %d, applications: %d, objectsPerApplication: %d}", s.clusters, s.applications, s.objects)
}
