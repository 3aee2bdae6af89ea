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
      - {linters: [lll], path: '^compiler/arch/amd64/[^/]*$'}
      - {linters: [lll], path: '^compiler/arch/amd64/x86/[^/]*$'}
      - {linters: [lll], path: '^compiler/arch/arm64/[^/]*$'}
      - {linters: [lll], path: '^compiler/arch/arm64/a64/[^/]*$'}
      - {linters: [lll], path: '^compiler/arch/arm64/a64/gen/[^/]*$'}
      - {linters: [lll], path: '^compiler/codegen/[^/]*$'}
      - {linters: [lll], path: '^compiler/codegen/emit/[^/]*$'}
      - {linters: [lll], path: '^compiler/codegen/isel/[^/]*$'}
      - {linters: [lll], path: '^compiler/codegen/mir/[^/]*$'}
      - {linters: [lll], path: '^compiler/codegen/regalloc/[^/]*$'}
      - {linters: [lll], path: '^compiler/cxx/eval/[^/]*$'}
      - {linters: [lll], path: '^compiler/debuginfo/[^/]*$'}
      - {linters: [lll], path: '^compiler/dwarf/[^/]*$'}
      - {linters: [lll], path: '^compiler/internal/formtable/[^/]*$'}
      - {linters: [lll], path: '^compiler/ir/[^/]*$'}
      - {linters: [lll], path: '^compiler/ir/irbinary/[^/]*$'}
      - {linters: [lll], path: '^compiler/ir/irtext/[^/]*$'}
      - {linters: [lll], path: '^compiler/ir/verify/[^/]*$'}
      - {linters: [lll], path: '^compiler/lower/[^/]*$'}
      - {linters: [lll], path: '^compiler/optimiser/program/[^/]*$'}
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
