package expr

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/source"
)

var castWarnings = diag.SetOf(diag.CastQual, diag.CastAlign, diag.CastFunctionType, diag.BadFunctionCast)

// warnOddCast looks at a valid cast of n to a scalar type.
func (ch *Checker) warnOddCast(n ast.NodeID, to ctype.Type, pos source.Pos) {
	tt := ch.types
	from := ch.tree.TypeOf(n)
	if ch.tree.Node(n).Op == ast.Call &&
		(tt.Kind(from) != tt.Kind(to) || (tt.Enum(from) == nil) != (tt.Enum(to) == nil)) {
		ch.env.Warnf(diag.BadFunctionCast, pos, "the result of a call is cast from %s to %s",
			ch.env.Quote(from), ch.env.Quote(to))
	}
	if tt.Kind(from) != ctype.KindPointer || tt.Kind(to) != ctype.KindPointer {
		return
	}
	given, wanted := tt.Elem(from), tt.Elem(to)
	if tt.Kind(given) == ctype.KindFunction && tt.Kind(wanted) == ctype.KindFunction {
		if !ch.callsAlike(given, wanted) {
			ch.env.Warnf(diag.CastFunctionType, pos, "cast between the incompatible function types %s and %s",
				ch.env.Quote(from), ch.env.Quote(to))
		}
		return
	}
	lost := ch.lostQualifiers(n, to)
	if lost != 0 {
		ch.env.Warnf(diag.CastQual, pos, "the cast from %s to %s discards '%s'",
			ch.env.Quote(from), ch.env.Quote(to), lost)
	}
	if ch.env.Wants(diag.CastAlign) && ch.env.ChecksAlignment() && tt.Kind(given) > ctype.KindVoid &&
		ch.env.IsComplete(given) && ch.env.IsComplete(wanted) && tt.Align(wanted) > tt.Align(given) {
		ch.env.Warnf(diag.CastAlign, pos, "the cast from %s to %s raises the alignment from %d to %d",
			ch.env.Quote(from), ch.env.Quote(to), tt.Align(given), tt.Align(wanted))
	}
}

// WarnPunning looks at a pointer that is dereferenced, for *(T *)&object where the two scalars cannot alias (6.5p7).
func (ch *Checker) WarnPunning(n ast.NodeID, pos source.Pos) {
	tt, cast := ch.types, ch.tree.Node(n)
	if cast.Op != ast.Convert || ch.tree.Node(cast.A).Op != ast.Addr || tt.Kind(cast.Type) != ctype.KindPointer ||
		ch.tree.Unevaluated > 0 || !ch.env.Wants(diag.StrictAliasing) {
		return
	}
	object := ch.tree.Node(ch.tree.Node(cast.A).A)
	is, as := object.Type, tt.Elem(cast.Type)
	isPlain := func(t ctype.Type) bool {
		return (tt.Kind(t).IsReal() || tt.Kind(t) == ctype.KindPointer) && tt.Size(t) > 1 && !tt.MayAlias(t)
	}
	isOwn := object.Op == ast.Local || object.Op == ast.Global ||
		object.Op == ast.Member && ch.tree.Kind(object.A) == ctype.KindStruct
	switch {
	case !isOwn || !isPlain(is) || !isPlain(as):
	case tt.Kind(is) == tt.Kind(as) && (tt.Kind(is) == ctype.KindPointer || tt.Size(is) == tt.Size(as)):
	default:
		ch.env.Warnf(diag.StrictAliasing, pos,
			"an object of type %s is accessed as %s, which breaks the aliasing rules",
			ch.env.Quote(is.Unqualified()), ch.env.Quote(as.Unqualified()))
	}
}

// lostQualifiers returns those that a cast of the pointer n drops, at any level.
func (ch *Checker) lostQualifiers(n ast.NodeID, to ctype.Type) (lost ctype.Qualifiers) {
	tt := ch.types
	from := ch.tree.TypeOf(n)
	if ch.isReadOnlyLiteral(n) {
		return ctype.Const &^ tt.Elem(to).Qualifiers()
	}
	for tt.Kind(from) == ctype.KindPointer && tt.Kind(to) == ctype.KindPointer {
		from, to = tt.Elem(from), tt.Elem(to)
		lost |= from.Qualifiers() &^ to.Qualifiers()
	}
	return lost & (ctype.Const | ctype.Volatile)
}

// isReadOnlyLiteral reports whether n is a string literal that -Wwrite-strings makes const. Its type stays as it is.
func (ch *Checker) isReadOnlyLiteral(n ast.NodeID) bool {
	return ch.tree.Node(n).Op == ast.Addr && ch.env.Wants(diag.WriteStrings) && ch.tree.StringAt(n) != nil
}

// callsAlike reports whether a function of one type can be called as one of the other. As with gcc, void (void)
// matches anything, and so do all pointers, and integers that are passed alike.
func (ch *Checker) callsAlike(a, b ctype.Type) bool {
	tt := ch.types
	isGeneric := func(t ctype.Type) bool {
		return tt.Kind(tt.Elem(t)) == ctype.KindVoid && len(tt.Params(t)) == 0 && tt.Signature(t).Prototyped
	}
	alike := func(x, y ctype.Type) bool {
		if tt.Kind(x).IsInteger() && tt.Kind(y).IsInteger() {
			return tt.Size(x) == tt.Size(y) && (tt.Size(x) >= 4 || tt.IsSigned(x) == tt.IsSigned(y))
		}
		return tt.Kind(x) == ctype.KindPointer && tt.Kind(y) == ctype.KindPointer || tt.CompatibleUnqualified(x, y)
	}
	if isGeneric(a) || isGeneric(b) {
		return true
	}
	x, y := tt.Params(a), tt.Params(b)
	for i := range min(len(x), len(y)) {
		if !alike(x[i], y[i]) {
			return false
		}
	}
	shorter := tt.Signature(a)
	if len(y) < len(x) {
		shorter = tt.Signature(b)
	}
	return alike(tt.Elem(a), tt.Elem(b)) && (len(x) == len(y) || shorter.Variadic || !shorter.Prototyped)
}
