package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"iter"
	"log"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

// source holds parsed and type-checked packages, by their import path.
type source map[string]pkg

type pkg struct{ *packages.Package }

// load reads those of the packages behind some programs whose paths have one of the prefixes.
func load(dir string, programs []string, prefixes ...string) source {
	var paths []string
	for p := range packages.Postorder(mustLoad(dir, packages.NeedDeps, programs)) {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(p.PkgPath, prefix) }) {
			paths = append(paths, p.PkgPath)
		}
	}
	code := source{}
	for _, p := range mustLoad(dir, packages.NeedSyntax|packages.NeedTypes|packages.NeedTypesInfo, paths) {
		code[p.PkgPath] = pkg{p}
	}
	return code
}

func mustLoad(dir string, mode packages.LoadMode, paths []string) []*packages.Package {
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: mode | packages.NeedName | packages.NeedImports}, paths...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		log.Fatalf("cannot load the source in %s: %v", dir, err)
	}
	return loaded
}

func (code source) pkg(path string) pkg {
	p, found := code[path]
	if !found {
		log.Fatalf("the package %s is gone", path)
	}
	return p
}

// addImported adds a package to a set of paths, with all that it imports in the end.
func (code source) addImported(path string, paths map[string]bool) {
	if p, isLoaded := code[path]; isLoaded && !paths[path] {
		paths[path] = true
		for imported := range p.Imports {
			code.addImported(imported, paths)
		}
	}
}

// within yields the nodes of one kind below some others.
func within[N, Root ast.Node](roots ...Root) iter.Seq[N] {
	return func(yield func(N) bool) {
		for _, root := range roots {
			for node := range ast.Preorder(root) {
				if wanted, is := node.(N); is && !yield(wanted) {
					return
				}
			}
		}
	}
}

func (p pkg) typeNamed(name string) types.Type {
	object := p.Types.Scope().Lookup(name)
	if object == nil {
		log.Fatalf("%s has lost the type %s", p.PkgPath, name)
	}
	return object.Type()
}

func (p pkg) function(name string) *ast.FuncDecl {
	for function := range within[*ast.FuncDecl](p.Syntax...) {
		if function.Name.Name == name {
			return function
		}
	}
	log.Fatalf("%s has lost the function %s", p.PkgPath, name)
	return nil
}

// callee is the name of the function that is called, as in "strconv.Atoi".
func (p pkg) callee(call *ast.CallExpr) string {
	if function := typeutil.StaticCallee(p.TypesInfo, call); function != nil && function.Pkg() != nil {
		return function.Pkg().Name() + "." + function.Name()
	}
	return ""
}

// text is the value of a constant string. Of a sum it is the constant parts, which leaves out an optional prefix.
func (p pkg) text(expr ast.Expr) string {
	if value := p.TypesInfo.Types[expr].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	if sum, isSum := expr.(*ast.BinaryExpr); isSum && sum.Op == token.ADD {
		return p.text(sum.X) + p.text(sum.Y)
	}
	return ""
}

// mapEntries gives the map that a variable starts as, by key.
func (p pkg) mapEntries(variable string) map[string]ast.Expr {
	entries := map[string]ast.Expr{}
	for node := range within[ast.Node](p.Syntax...) {
		var name, value ast.Expr
		switch node := node.(type) {
		case *ast.AssignStmt:
			name, value = node.Lhs[0], node.Rhs[0]
		case *ast.ValueSpec:
			if len(node.Values) > 0 {
				name, value = node.Names[0], node.Values[0]
			}
		}
		if literal, is := value.(*ast.CompositeLit); is && types.ExprString(name) == variable {
			for _, element := range literal.Elts {
				pair := element.(*ast.KeyValueExpr)
				entries[p.text(pair.Key)] = pair.Value
			}
		}
	}
	return entries
}

func (p pkg) mapKeys(variable string) (keys []string) {
	for key := range p.mapEntries(variable) {
		keys = append(keys, key)
	}
	return keys
}

// constantsOf gives the values of the constants of a named type.
func (p pkg) constantsOf(typeName string) (values []string) {
	for _, object := range p.TypesInfo.Defs {
		if c, is := object.(*types.Const); is && types.Identical(c.Type(), p.typeNamed(typeName)) {
			values = append(values, constant.StringVal(c.Val()))
		}
	}
	return values
}

// caseLabels gives the words that a function switches on.
func (p pkg) caseLabels(function string) (labels []string) {
	for clause := range within[*ast.CaseClause](p.function(function)) {
		for _, label := range clause.List {
			labels = append(labels, p.text(label))
		}
	}
	return labels
}
