package symbol

import (
	"gob/compiler/ast"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
	"gob/linker/object"
)

// applyDLL applies dllimport, dllexport and selectany. As in gcc, an export outweighs an import. So does a
// definition, which lowering sees to.
func (st *Table) applyDLL(sym *ast.Symbol, a *attribute.Set, pos source.Pos) {
	name := st.env.Spell(sym.Name)
	switch {
	case !a.Has(attribute.DLLImport | attribute.DLLExport):
	case sym.Is(ast.Internal):
		st.env.Errorf(pos, "'%s' is static, so it cannot be imported or exported", name)
	case a.Has(attribute.DLLExport):
		sym.Visibility = object.Exported
		sym.Flags |= ast.HasVisibility | ast.Used
	case sym.Visibility != object.Exported:
		sym.Visibility = object.Imported
		sym.Flags |= ast.HasVisibility
	}
	if a.Has(attribute.SelectAny) && (sym.Kind != ast.Variable || sym.Is(ast.Internal)) {
		st.env.Errorf(pos, "'selectany' applies only to variables that are not static")
	} else if a.Has(attribute.SelectAny) {
		sym.Flags |= ast.LinkOnce | ast.Used
	}
}
