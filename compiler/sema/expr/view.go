package expr

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/warn/operand"
	"slices"
)

// view shows the typed tree to package operand.
type view struct {
	*tree.Builder
	sizes map[ast.NodeID]measurement // in the current function
	named enumerator
}

// enumerator is the last that an expression has named.
type enumerator struct {
	node ast.NodeID
	pos  source.Pos
	of   ctype.Type
}

// NoteEnumerator records that the constant n belongs to an enumeration.
func (ch *Checker) NoteEnumerator(n ast.NodeID, of ctype.Type) {
	ch.view.named = enumerator{n, ch.tree.Pos(n), of}
}

// measurement is the operand of a sizeof.
type measurement struct {
	pos      source.Pos
	function ast.SymbolID
	operand  ast.NodeID
	typ      ctype.Type
}

// Judges reports whether the expression being built should be looked at for any of a set of warnings. Those that are
// never run, or that the compiler makes for itself, are not.
func (ch *Checker) Judges(warnings *diag.Set) bool {
	return ch.env.WantsAny(warnings) && ch.tree.Unevaluated == 0 && !ch.Synthetic && !ch.env.Failed
}

// NoteSizeof records that size is the size of n, or with no n of the type t.
func (ch *Checker) NoteSizeof(size, n ast.NodeID, t ctype.Type) {
	if ch.Judges(&operand.SizeofWarnings) {
		ch.view.sizes[size] = measurement{ch.tree.Pos(size), ch.tree.Func.Symbol, n, t}
	}
}

func (v *view) Measured(e ast.NodeID) (ast.NodeID, ctype.Type, bool) {
	m, found := v.sizes[e]
	if !found || m.pos != v.Pos(e) || m.function != v.Func.Symbol || m.operand >= e || !v.IsConstant(e) ||
		v.Saturated(e) != v.Types.Size(m.typ) {
		return 0, ctype.Invalid, false // its number has been used again
	}
	return m.operand, m.typ, true
}

func (v *view) Quote(t ctype.Type) string { return v.Env.Quote(t.Unqualified()).String() }

func (v *view) Same(a, b ctype.Type) bool {
	return v.Types.Enum(a) == v.Types.Enum(b) && v.Types.CompatibleUnqualified(a, b)
}

func (v *view) Type(t ctype.Type) operand.Type[ctype.Type] {
	tt := &v.Types
	shown := operand.Type[ctype.Type]{Kind: tt.Kind(t), Size: tt.Size(t)}
	switch shown.Kind {
	case ctype.KindBool:
		shown.Width = 1
	case ctype.KindInteger:
		shown.Signed, shown.Width, shown.IsEnum = tt.IsSigned(t), tt.Width(t), tt.Enum(t) != nil
	case ctype.KindFloat:
		shown.Format = tt.Format(t)
	case ctype.KindPointer, ctype.KindArray:
		shown.Elem = tt.Elem(t)
	}
	return shown
}

func (v *view) Node(id ast.NodeID) operand.Node[ast.NodeID, ctype.Type] {
	n := v.Builder.Node(id)
	shown := operand.Node[ast.NodeID, ctype.Type]{Op: n.Op, Type: n.Type, Pos: n.Pos, A: n.A, B: n.B, C: n.C}
	if n.Flags&ast.Parenthesized != 0 {
		shown.Flags |= operand.Parenthesized
	}
	if n.Type.Has(ctype.Volatile | ctype.Atomic) {
		shown.Flags |= operand.Volatile
	}
	switch {
	case n.Op == ast.Const:
		shown.Value = v.Bits(id)
		if v.named.node == id && v.named.pos == n.Pos && !n.Pos.InMacro() {
			shown.Enum = v.named.of
		}
	case n.Op == ast.Builtin, n.Op == ast.StmtExpr && n.Pos.InMacro(), n.Flags&ast.Explicit != 0 &&
		n.Op != ast.Convert:
		shown.Op = ast.Bad
		shown.Flags |= operand.Opaque
	case n.Flags&ast.Exact != 0 && n.Op == ast.Div, n.Op == ast.Sub && v.isPointerValue(n.A):
		shown.Op = ast.Bad // the difference of two pointers
	case n.Op == ast.Local:
		shown.Entity = uint64(n.A)
		if v.isNonnull(ast.LocalID(n.A)) {
			shown.Flags |= operand.Nonnull
		}
	case n.Op == ast.Global:
		v.showSymbol(&shown, ast.SymbolID(n.A))
	case n.Op == ast.Member:
		shown.Entity = uint64(n.B)
		shown.Width = v.Types.Field(ctype.FieldID(n.B)).Bits.Width
	}
	return shown
}

// isNonnull reports whether a variable is a parameter with that attribute, which still has the caller's value.
func (v *view) isNonnull(id ast.LocalID) bool {
	marked, local := v.Symbols[v.Func.Symbol].Nonnull, &v.Func.Locals[id]
	if marked == 0 || !local.IsParam || local.AddressTaken || v.Locals[id].Changed ||
		v.Types.Kind(local.Type) != ctype.KindPointer || v.Symbol(v.Func.Symbol).Is(ast.Inline) {
		return false
	}
	at := slices.Index(v.Func.Params, id)
	return at >= 0 && marked>>at&1 != 0 && v.Loops == 0
}

func (v *view) isPointerValue(id ast.NodeID) bool {
	n := v.Builder.Node(id)
	return n.Op == ast.Convert && n.Flags&ast.Explicit == 0 && v.Kind(n.A) == ctype.KindPointer
}

func (v *view) showSymbol(shown *operand.Node[ast.NodeID, ctype.Type], id ast.SymbolID) {
	symbol := v.Symbol(id)
	if symbol.Name == 0 {
		shown.Op = ast.Bad
		return
	}
	shown.Op, shown.Entity = ast.Local, 1<<32|uint64(id)
	if symbol.Is(ast.Weak) {
		shown.Flags |= operand.Weak
	}
}
