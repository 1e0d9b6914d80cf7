package main

import (
	"go/ast"
	"go/types"
)

// formatsByParser names the format of files/setting-formats.yaml that each of these functions takes.
var formatsByParser = map[string]string{
	"strconv.ParseBool":      "goBool",
	"strconv.ParseInt":       "integer",
	"strconv.Atoi":           "integer",
	"resource.ParseQuantity": "quantity",
	"db.boolOrFalse":         "goBool",
	"db.intOrZero":           "integer",
}

// Both packages are called time.
var formatsOfDurations = map[string]string{
	"time":                            "duration",
	"github.com/argoproj/pkg/v2/time": "oneUnitDuration",
}

// A text that is only compared with one of these words is a switch that knows no other spelling.
var formatsByComparison = map[string]string{"true": "onlyTrue", "false": "onlyFalse", "1": "onlyOne"}

// formatOf follows a text to where its package parses it. It gives a format, or else the Go type that the text is
// the YAML of, or else "text".
func (p pkg) formatOf(text ast.Expr) (format string, document types.Type) {
	isText := p.sameAs(text)
	for node := range within[ast.Expr](p.Syntax...) {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			if isText(node.X) && formatsByComparison[p.text(node.Y)] != "" {
				return formatsByComparison[p.text(node.Y)], nil
			}
		case *ast.CallExpr:
			if len(node.Args) == 0 || !isText(node.Args[0]) {
				continue
			}
			switch callee := p.callee(node); {
			case callee == "yaml.Unmarshal":
				return "", p.TypesInfo.TypeOf(node.Args[1])
			case callee == "time.ParseDuration":
				return formatsOfDurations[p.TypesInfo.Uses[node.Fun.(*ast.SelectorExpr).Sel].Pkg().Path()], nil
			case formatsByParser[callee] != "":
				return formatsByParser[callee], nil
			}
		}
	}
	return "text", nil
}

// sameAs gives a test for an expression, the variable that it names or is assigned to, and a conversion of either.
func (p pkg) sameAs(text ast.Expr) func(ast.Expr) bool {
	variable := p.variable(text)
	for assignment := range within[*ast.AssignStmt](p.Syntax...) {
		if assignment.Rhs[0] == text {
			variable = p.variable(assignment.Lhs[0])
		}
	}
	return func(expr ast.Expr) bool {
		if call, is := expr.(*ast.CallExpr); is && p.TypesInfo.Types[call.Fun].IsType() {
			expr = call.Args[0]
		}
		return expr == text || variable != nil && p.variable(expr) == variable
	}
}

func (p pkg) variable(expr ast.Expr) types.Object {
	if name, is := expr.(*ast.Ident); is {
		return p.TypesInfo.ObjectOf(name)
	}
	return nil
}

type entryRead struct {
	place ast.Expr
	key   string
}

// entriesRead gives each place below some nodes that reads a constant key from the data of a ConfigMap or Secret.
func (p pkg) entriesRead(kind string, roots ...ast.Node) (places []entryRead) {
	for index := range within[*ast.IndexExpr](roots...) {
		data, isField := index.X.(*ast.SelectorExpr)
		isConstant := p.TypesInfo.Types[index.Index].Value != nil
		if isField && isConstant && data.Sel.Name == "Data" && p.TypesInfo.TypeOf(data.X).String() == "*k8s.io/api/core/v1."+kind {
			places = append(places, entryRead{index, p.text(index.Index)})
		}
	}
	return places
}

func (p pkg) files() (files []ast.Node) {
	for _, file := range p.Syntax {
		files = append(files, file)
	}
	return files
}
