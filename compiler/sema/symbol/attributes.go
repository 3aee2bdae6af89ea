package symbol

import (
	"cmp"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/diag"
	"gob/compiler/sema"
	"gob/compiler/sema/attribute"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/linker/object"
)

// ApplyAttributes adds the attributes of one declaration to its symbol.
func (st *Table) ApplyAttributes(id ast.SymbolID, a *attribute.Set, pos source.Pos) {
	sym := st.tree.Symbol(id)
	info := &st.tree.Symbols[id]
	if a.Flags&ast.HasVisibility != 0 && sym.Visibility < object.Exported {
		if sym.Is(ast.HasVisibility) && sym.Visibility != a.Visibility {
			st.env.Warnf(diag.Attributes, pos, "'%s' keeps the visibility of its earlier declaration",
				st.env.Spell(sym.Name))
		} else {
			sym.Visibility = a.Visibility
		}
	}
	if a.Has(attribute.DLLImport | attribute.DLLExport | attribute.SelectAny) {
		st.applyDLL(sym, a, pos)
	}
	const callbacks = ast.Constructor | ast.Destructor
	if a.Flags&callbacks != 0 && sym.Kind != ast.Function {
		st.env.Warnf(diag.Attributes, pos, "'constructor' and 'destructor' apply only to functions")
		a.Flags &^= callbacks
	}
	sym.Flags |= a.Flags
	sym.Options |= a.Options
	sym.SizeParams = cmp.Or(sym.SizeParams, a.SizeParams)
	sym.Align = max(sym.Align, a.Align)
	info.Traits |= a.Traits
	info.Nonnull |= a.Nonnull
	if st.env.Options.Sanitize != 0 && (a.Nonnull != 0 || a.Unchecked != 0 || a.Has(attribute.ReturnsNonnull)) {
		e := tree.Extra(sym)
		e.Nonnull, e.ReturnsNonnull = info.Nonnull, info.Has(attribute.ReturnsNonnull)
		e.Unchecked |= a.Unchecked
	}
	if a.Format != (attribute.Format{}) {
		info.Format = a.Format
	}
	texts := a.Label | a.Section | a.Alias | a.TLSModel | a.Target | a.Versions
	if texts != 0 || a.Flags&(ast.Weak|callbacks) != 0 || a.Has(attribute.ErrorText|attribute.WarningText) {
		st.ApplyRareAttributes(id, a, pos)
	}
}

// ApplyRareAttributes is the part of that which needs ast.Attributes.
func (st *Table) ApplyRareAttributes(id ast.SymbolID, a *attribute.Set, pos source.Pos) {
	sym := st.tree.Symbol(id)
	e := tree.Extra(sym)
	name := st.env.Spell(sym.Name)
	label := st.env.Spell(a.Label)
	if label != "" && e.Label != "" && e.Label != label && sym.Owner == 0 {
		st.env.Warnf(diag.General, pos, "'%s' keeps the asm label of its earlier declaration", name)
	} else if label != "" {
		e.Label = label
	}
	section := st.env.Spell(a.Section)
	if section != "" && e.Section != "" && e.Section != section {
		st.env.Errorf(pos, "the section of '%s' conflicts with its earlier declaration", name)
	} else if section != "" {
		e.Section = section
	}
	if a.TLSModel != 0 {
		e.TLSModel = st.env.Spell(a.TLSModel)
	}
	if a.Target != 0 {
		e.Target = st.env.Spell(a.Target)
	}
	for version := range strings.FieldsSeq(st.env.Spell(a.Versions)) {
		st.env.CannotDefer()
		st.versions = append(st.versions, pendingVersion{id, version, pos})
	}
	if a.Has(attribute.ErrorText | attribute.WarningText) {
		e.Complaint = st.env.Spell(a.Complaint)
		e.Complains = true
		e.Forbidden = e.Forbidden || a.Has(attribute.ErrorText)
	}
	if a.Flags&ast.Constructor != 0 {
		e.ConstructorPriority = a.Priorities[0]
	}
	if a.Flags&ast.Destructor != 0 {
		e.DestructorPriority = a.Priorities[1]
	}
	if a.Flags&ast.Weak != 0 && sym.Is(ast.Internal) {
		st.env.Errorf(pos, "'%s' is static, so it cannot be weak", name)
	}
	if a.Alias == 0 {
		return
	}
	st.env.CannotDefer()
	st.aliases = append(st.aliases, pendingAlias{id, a.Alias, pos})
	switch {
	case a.Has(attribute.WeakRef):
		sym.Flags, e.Label = sym.Flags|ast.Weak, st.env.Spell(a.Alias)
	case sym.Is(ast.Defined) && !sym.Is(ast.Tentative):
		sema.NotePrevious(st.env.Errorf(pos, "redefinition of '%s'", name), sym.Pos)
	default:
		sym.Flags, e.Indirect = sym.Flags&^ast.Tentative|ast.Defined, a.Has(attribute.Indirect)
	}
}
