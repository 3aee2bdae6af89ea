package symbol

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/attribute"
)

// List adds a symbol to those that the object file defines, with what its data needs.
func (st *Table) List(id ast.SymbolID) {
	sym := st.tree.Symbol(id)
	if !st.tree.Symbols[id].Listed {
		st.tree.Symbols[id].Listed = true
		st.tree.Unit.Defined = append(st.tree.Unit.Defined, id)
		if !sym.Is(ast.HasVisibility | ast.Internal) {
			sym.Visibility = st.env.Options.Visibility
		}
	}
	if sym.Data != nil {
		for _, r := range sym.Data.Relocs {
			if r.Label == 0 {
				st.Need(r.Symbol)
			}
		}
	}
}

// Need notes that something emitted refers to a symbol. Strings, literals and
// inline functions are emitted only then.
func (st *Table) Need(id ast.SymbolID) {
	info := &st.tree.Symbols[id]
	if info.Needed {
		return
	}
	info.Needed = true
	sym := st.tree.Symbol(id)
	if sym.Name == 0 && sym.Owner == 0 {
		st.List(id)
	} else {
		st.needed(id)
	}
}

// ZeroFill gives a static object with no initialiser its contents.
func (st *Table) ZeroFill(id ast.SymbolID) {
	sym := st.tree.Symbol(id)
	if !st.env.IsComplete(sym.Type) {
		st.env.Errorf(sym.Pos, "variable '%s' has the incomplete type %s", st.env.Spell(sym.Name),
			st.env.Quote(sym.Type))
	}
	st.SetData(id, &ast.Data{Size: st.types.Size(sym.Type)})
}

// SetData gives a static object its contents, and makes it read-only if its type allows.
func (st *Table) SetData(id ast.SymbolID, data *ast.Data) {
	sym := st.tree.Symbol(id)
	sym.Data = data
	if sym.Type.Has(ctype.Const) && !sym.Type.Has(ctype.Volatile|ctype.Atomic) && !sym.Is(ast.ThreadLocal) {
		sym.Flags |= ast.ReadOnly
	}
}

// checkOrdered refuses no_reorder where it would fail: definitions keep their order, but not against top-level asm.
func (st *Table) checkOrdered() {
	if len(st.tree.Unit.Asm) == 0 {
		return
	}
	if st.env.Options.SourceOrder && len(st.tree.Unit.Defined) > 0 {
		st.env.Errorf(st.tree.Unit.Asm[0].Pos, "'-fno-toplevel-reorder' is not supported in a file with top-level asm")
	}
	for _, id := range st.tree.Unit.Defined {
		if st.tree.Symbols[id].Has(attribute.Ordered) {
			st.env.Errorf(st.tree.Symbol(id).Pos,
				"attribute 'no_reorder' is not supported in a file with top-level asm")
		}
	}
}

func (st *Table) completeTentative(id ast.SymbolID) {
	sym := st.tree.Symbol(id)
	info := &st.tree.Symbols[id]
	if st.types.Kind(sym.Type) == ctype.KindArray && !st.env.IsComplete(sym.Type) {
		st.env.Warnf(diag.General, sym.Pos, "array '%s' is assumed to have one element", st.env.Spell(sym.Name))
		sym.Type = st.types.ArrayOf(st.types.Elem(sym.Type), 1)
	}
	st.ZeroFill(id)
	if (st.env.Options.Common || info.Has(attribute.Common)) && !info.Has(attribute.NoCommon) &&
		!sym.Is(ast.Internal|ast.Weak|ast.ThreadLocal|ast.Retain) && sym.Attributes().Section == "" {
		sym.Flags = sym.Flags&^ast.ReadOnly | ast.Common
	}
}
