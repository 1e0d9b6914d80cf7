// Command values writes the chart's values.schema.json and files/keys.json from its values.yaml.
// Run it from the root of the repository.
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"os"
	"path/filepath"
)

const chartDir = "charts/argo-cd"

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	source, err := os.ReadFile(filepath.Join(chartDir, "values.yaml"))
	if err != nil {
		return err
	}
	root, err := parse(source)
	if err != nil {
		return err
	}
	if err := writeJSON("values.schema.json", buildSchema(root)); err != nil {
		return err
	}
	return writeJSON("files/keys.json", buildKeyTable(root))
}

// writeJSON writes compactly, because Helm stores both files in every revision of a release.
func writeJSON(name string, content any) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(content); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(chartDir, name), text.Bytes(), 0o644)
}
