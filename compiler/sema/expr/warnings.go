package expr

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/attribute"
	"gob/compiler/source"
)

// Discard notes that the value of n is not used.
func (ch *Checker) Discard(id ast.NodeID) {
	n := ch.tree.Node(id)
	for n.Op == ast.Comma && n.Flags&ast.Explicit == 0 {
		id, n = n.B, ch.tree.Node(n.B)
	}
	op := n.Op
	switch {
	case op == ast.Assign:
		whole := ch.enclosingObject(n.A)
		if whole.Op == ast.Local {
			ch.tree.Locals[whole.A].Stores++
		}
	case op == ast.Call:
		callee := ch.tree.CalledSymbol(n.A)
		if ch.tree.Symbols[callee].Has(attribute.NoDiscard|attribute.MustUseResult) &&
			ch.tree.Kind(id) != ctype.KindVoid {
			ch.env.Warnf(diag.UnusedResult, n.Pos, "the result of '%s' should not be ignored",
				ch.env.Spell(ch.tree.Symbol(callee).Name))
		}
	case op == ast.Bad, op >= ast.LogAnd, op == ast.Convert, op == ast.Literal,
		n.Flags&ast.Explicit != 0, n.Pos.InMacro(), n.Type.Has(ctype.Volatile):
	case op == ast.Eq:
		ch.env.Warnf(diag.UnusedValue, n.Pos, "the result of this comparison is not used").
			Suggest("=").Replace(n.Pos, "==", "=")
	case ch.tree.Kind(id) != ctype.KindVoid:
		ch.env.Warnf(diag.UnusedValue, n.Pos, "the result of this expression is not used").Range(ch.tree.Span(id))
	}
}

// enclosingObject returns the variable, or else the lvalue, of which n is a member or an element.
func (ch *Checker) enclosingObject(id ast.NodeID) *ast.Node {
	for {
		whole := ch.tree.Whole(id)
		if whole.Op != ast.Deref || ch.tree.Node(whole.A).Op != ast.PtrAdd {
			return whole
		}
		element := ch.tree.Node(whole.A)
		array := ch.tree.Node(element.A)
		if element.Flags&ast.Stated == 0 || array.Op != ast.Addr || !ch.tree.Kind(array.A).IsArray() {
			return whole
		}
		id = array.A
	}
}

// warnPackedAddress looks at a pointer that is converted to the type to, as if by assignment.
func (ch *Checker) warnPackedAddress(n ast.NodeID, to ctype.Type) {
	wanted := ch.types.Elem(to)
	for part := ch.tree.Node(ch.tree.Node(n).A); part.Op == ast.Member; part = ch.tree.Node(part.A) {
		field, record := ch.types.Field(ctype.FieldID(part.B)), ch.tree.TypeOf(part.A)
		if !field.Packed || !ch.env.IsComplete(wanted) {
			continue
		}
		align := ch.types.Align(wanted)
		if ch.types.Align(record) < align || field.Offset%align != 0 {
			ch.env.Warnf(diag.AddressOfPackedMember, ch.tree.Pos(n),
				"a pointer to a packed member of %s may be misaligned",
				ch.env.Quote(record.Unqualified()))
			return
		}
	}
}

// warnOddCondition looks at an Assign or Addr whose truth is tested.
func (ch *Checker) warnOddCondition(id ast.NodeID) {
	n := ch.tree.Node(id)
	if n.Flags&ast.Parenthesized != 0 || n.Pos.InMacro() {
		return
	}
	if n.Op == ast.Assign {
		ch.env.Warnf(diag.Parentheses, n.Pos,
			"this assignment is used as a condition").Suggest("==").Replace(n.Pos, "=", "==").Range(ch.tree.Span(id))
	} else {
		object := ch.tree.Node(n.A)
		if object.Op == ast.Global && object.Flags&ast.Parenthesized == 0 {
			sym := ch.tree.Symbol(ast.SymbolID(object.A))
			if sym.Kind == ast.Function && !sym.Is(ast.Weak) {
				ch.env.Warnf(diag.Address, n.Pos, "the address of '%s' is always true; is a call missing?",
					ch.env.Spell(sym.Name))
			}
		}
	}
}

// WarnReturnedLocal warns if a returned pointer is to an automatic variable.
func (ch *Checker) WarnReturnedLocal(id ast.NodeID) {
	n := ch.tree.Node(id)
	for n.Op == ast.Convert || n.Op == ast.PtrAdd {
		n = ch.tree.Node(n.A)
	}
	if n.Op != ast.Addr {
		return
	}
	whole := ch.tree.Whole(n.A)
	if whole.Op == ast.Local {
		ch.env.Warnf(diag.ReturnLocalAddr, n.Pos, "this returns the address of the local variable '%s'",
			ch.env.Spell(ch.tree.Func.Locals[whole.A].Name))
	}
}

// warnBadOperand looks at the constant right operand of op, which works in type t.
func (ch *Checker) warnBadOperand(op ast.Op, t ctype.Type, right ast.NodeID, pos source.Pos) {
	if ch.tree.Unevaluated > 0 || !ch.types.Kind(t).IsInteger() {
		return
	}
	v := ch.tree.Saturated(right)
	switch {
	case op <= ast.Rem && v == 0:
		ch.env.Warnf(diag.DivByZero, pos, "division by zero")
	case op >= ast.Shl && v < 0:
		ch.env.Warnf(diag.ShiftCountNegative, pos, "the shift count is negative")
	case op >= ast.Shl && v >= int64(ch.types.Width(t)):
		ch.env.Warnf(diag.ShiftCountOverflow, pos, "the shift count is at least the width of %s", ch.env.Quote(t))
	}
}

// warnTruncation reports a constant that fits its new type neither as signed nor as unsigned.
func (ch *Checker) warnTruncation(given, converted ast.NodeID) {
	v := ch.tree.Bits(given)
	t := ch.tree.TypeOf(converted)
	width := ch.types.Width(t)
	if v.Truncate(width, true) != v && v.Truncate(width, false) != v && v.Not().Len() > width &&
		ch.tree.Unevaluated == 0 {
		ch.env.Warnf(diag.Overflow, ch.tree.Pos(given), "conversion to %s changes %s to %s", ch.env.Quote(t),
			v.Big(ch.types.IsSigned(ch.tree.TypeOf(given))), ch.tree.Bits(converted).Big(ch.types.IsSigned(t)))
	}
}

// warnStringComparison looks at == or != of which one operand may be a string literal.
func (ch *Checker) warnStringComparison(a, b ast.NodeID, pos source.Pos) {
	tb := ch.tree
	hasOneLiteral := (tb.StringAt(a) == nil) != (tb.StringAt(b) == nil)
	if hasOneLiteral && !tb.IsNullConstant(a) && !tb.IsNullConstant(b) && !pos.InMacro() {
		tb.Warnf(diag.Address, pos, "this compares addresses, not the text of strings")
	}
}
