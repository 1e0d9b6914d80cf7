version: "2"
run:
  # `make lint` gives go vet these tags too.
  build-tags: [deadvalues, e2e, ecosystem, faults, migration, packaging, parsers, promtool, trivy, unchanged]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
