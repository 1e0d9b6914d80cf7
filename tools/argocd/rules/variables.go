package main

import (
	"go/ast"
	"go/constant"
	"log"
	"maps"
	"math"
	"slices"
	"strings"
	"time"
)

// A variable of the environment. Argo CD ignores a value that lacks the format or is out of range, unless it `exits`.
type variable struct {
	Format string   `json:"format"`
	Min    *float64 `json:"min,omitempty"` // of a duration, in seconds
	Max    *float64 `json:"max,omitempty"`
	Exits  bool     `json:"exits,omitempty"`
}

// formatsByReader has the format that each function of Argo CD's util/env takes.
var formatsByReader = map[string]string{
	"env.ParseBoolFromEnv": "anyCaseBool", "env.ParseDurationFromEnv": "durationOrDays",
	"env.ParseFloat64FromEnv": "decimal", "env.ParseFloatFromEnv": "decimal",
	"env.ParseInt64FromEnv": "integer", "env.ParseNumFromEnv": "integer",
	"env.ParseStringToStringFromEnv": "pairs", "env.StringFromEnv": "text", "env.StringsFromEnv": "text",
}

// Every program panics as it starts if this one is no number.
const gitAttempts = "ARGOCD_GIT_ATTEMPTS_COUNT"

// variablesOf also gives, by package and variable, the flag that takes its default from that variable.
func variablesOf(code source) (variables map[string]variable, readers map[string]map[string]string) {
	variables, readers = map[string]variable{}, map[string]map[string]string{}
	for _, path := range slices.Sorted(maps.Keys(code)) {
		p := code[path]
		if !strings.HasPrefix(path, argoCD) {
			continue
		}
		readers[path] = map[string]string{}
		for call := range within[*ast.CallExpr](p.Syntax...) {
			if name, found := p.variableReadBy(call); name != "" && (variables[name].Format == "" || variables[name].Format == "text") {
				variables[name] = found
			}
			_, flag := p.flagDefinedBy(call)
			for inner := range within[*ast.CallExpr](call) {
				if flag == "" {
					break
				}
				if name, _ := p.variableReadBy(inner); name != "" {
					readers[path][name] = flag
				}
			}
		}
	}
	return variables, readers
}

func (p pkg) variableReadBy(call *ast.CallExpr) (name string, found variable) {
	callee := p.callee(call)
	switch {
	case callee == "os.Getenv" || callee == "os.LookupEnv":
		found.Format, _ = p.formatOf(call)
	case strings.HasPrefix(callee, "env.") && strings.HasSuffix(callee, "FromEnv"):
		if found.Format = formatsByReader[callee]; found.Format == "" {
			log.Fatalf("%s is new: add it to formatsByReader", callee)
		}
		if len(call.Args) == 4 {
			found.Min, found.Max = p.bound(call.Args[2]), p.bound(call.Args[3])
			// To set the default is no mistake, even where that is out of range.
			if standard := p.bound(call.Args[1]); standard != nil && found.Min != nil && *standard < *found.Min {
				found.Min = standard
			}
		}
	default:
		return "", found
	}
	name = p.text(call.Args[0])
	found.Exits = name == gitAttempts
	return name, found
}

// bound gives a limit of a number or duration, or nil if it is unknown or merely that of its Go type.
func (p pkg) bound(expr ast.Expr) *float64 {
	unit := 1.0
	if call, is := expr.(*ast.CallExpr); is && p.callee(call) == "time.Nanoseconds" {
		expr = call.Fun.(*ast.SelectorExpr).X
	} else if p.TypesInfo.TypeOf(expr).String() == "time.Duration" {
		unit = float64(time.Second)
	}
	value := p.TypesInfo.Types[expr].Value
	if value == nil {
		return nil
	}
	number, _ := constant.Float64Val(value)
	if number == math.MaxInt32 || math.Abs(number) >= math.MaxInt64 {
		return nil
	}
	return new(number / unit)
}
