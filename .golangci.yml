version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, lll, misspell, nilerr, revive, unconvert, usestdlibvars]
  settings:
    lll: { line-length: 120, tab-width: 4 }
    misspell: { locale: UK, mode: restricted }
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (io/fs.File).Close]
    staticcheck:
      # Errors are shown to players, and some end on a question or a whole sentence.
      checks: [all, -ST1005, -QF1008]
  exclusions:
    rules:
      # A struct tag cannot be broken across lines.
      - { linters: [lll], source: '`(toml|json):".*"`( //.*)?$' }
      # Each fact's Kind is one line, which session.Fact documents.
      - { linters: [revive], text: 'exported method \w+\.Kind should have comment' }
formatters:
  enable: [gci, gofmt]
  settings:
    gci: { sections: [standard, default, localmodule] }
