version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - lll
    - nolintlint
    - unconvert
  settings:
    lll:
      line-length: 119
      tab-width: 4
  exclusions:
    presets:
      - std-error-handling
    rules:
      # These folders have yet to be brought within the line length.
      - {linters: [lll], path: '^compiler/cxx/eval/[^/]*$'}
      - {linters: [lll], path: '^compiler/internal/formtable/[^/]*$'}
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
