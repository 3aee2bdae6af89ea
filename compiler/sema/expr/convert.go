package expr

import (
	"fmt"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/diag"
	"gob/compiler/sema/tree"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/compiler/warn/operand"
)

// Value prepares an expression for use as an operand: arrays and functions decay to pointers (6.3.2.1). Any other
// lvalue stays as it is, since the tree has no node for loading.
func (ch *Checker) Value(id ast.NodeID) ast.NodeID {
	n := &ch.tree.Func.Nodes[id]
	if n.Op > ast.Literal || n.Op <= ast.Const {
		return id
	}
	kind := ch.types.Kind(n.Type)
	switch {
	case kind == ctype.KindFunction:
		return ch.pointerTo(id, ch.types.PointerTo(n.Type), n.Pos)
	case kind > ctype.KindUnion:
		return ch.pointerTo(id, ch.types.PointerTo(ch.types.Elem(n.Type)), n.Pos)
	case !ch.env.IsComplete(n.Type) && kind != ctype.KindVoid:
		ch.env.Errorf(n.Pos, "this value has the incomplete type %s", ch.env.Quote(n.Type))
		return tree.Bad
	case n.Flags&ast.Constexpr != 0:
		return ch.static.Evaluate(id)
	}
	return id
}

// Scalar checks that a value can be tested.
func (ch *Checker) Scalar(n ast.NodeID) ast.NodeID {
	kind := ch.tree.Kind(n)
	if !kind.IsScalar() && n != tree.Bad {
		ch.tree.ErrorAt(n, "a condition must be a scalar, not %s", ch.tree.QuoteTypeOf(n))
		return tree.Bad
	}
	return ch.tree.Unrounded(n)
}

// Condition prepares an expression whose truth is tested.
func (ch *Checker) Condition(n ast.NodeID) ast.NodeID {
	n = ch.Value(n)
	op := ch.tree.Node(n).Op
	if op == ast.Assign || op == ast.Addr {
		ch.warnOddCondition(n)
	}
	if ch.Judges(&operand.ConditionWarnings) {
		ch.Judge.Condition(n)
	}
	return ch.Scalar(n)
}

// Cast converts the value n as (to) does (6.5.4).
func (ch *Checker) Cast(n ast.NodeID, to ctype.Type, pos source.Pos) ast.NodeID {
	to = to.Unqualified()
	toKind := ch.types.Kind(to)
	switch {
	case n == tree.Bad || toKind == ctype.KindInvalid:
		return tree.Bad
	case toKind == ctype.KindVoid:
	case !ch.env.IsComplete(to):
		return ch.invalidCast(n, to, pos)
	case !toKind.IsScalar() || ch.tree.Kind(n) == ctype.KindVector:
		return ch.castAggregate(n, to, pos)
	case !ch.checkScalarCast(n, to, pos):
		return ch.invalidCast(n, to, pos)
	case ch.Judges(&castWarnings):
		ch.warnOddCast(n, to, pos)
	}
	flags := ast.Explicit
	if ch.tree.Kind(n) == ctype.KindPointer {
		flags |= ast.Recast
	}
	n = ch.tree.Retype(n, to, pos)
	ch.tree.Node(n).Flags |= flags
	return n
}

// checkScalarCast reports whether n can be cast to a scalar type, and warns if that is unwise.
func (ch *Checker) checkScalarCast(n ast.NodeID, to ctype.Type, pos source.Pos) bool {
	tt := ch.types
	from := ch.tree.TypeOf(n)
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	switch {
	case tt.Canonical(to) == ctype.NullPointer:
		return ch.tree.IsNullConstant(n)
	case toKind == ctype.KindPointer && fromKind == ctype.KindPointer:
		if !ch.tree.IsNullConstant(n) {
			ch.checkPointerKinds(from, to, pos)
		}
	case toKind == ctype.KindPointer && fromKind.IsInteger():
		if ch.isNarrowerThanPointer(from) && !ch.tree.IsConstant(n) {
			ch.env.Warnf(diag.IntToPointerCast, pos, "cast to %s from the smaller integer type %s",
				ch.env.Quote(to), ch.env.Quote(from))
		}
	case toKind.IsInteger() && fromKind == ctype.KindPointer:
		if ch.isNarrowerThanPointer(to) && !ch.tree.IsConstant(n) {
			ch.env.Warnf(diag.PointerToIntCast, pos, "cast from %s to the smaller integer type %s",
				ch.env.Quote(from), ch.env.Quote(to))
		}
	default:
		return toKind.IsArithmetic() && fromKind.IsArithmetic()
	}
	return true
}

func (ch *Checker) isNarrowerThanPointer(t ctype.Type) bool {
	tt := ch.types
	return tt.Size(t) < tt.Target.PointerSize && tt.Kind(t) == ctype.KindInteger && tt.Enum(t) == nil
}

// castAggregate makes GNU's casts: to a record's own type, to a union from a member's, and to and from vectors.
func (ch *Checker) castAggregate(n ast.NodeID, to ctype.Type, pos source.Pos) ast.NodeID {
	tt := ch.types
	from := ch.tree.TypeOf(n)
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	switch {
	case toKind.IsRecord() && tt.CompatibleUnqualified(from, to):
		ch.env.Extension(pos, "a cast to a structure or union")
		return ch.tree.Rvalue(n, to)
	case toKind == ctype.KindUnion:
		ch.env.Extension(pos, "a cast to a structure or union")
		union := ch.castToUnion(n, to, pos)
		if union != tree.Bad {
			return union
		}
	case toKind == ctype.KindVector && (fromKind == ctype.KindVector || fromKind == ctype.KindInteger),
		fromKind == ctype.KindVector && toKind == ctype.KindInteger:
		if tt.Size(from) == tt.Size(to) {
			return ch.tree.Add(ast.Bitcast, to, pos, n, 0)
		}
	}
	return ch.invalidCast(n, to, pos)
}

func (ch *Checker) invalidCast(n ast.NodeID, to ctype.Type, pos source.Pos) ast.NodeID {
	ch.env.Errorf(pos, "cannot cast %s to %s", ch.tree.QuoteTypeOf(n), ch.env.Quote(to)).Range(pos, ch.tree.LastPos(n))
	return tree.Bad
}

func (ch *Checker) castToUnion(n ast.NodeID, union ctype.Type, pos source.Pos) ast.NodeID {
	for _, f := range ch.types.Fields(union) {
		if ch.types.CompatibleUnqualified(f.Type, ch.tree.TypeOf(n)) && !f.IsBitField {
			literal := ch.tree.Literal(union, []ast.InitItem{{Value: n}}, ast.ZeroFill, pos)
			return ch.tree.Rvalue(literal, union)
		}
	}
	return tree.Bad
}

// Use says where a value is converted as if by assignment.
type Use struct {
	Kind     UseKind
	Judged   bool // the conversion has been looked at for warnings
	Argument int32
	Callee   ast.SymbolID
}

// UseKind names a place where a value is converted as if by assignment.
type UseKind uint8

// The kinds of use.
const (
	Assigning UseKind = iota
	Initializing
	Passing
	Returning
)

// describeConversion starts a message about converting n to the type to.
func (ch *Checker) describeConversion(n ast.NodeID, to ctype.Type, u Use) string {
	given := ch.tree.QuoteValueType(n)
	wanted := ch.env.Quote(to.Unqualified())
	switch u.Kind {
	case Assigning:
		return fmt.Sprintf("assigning %s to %s", given, wanted)
	case Initializing:
		return fmt.Sprintf("initializing %s with %s", wanted, given)
	case Passing:
		of := ""
		if u.Callee != 0 {
			of = " of '" + ch.env.Spell(ch.tree.Symbol(u.Callee).Name) + "'"
		}
		return fmt.Sprintf("passing %s as argument %d%s, which takes %s,", given, u.Argument, of, wanted)
	}
	return fmt.Sprintf("returning %s from a function that returns %s", given, wanted)
}

// complain warns about converting n to the type to.
func (ch *Checker) complain(w diag.Warning, n ast.NodeID, to ctype.Type, u Use, problem string) {
	if ch.env.Wants(w) {
		ch.env.Warnf(w, ch.tree.FirstPos(n), "%s %s", ch.describeConversion(n, to, u), problem).Range(ch.tree.Span(n))
	}
}

// Assignable converts the value n to the type to, as if by assignment (6.5.16.1).
func (ch *Checker) Assignable(n ast.NodeID, to ctype.Type, u Use) ast.NodeID {
	tt := ch.types
	from := ch.tree.TypeOf(n)
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	if toKind == ctype.KindPointer && ch.tree.Node(n).Op == ast.Addr && !ch.Synthetic && ch.tree.Unevaluated == 0 {
		ch.warnPackedAddress(n, to)
		if ch.isReadOnlyLiteral(n) && !tt.Elem(to).Has(ctype.Const) {
			ch.complain(diag.DiscardedQualifiers, n, to, u, "discards the 'const' of a string literal")
		}
	}
	switch {
	case tt.Canonical(from) == tt.Canonical(to) && fromKind != ctype.KindVoid:
		return n
	case n == tree.Bad || toKind == ctype.KindInvalid:
		return tree.Bad
	case !ch.env.IsComplete(to):
	case toKind.IsArithmetic() && fromKind.IsArithmetic():
		converted := ch.tree.Convert(n, to)
		if toKind == ctype.KindInteger && ch.tree.IsConstant(n) && fromKind == ctype.KindInteger {
			ch.warnTruncation(n, converted)
		}
		if !u.Judged &&
			(ch.Judges(&arithmeticWarnings) || tt.Enum(to) != nil && ch.Judges(&operand.ConversionWarnings)) {
			ch.Judge.Conversion(n, to, ch.tree.FirstPos(n))
		}
		return converted
	case toKind == ctype.KindPointer && ch.tree.IsNullConstant(n),
		toKind == ctype.KindBool && fromKind == ctype.KindPointer:
		return ch.tree.Convert(n, to)
	case tt.Canonical(to) == ctype.NullPointer:
	case toKind == ctype.KindPointer && fromKind == ctype.KindPointer:
		ch.checkPointerAssignment(n, to, u)
		return n
	case toKind == ctype.KindPointer && fromKind.IsInteger():
		ch.complain(diag.IntConversion, n, to, u, "makes a pointer from an integer without a cast")
		return ch.tree.Convert(n, to)
	case toKind.IsInteger() && fromKind == ctype.KindPointer && tt.Canonical(from) != ctype.NullPointer:
		ch.complain(diag.IntConversion, n, to, u, "makes an integer from a pointer without a cast")
		return ch.tree.Convert(n, to)
	case toKind.IsRecord() && tt.CompatibleUnqualified(from, to):
		return n
	case toKind == ctype.KindVector && fromKind == ctype.KindVector && ch.vectorsMix(from, to):
		return ch.tree.Add(ast.Bitcast, to.Unqualified(), ch.tree.Pos(n), n, 0)
	case u.Kind == Passing && tt.IsTransparent(to):
		return ch.passTransparently(n, to, u)
	}
	ch.tree.ErrorAt(n, "%s is not possible: the types are incompatible", ch.describeConversion(n, to, u))
	return tree.Bad
}

func (ch *Checker) checkPointerAssignment(n ast.NodeID, to ctype.Type, u Use) {
	tt := ch.types
	from := ch.tree.TypeOf(n)
	given, wanted := tt.Elem(from), tt.Elem(to)
	w, problem := ch.pointerProblem(given, wanted)
	if problem != "" {
		ch.complain(w, n, to, u, problem)
		return
	}
	ch.checkPointerKinds(from, to, ch.tree.Pos(n))
	if given.Qualifiers() != wanted.Qualifiers() && tt.Kind(given).IsArray() && tt.Kind(wanted).IsArray() {
		ch.env.Since(token.C23, ch.tree.Pos(n), "mixing pointers to arrays with different qualifiers")
	}
}

// passTransparently converts an argument to the first member of a transparent union that it suits.
func (ch *Checker) passTransparently(n ast.NodeID, union ctype.Type, u Use) ast.NodeID {
	fields := ch.types.Fields(union)
	for _, f := range fields {
		suits := ch.types.CompatibleUnqualified(f.Type, ch.tree.TypeOf(n)) ||
			ch.types.Kind(f.Type) == ctype.KindPointer && ch.suitsPointer(n, f.Type)
		if suits {
			return ch.tree.Convert(n, f.Type)
		}
	}
	return ch.Assignable(n, fields[0].Type, u)
}

func (ch *Checker) suitsPointer(n ast.NodeID, to ctype.Type) bool {
	if ch.tree.Kind(n) != ctype.KindPointer {
		return ch.tree.IsNullConstant(n)
	}
	_, problem := ch.pointerProblem(ch.types.Elem(ch.tree.TypeOf(n)), ch.types.Elem(to))
	return problem == ""
}

// pointerProblem says what is wrong with turning a pointer to from into a pointer to to.
func (ch *Checker) pointerProblem(from, to ctype.Type) (diag.Warning, string) {
	tt := ch.types
	fromKind, toKind := tt.Kind(from), tt.Kind(to)
	related := fromKind <= ctype.KindVoid || toKind <= ctype.KindVoid || tt.Interchangeable(from, to)
	signOnly := !related && fromKind == ctype.KindInteger && toKind == ctype.KindInteger &&
		tt.Unsigned(from) == tt.Unsigned(to) &&
		from.Has(ctype.Atomic) == to.Has(ctype.Atomic)
	lost := from.Qualifiers() &^ to.Qualifiers() &^ ctype.Atomic
	switch {
	case !related && !signOnly:
		return diag.IncompatiblePointerTypes, "mixes incompatible pointer types"
	case lost != 0 && fromKind != ctype.KindFunction && toKind != ctype.KindFunction:
		return diag.DiscardedQualifiers, "discards '" + lost.String() + "'"
	case signOnly:
		return diag.PointerSign, "mixes pointers to integers of different signs"
	}
	return 0, ""
}

// vectorsMix reports whether two vector types differ at most in the names and
// signs of their elements.
func (ch *Checker) vectorsMix(a, b ctype.Type) bool {
	tt := ch.types
	lax := ch.env.Options.LaxVectors && tt.Kind(tt.Elem(a)).IsInteger()
	return tt.Size(a) == tt.Size(b) && (lax || tt.Length(a) == tt.Length(b)) &&
		tt.Kind(tt.Elem(a)) == tt.Kind(tt.Elem(b))
}
