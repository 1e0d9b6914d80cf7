package main

import (
	"go/ast"
	"go/token"
	"log"
	"strings"

	"github.com/spf13/pflag"

	"argo-cd-chart/tools/argocd/programs"
)

type program struct {
	Name         string            `json:"name"`
	Flags        map[string]string `json:"flags"`        // the format of each
	Shorthands   map[string]string `json:"shorthands"`   // the flag of each letter
	Variables    map[string]string `json:"variables"`    // the flag whose default each sets
	RefusesWords bool              `json:"refusesWords"` // it takes an argument that is no flag for a subcommand
}

// formatsOfFlags has the format for each of pflag's types.
var formatsOfFlags = map[string]string{
	"bool": "goBool", "duration": "duration", "float": "fraction", "float64": "decimal", "int": "goInteger", "int64": "goInteger",
	"string": "text", "stringArray": "text", "stringSlice": "text", "stringToString": "pairs",
}

// formatsOfTextFlags has the flags that a program passes on as text, and exits over later.
var formatsOfTextFlags = map[string]string{
	"logformat": "logFormat", "loglevel": "logLevel", "policy": "syncPolicy", "redis-compress": "redisCompression",
	"tlsciphers": "tlsCiphers", "tlscurvepreferences": "tlsCurves", "tlsmaxversion": "tlsVersion", "tlsminversion": "tlsVersion",
}

func programsOf(code source, readers map[string]map[string]string) map[string]program {
	all := map[string]program{}
	for component, c := range programs.ByComponent {
		command, own := c.New(), code.pkg(argoCD+"cmd/"+c.Name+"/commands")
		_, _, refusal := command.Find([]string{"word"})
		found := program{c.Name, map[string]string{}, map[string]string{}, map[string]string{}, refusal != nil}
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			found.Flags[flag.Name] = own.formatOfFlag(flag)
			if flag.Shorthand != "" {
				found.Shorthands[flag.Shorthand] = flag.Name
			}
		})

		imported := map[string]bool{}
		code.addImported(own.PkgPath, imported)
		for path := range imported {
			for variable, flag := range readers[path] {
				if found.Flags[flag] != "" {
					found.Variables[variable] = flag
				}
			}
		}
		all[component] = found
	}
	return all
}

func (p pkg) formatOfFlag(flag *pflag.Flag) string {
	if format, isSpecial := formatsOfTextFlags[flag.Name]; isSpecial {
		return format
	}
	for call := range within[*ast.CallExpr](p.Syntax...) {
		if target, name := p.flagDefinedBy(call); name == flag.Name && flag.Value.Type() == "string" {
			format, _ := p.formatOf(target)
			return format
		}
	}
	format, isKnown := formatsOfFlags[flag.Value.Type()]
	if !isKnown {
		log.Fatalf("--%s has the new type %s: add it to formatsOfFlags", flag.Name, flag.Value.Type())
	}
	return format
}

// flagDefinedBy gives the variable and the name of a call such as StringVar(&variable, "name", ...).
func (p pkg) flagDefinedBy(call *ast.CallExpr) (target ast.Expr, name string) {
	if !strings.HasSuffix(p.callee(call), "Var") {
		return nil, ""
	}
	for place, argument := range call.Args {
		if address, is := argument.(*ast.UnaryExpr); is && address.Op == token.AND && place+1 < len(call.Args) {
			return address.X, p.text(call.Args[place+1])
		}
	}
	return nil, ""
}
