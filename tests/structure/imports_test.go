package structure

import (
	"strings"
	"testing"
)

// importRule says that the packages under from import nothing under forbidden, unless it is under allowed too.
// Each is a list of folders, separated by spaces.
type importRule struct {
	from, forbidden, allowed string
}

const (
	hcl       = "github.com/hashicorp/hcl github.com/zclconf/go-cty"
	frontEnds = "compiler/c compiler/cxx"
	text      = "compiler/lexer compiler/preprocessor"
	typedTree = "compiler/ast compiler/ctype compiler/constant"
	backEnd   = "compiler/optimiser compiler/codegen compiler/assembler compiler/dwarf compiler/debuginfo"
)

var importRules = []importRule{
	// The top level runs one way: cmd, graph, config, compiler, linker, internal.
	{from: "internal", forbidden: "cmd graph config compiler linker"},
	{from: "linker", forbidden: "cmd graph config compiler " + hcl, allowed: "compiler/target"},
	{from: "compiler", forbidden: "cmd graph config " + hcl},
	{from: "config", forbidden: "cmd graph"},
	{from: "graph", forbidden: "cmd"},
	{from: "compiler/target", forbidden: "compiler linker internal"},

	// No stage knows those after it.
	{from: text + " compiler/token compiler/source compiler/diag", forbidden: frontEnds + " compiler/sema"},
	{from: typedTree, forbidden: frontEnds + " compiler/sema compiler/ir"},
	{from: text + " " + typedTree + " compiler/sema compiler/c", forbidden: backEnd + " compiler/lower"},
	// The typed tree has no classes, so C++ describes its own.
	{from: "compiler/cxx", forbidden: backEnd + " compiler/lower", allowed: "compiler/dwarf"},
	{from: "compiler/lower compiler/abi compiler/ir", forbidden: backEnd},
	{from: "compiler/optimiser", forbidden: "compiler/codegen compiler/assembler compiler/arch"},

	// What the front ends share belongs to neither, and they do not lean on each other.
	{from: "compiler/sema", forbidden: frontEnds + " " + text},
	{from: "compiler/c", forbidden: "compiler/cxx"},
	{from: "compiler/cxx", forbidden: "compiler/c"},

	// Lowering knows no language, and what follows it knows only the IR.
	{from: "compiler/lower compiler/abi", forbidden: frontEnds + " " + text + " compiler/sema"},
	{
		from:      "compiler/ir compiler/optimiser compiler/codegen compiler/assembler compiler/dwarf",
		forbidden: frontEnds + " " + text + " " + typedTree + " compiler/sema compiler/lower compiler/token",
	},
}

func TestImportsRunOneWay(t *testing.T) {
	for _, rule := range importRules {
		applies := false
		for _, f := range sources(t) {
			if !within(f.path, strings.Fields(rule.from)...) {
				continue
			}
			applies = true
			for _, spec := range f.syntax.Imports {
				imported := strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), "gob/")
				allowed := within(imported, strings.Fields(rule.allowed)...)
				if !allowed && within(imported, strings.Fields(rule.forbidden)...) {
					t.Errorf("%s must not import %s", f.path, imported)
				}
			}
		}
		if !applies {
			t.Errorf("there is no code in %s", rule.from)
		}
	}
}
