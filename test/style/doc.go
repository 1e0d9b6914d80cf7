// Package style holds the templates to the mechanical rules of docs/project/architecture.md.
package style
