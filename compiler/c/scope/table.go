// Package scope is C's symbol table (6.2.1): what each name means where the parser is.
//
// Bindings are found by indexing with a token.Name, never by hashing. Those in blocks
// form a stack above file scope, and each remembers the one that it hides.
//
// The table also lets units share the work on headers: see deferral.go.
package scope

import (
	"gob/compiler/ast"
	"gob/compiler/c/cursor"
	"gob/compiler/ctype"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/tree"
	"gob/compiler/token"
)

// Parser is what a Table needs in order to parse declarations when it sees fit.
type Parser interface {
	// ExternalDeclaration parses what is at the cursor, at file scope.
	ExternalDeclaration()
	// QueuedDeclaration parses a declaration that was skipped, and leaves the parser as it was.
	QueuedDeclaration(tokens []token.Token, pragmas attribute.Pragmas)
}

// Table holds the names of one unit after another.
type Table struct {
	// Oldest falls to each name that is declared at file scope, other than from a queue.
	Oldest token.Name

	env     *sema.Env
	types   *ctype.Table
	tree    *tree.Builder
	in      *cursor.Cursor
	pragmas *attribute.Pragmas
	parser  Parser

	slots   []slot // by token.Name
	globals []Global
	blocks  []Binding
	start   uint32 // of the innermost scope in blocks; zero at file scope
	floor   uint32 // bindings up to here are hidden from a queued declaration
	mark    uint32

	suggestions int
	deferral
}

// maxSuggestions bounds a unit's searches for a similar name, each of which reads every name.
const maxSuggestions = 100

// New returns a Table for a parser, which keeps *pragmas up to date.
func New(tb *tree.Builder, in *cursor.Cursor, pragmas *attribute.Pragmas, parser Parser) *Table {
	sc := &Table{env: &tb.Env, types: &tb.Types, tree: tb, in: in, pragmas: pragmas, parser: parser}
	tb.AskedSize = sc.noteTag
	return sc
}

// Begin starts a unit, in which only the predeclared types are visible. With nil for memos, it shares nothing.
func (sc *Table) Begin(memos *Memos) {
	for i := range sc.globals {
		sc.slots[sc.globals[i].name].global = 0
	}
	sc.globals = append(sc.globals[:0], Global{})
	sc.blocks = append(sc.blocks[:0], Binding{})
	sc.start = 0
	sc.floor = 0
	sc.suggestions = 0
	sc.resetDeferral(memos)
	for name, t := range sc.env.PredeclaredTypes() {
		sc.growSlots()
		sc.Bind(Binding{Name: name, Kind: Typedef, Type: t})
		sc.entry(name).meaning = predeclared
	}
}

// BeginChunk prepares for more tokens, which may have new names and new warnings enabled.
func (sc *Table) BeginChunk() {
	sc.growSlots()
	sc.knownOff = sema.WarningSet{}
}

// Label returns where the label of that name is kept. Labels are a name space of their own (6.2.3).
func (sc *Table) Label(name token.Name) *ast.LabelID { return &sc.slots[name].label }

// Depth returns the number of bindings in blocks, for Since.
func (sc *Table) Depth() int { return len(sc.blocks) }

// Since returns the bindings that have been made in blocks since Depth gave depth.
func (sc *Table) Since(depth int) []Binding { return sc.blocks[depth:] }

// ClearMarks empties the one set of names that the table keeps for finding duplicates.
func (sc *Table) ClearMarks() { sc.mark++ }

// Mark adds a name to that set.
func (sc *Table) Mark(name token.Name) { sc.slots[name].mark = sc.mark }

// IsMarked reports whether a name is in that set.
func (sc *Table) IsMarked(name token.Name) bool { return sc.slots[name].mark == sc.mark }
