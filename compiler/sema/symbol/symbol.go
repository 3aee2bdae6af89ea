// Package symbol settles what becomes of a unit's functions and static objects: what
// their attributes make of them, which of them the object file defines, and what their
// aliases and versions name.
package symbol

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/sema"
	"gob/compiler/sema/tree"
)

// Table serves the symbols of one Builder.
type Table struct {
	env   *sema.Env
	types *ctype.Table
	tree  *tree.Builder

	needed   func(ast.SymbolID)
	aliases  []pendingAlias
	versions []pendingVersion
}

// New returns a Table. It calls needed when something that is emitted first refers to
// a symbol with a name, so that a front end can then supply a body that it has put off.
func New(tb *tree.Builder, needed func(ast.SymbolID)) *Table {
	return &Table{env: &tb.Env, types: &tb.Types, tree: tb, needed: needed}
}

// Begin starts a unit.
func (st *Table) Begin() {
	st.aliases = st.aliases[:0]
	st.versions = st.versions[:0]
}

// HasAliases reports whether Finish will look for definitions by their names.
func (st *Table) HasAliases() bool { return len(st.aliases) > 0 }

// Finish settles what had to wait for the end of the unit.
func (st *Table) Finish() {
	if st.HasAliases() {
		st.resolveAliases()
	}
	unit := &st.tree.Unit
	for _, id := range unit.Defined {
		if unit.Symbol(id).Is(ast.Tentative) {
			st.completeTentative(id)
		}
	}
	st.checkOrdered()
	if len(st.versions) > 0 {
		st.resolveVersions()
	}
	st.warnUnusedSymbols()
	for id := range unit.Symbols {
		// A static function that is never defined is left for the linker to find, as with GCC.
		sym := &unit.Symbols[id]
		if !sym.Is(ast.Defined) {
			sym.Flags &^= ast.Internal
		}
	}
}
