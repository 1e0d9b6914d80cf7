// Package style holds the templates to the mechanical rules of docs/architecture.md.
package style
