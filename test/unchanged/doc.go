// Package unchanged holds the working tree's chart to that of an earlier commit, for a change that no cluster may see.
// `make test-unchanged` runs it.
package unchanged
