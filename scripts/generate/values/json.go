package main

import (
	"bytes"
	"encoding/json"

	"example.com/argo-cd-chart/scripts/generate/internal/jsonfile"
)

const generatedMark = "Generated from values.yaml by `make generate`. Do not edit."

// An object is a JSON object that keeps the order of values.yaml. Sorted, two keys that branches add far apart could
// become neighbours, which git cannot merge.
type object[T any] []member[T]

type member[T any] struct {
	name  string
	value T
}

func (o *object[T]) add(name string, value T) {
	*o = append(*o, member[T]{name, value})
}

func (o object[T]) MarshalJSON() ([]byte, error) {
	var members [][]byte
	for _, m := range o {
		name, err := encode(m.name)
		if err != nil {
			return nil, err
		}
		value, err := encode(m.value)
		if err != nil {
			return nil, err
		}
		members = append(members, append(append(name, ':'), value...))
	}
	return append(append([]byte{'{'}, bytes.Join(members, []byte{','})...), '}'), nil
}

func encode(content any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(content)
	return text.Bytes(), err
}

func writeJSON(path string, content any) error {
	text, err := encode(content)
	if err != nil {
		return err
	}
	return jsonfile.Write(path, text)
}
