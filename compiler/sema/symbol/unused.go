package symbol

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/attribute"
)

// WarnUnusedLocals looks at the variables of the function just finished.
func (st *Table) WarnUnusedLocals() {
	if st.env.NoWarnings || st.env.Reporter.HasErrors() {
		return
	}
	for _, id := range st.tree.Func.Statics {
		st.warnIfUnused(id)
	}
	for id := range st.tree.Locals {
		info := &st.tree.Locals[id]
		local := &st.tree.Func.Locals[id]
		switch {
		case local.Name == 0:
		case info.MayBeUnused || info.Mentions > info.Stores:
		case local.IsParam:
			if info.Mentions == 0 && st.env.Wants(diag.UnusedParameter) {
				st.env.Warnf(diag.UnusedParameter, local.Pos, "unused parameter '%s'", st.env.Spell(local.Name))
			} else if info.Mentions > 0 {
				st.env.Warnf(diag.UnusedButSetParameter, local.Pos, "parameter '%s' is set but never used",
					st.env.Spell(local.Name))
			}
		case local.Type.Has(ctype.Volatile):
		case info.Mentions == 0:
			st.env.Warnf(diag.UnusedVariable, local.Pos, "unused variable '%s'", st.env.Spell(local.Name))
		default:
			st.env.Warnf(diag.UnusedButSetVariable, local.Pos, "variable '%s' is set but never used",
				st.env.Spell(local.Name))
		}
	}
}

func (st *Table) warnUnusedSymbols() {
	if st.env.Reporter.HasErrors() {
		return
	}
	for id := range st.tree.Unit.Symbols {
		sym := &st.tree.Unit.Symbols[id]
		switch {
		case !sym.Is(ast.Internal) || sym.Owner != 0:
		case st.tree.Symbols[id].Needed && !sym.Is(ast.Defined):
			st.env.Warnf(diag.Nonconforming, sym.Pos, "static function '%s' is used but never defined",
				st.env.Spell(sym.Name))
		default:
			st.warnIfUnused(ast.SymbolID(id))
		}
	}
}

func (st *Table) warnIfUnused(id ast.SymbolID) {
	sym := st.tree.Symbol(id)
	info := &st.tree.Symbols[id]
	switch {
	case sym.Name == 0 || info.Mentioned || info.Has(attribute.Unused) ||
		sym.Is(ast.Inline|ast.Constructor|ast.Destructor):
	case sym.Kind == ast.Function:
		st.env.Warnf(diag.UnusedFunction, sym.Pos, "unused function '%s'", st.env.Spell(sym.Name))
	case !sym.Type.Has(ctype.Const | ctype.Volatile):
		st.env.Warnf(diag.UnusedVariable, sym.Pos, "unused variable '%s'", st.env.Spell(sym.Name))
	case !sym.Type.Has(ctype.Volatile) && st.env.Wants(diag.UnusedConstVariable):
		// A header's constants are for whoever wants them.
		if st.env.Positions.InMainFile(sym.Pos) || st.env.Reporter.Levels().HeaderConstants {
			st.env.Warnf(diag.UnusedConstVariable, sym.Pos, "unused constant '%s'", st.env.Spell(sym.Name))
		}
	}
}
