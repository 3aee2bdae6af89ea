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
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
