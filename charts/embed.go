// Package charts carries the chart inside a program.
package charts

import "embed"

// Files holds the folder argo-cd.
//
//go:embed all:argo-cd
var Files embed.FS
