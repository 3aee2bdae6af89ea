package expr

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
)

// Choose is cond ? yes : no (6.5.15), for a condition and two values.
func (ch *Checker) Choose(cond, yes, no ast.NodeID, pos source.Pos) ast.NodeID {
	if cond == tree.Bad || yes == tree.Bad || no == tree.Bad {
		return tree.Bad
	}
	t := ch.choiceType(yes, no, pos)
	if t == ctype.Invalid {
		ch.env.Errorf(pos, "the results of '?:' have the incompatible types %s and %s",
			ch.tree.QuoteTypeOf(yes), ch.tree.QuoteTypeOf(no)).
			Range(ch.tree.Span(yes)).Range(ch.tree.Span(no))
		return tree.Bad
	}
	if ch.Judges(&operatorWarnings) && !ch.tree.IsConstant(cond) {
		ch.Judge.Choice(yes, no, t, pos)
		ch.Judge.Operands(ast.Cond, yes, no, t, pos)
	}
	work := ch.types.EvaluationType(t)
	if work != t {
		return ch.tree.WithExcess(ch.Choose(cond, ch.tree.Convert(yes, work), ch.tree.Convert(no, work), pos), t)
	}
	kind := ch.types.Kind(t)
	if kind == ctype.KindVector {
		no = ch.operandAs(no, t, ast.Cond)
	} else if !kind.IsRecord() {
		yes, no = ch.tree.Convert(yes, t), ch.tree.Convert(no, t)
	}
	truth, known := ch.tree.Truth(cond)
	switch {
	case known && truth:
		return ch.tree.Rvalue(yes, t)
	case known:
		return ch.tree.Rvalue(no, t)
	}
	return ch.tree.Add3(ast.Cond, t, pos, cond, yes, no)
}

// choiceType returns the type of the result of ?: (6.5.15p5-6), or Invalid.
func (ch *Checker) choiceType(yes, no ast.NodeID, pos source.Pos) ctype.Type {
	tt := ch.types
	a := ch.tree.TypeOf(yes).Unqualified()
	b := ch.tree.TypeOf(no).Unqualified()
	l, r := tt.Kind(a), tt.Kind(b)
	switch {
	case l.IsArithmetic() && r.IsArithmetic():
		return ch.OperationType(ast.Add, yes, no)
	case l == ctype.KindVoid || r == ctype.KindVoid:
		if l != r {
			ch.env.Extension(pos, "'?:' with only one void result")
		}
		return ctype.Void
	case tt.Canonical(a) == tt.Canonical(b),
		l == ctype.KindPointer && a != ctype.NullPointer && ch.tree.IsNullConstant(no):
		return a
	case r == ctype.KindPointer && ch.tree.IsNullConstant(yes):
		return b
	case l == ctype.KindPointer && r == ctype.KindPointer:
		x, y := tt.Elem(a), tt.Elem(b)
		elem := ctype.Void
		if tt.Interchangeable(x, y) {
			elem = tt.Composite(x, y)
		} else if tt.Kind(x) != ctype.KindVoid && tt.Kind(y) != ctype.KindVoid {
			ch.env.Warnf(diag.IncompatiblePointerTypes, pos,
				"the results of '?:' have the incompatible types %s and %s", ch.env.Quote(a), ch.env.Quote(b))
		}
		if tt.Kind(x) == ctype.KindVoid || tt.Kind(y) == ctype.KindVoid {
			ch.checkPointerKinds(a, b, pos)
		}
		return tt.PointerTo(elem.With((x.Qualifiers() | y.Qualifiers()) &^ ctype.Atomic))
	case l == ctype.KindPointer && r.IsInteger(), r == ctype.KindPointer && l.IsInteger():
		if !ch.tree.IsNullConstant(no) {
			ch.env.Warnf(diag.IntConversion, pos, "the results of '?:' are a pointer and an integer")
		}
		if r == ctype.KindPointer {
			return b
		}
		return a
	case l.IsRecord() && tt.CompatibleUnqualified(a, b), l == ctype.KindVector && r == l && ch.vectorsMix(a, b):
		return a
	}
	return ctype.Invalid
}
