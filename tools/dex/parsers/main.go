// Command parsers prints, as JSON, what Dex makes of the settings of connectors, which it reads as JSON.
// Tests hold the chart's checks against it.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/dexidp/dex/server"
)

type question struct {
	Data struct{ Type, Config string }
}

type answer struct{ Error, Result string }

func main() {
	var questions []question
	if err := json.NewDecoder(os.Stdin).Decode(&questions); err != nil {
		log.Fatal(err)
	}
	answers := make([]answer, len(questions))
	for i, q := range questions {
		config := server.ConnectorsConfig[q.Data.Type]()
		if err := json.Unmarshal([]byte(q.Data.Config), config); err != nil {
			answers[i].Error = err.Error()
			continue
		}
		parsed, err := json.Marshal(config)
		if err != nil {
			log.Fatal(err)
		}
		answers[i].Result = string(parsed)
	}
	if err := json.NewEncoder(os.Stdout).Encode(answers); err != nil {
		log.Fatal(err)
	}
}
