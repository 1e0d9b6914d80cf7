package main

import (
	"cmp"
	"go/types"
	"log"
	"reflect"
	"strings"
)

// A typeTable holds structs by name. A type is written as one of:
//
//	the name of a struct, or of a format of files/setting-formats.yaml
//	"any"
//	"[]T" or "map T"
//	"yaml T", for a text that holds the YAML of a T
type typeTable map[string]structure

type structure struct {
	Fields  map[string]string `json:"fields"`
	AnyCase bool              `json:"anyCase,omitempty"` // of a field's name
	origin  string
	decoder decoder
}

// A decoder is a way in which a document becomes a Go value.
type decoder struct {
	name, tag string
	anyCase   bool
	text      string // the format for a string: "text" takes a number too, and "string" does not
}

var (
	yamlAsJSON = decoder{"yaml", "json", true, "text"} // sigs.k8s.io/yaml
	plainJSON  = decoder{"json", "json", true, "string"}
	plainYAML  = decoder{"plain", "yaml", false, "text"} // go.yaml.in/yaml
	kubernetes = decoder{"kubernetes", "json", false, "string"}
)

// standIns has the types that decode themselves by way of a struct. Other such types take anything.
var standIns = map[string]string{
	"main.Connector":                    "Connector",
	"subscriptions.DefaultSubscription": "rawSubscription",
	"v1alpha1.ResourceOverride":         "rawResourceOverride",
}

// Nobody writes these into values, or other checks read them.
var unchecked = map[string]bool{
	"v1.ObjectMeta": true, "v1alpha1.ApplicationStatus": true, "v1alpha1.ApplicationSetStatus": true, "v1alpha1.AppProjectStatus": true,
}

func (table typeTable) yamlOf(t types.Type, d decoder) string { return "yaml " + table.add(t, d) }

// add gives a Go type as it is written, and adds the structs that it has in it.
func (table typeTable) add(t types.Type, d decoder) string {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return table.add(t.Elem(), d)
	case *types.Slice:
		if types.Identical(t.Elem(), types.Typ[types.Byte]) {
			return "base64"
		}
		return "[]" + table.add(t.Elem(), d)
	case *types.Map:
		return "map " + table.add(t.Elem(), d)
	case *types.Basic:
		return formatOfBasic(t, d)
	case *types.Named:
		return table.addNamed(t, d)
	}
	return "any"
}

func formatOfBasic(t *types.Basic, d decoder) string {
	switch {
	case t.Info()&types.IsBoolean != 0:
		return "bool"
	case t.Info()&types.IsInteger != 0:
		return "int"
	case t.Info()&types.IsFloat != 0:
		return "number"
	}
	return d.text
}

func (table typeTable) addNamed(t *types.Named, d decoder) string {
	name := nameOf(t)
	switch {
	case name == "time.Duration" && d == plainYAML:
		return "yamlDuration"
	case standIns[name] != "":
		return table.addStruct(t.Obj().Pkg().Scope().Lookup(standIns[name]).Type().(*types.Named), plainJSON)
	case unchecked[name] || hasMethod(t, "UnmarshalJSON"):
		return "any"
	case hasMethod(t, "UnmarshalText"):
		return "string"
	}
	if _, isStruct := t.Underlying().(*types.Struct); isStruct {
		return table.addStruct(t, d)
	}
	return table.add(t.Underlying(), d)
}

func nameOf(t *types.Named) string { return types.TypeString(t, (*types.Package).Name) }

func hasMethod(t types.Type, name string) bool {
	return types.NewMethodSet(types.NewPointer(t)).Lookup(nil, name) != nil
}

func (table typeTable) addStruct(t *types.Named, d decoder) string {
	name := nameOf(t)
	if first, isTaken := table[name]; isTaken && first.decoder != d {
		name += " by " + d.name
	}
	if known, isKnown := table[name]; !isKnown {
		table[name] = structure{map[string]string{}, d.anyCase, t.String(), d}
		table.addFields(table[name].Fields, t.Underlying().(*types.Struct), d)
	} else if known.origin != t.String() {
		log.Fatalf("%s and %s would share the name %s", known.origin, t, name)
	}
	return name
}

func (table typeTable) addFields(fields map[string]string, t *types.Struct, d decoder) {
	for place := range t.NumFields() {
		field := t.Field(place)
		name, options, _ := strings.Cut(reflect.StructTag(t.Tag(place)).Get(d.tag), ",")
		isInline := field.Embedded() && name == "" && (d.tag == "json" || options == "inline")
		switch {
		case name == "-" || !field.Exported():
		case isInline:
			inner := field.Type()
			if pointer, is := inner.(*types.Pointer); is {
				inner = pointer.Elem()
			}
			if d == yamlAsJSON {
				// That library turns no number into a text in a struct that is embedded.
				table.addFields(fields, inner.Underlying().(*types.Struct), plainJSON)
			} else {
				table.addFields(fields, inner.Underlying().(*types.Struct), d)
			}
		case d.tag == "yaml":
			fields[cmp.Or(name, strings.ToLower(field.Name()))] = table.add(field.Type(), d)
		default:
			fields[cmp.Or(name, field.Name())] = table.add(field.Type(), d)
		}
	}
}
