// Command tools installs the named programs, at their pinned versions, into the bin directory of the cache.
package main

import (
	"log"
	"os"

	"example.com/argo-cd-chart/dev/tools"
)

func main() {
	log.SetFlags(0)
	if err := tools.Link(os.Args[1:]...); err != nil {
		log.Fatal(err)
	}
}
