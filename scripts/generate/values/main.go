// Command values copies the blocks of the chart's values.blocks.yaml into its values.yaml, and writes
// values.schema.json and the engine's files/keys.json from the result. Run it from the root of the repository.
package main

import (
	"log"
	"os"
	"path/filepath"
	"strings"
)

const (
	chartDir     = "charts/argo-cd"
	blocksFile   = "values.blocks.yaml"
	valuesFile   = "values.yaml"
	schemaFile   = "values.schema.json"
	keyTableFile = "charts/engine/files/keys.json"
)

func main() {
	log.SetFlags(0)
	if err := generate(chartDir); err != nil {
		log.Fatal(err)
	}
}

// generate writes nothing unless both sources are free of mistakes.
func generate(dir string) error {
	blocksText, err := os.ReadFile(filepath.Join(dir, blocksFile))
	if err != nil {
		return err
	}
	blocks, err := parse(blocksFile, string(blocksText))
	if err != nil {
		return err
	}
	before, err := os.ReadFile(filepath.Join(dir, valuesFile))
	if err != nil {
		return err
	}
	values, notices, err := fillBlocks(string(before), string(blocksText))
	if err != nil {
		return err
	}
	root, err := parse(valuesFile, strings.ReplaceAll(values, " # ~ ", " ")) // keys that must have no default
	if err != nil {
		return err
	}
	table, err := buildKeyTable(root, blocks)
	if err != nil {
		return err
	}

	for _, notice := range notices {
		log.Print(notice)
	}
	if notices != nil {
		log.Printf("If that was an edit of yours, make it in %s, or for one component alone, outside the markers.", blocksFile)
	}
	if err := os.WriteFile(filepath.Join(dir, valuesFile), []byte(values), 0o644); err != nil {
		return err
	}
	if err := writeJSON(filepath.Join(dir, schemaFile), buildSchema(root, blocks)); err != nil {
		return err
	}
	return writeJSON(filepath.Join(dir, keyTableFile), table)
}
